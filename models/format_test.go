package models_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/models"
	"utter/processors"
	"utter/schemas"
)

// The golden file was trained on ../testdata/tiny.conllu. It is never rewritten:
// every later release must open it.
const golden = "testdata/v1.utter"

func TestVersion1Opens(t *testing.T) {
	p, err := processors.NewPipeline(processors.Config{ModelFiles: []string{golden}})
	if err != nil {
		t.Fatal(err)
	}
	for format, input := range map[schemas.Format]string{
		"penman": `(c / chase :Tense Past :A1 (d / dog :Definite Def) :A2 (b / bird :Definite Def :Number Plur :mod (r / red)))`,
		"sr-deep": "1\tchase\t_\tVERB\t_\tTense=Past|ClauseType=Dec\t0\tROOT\t_\t_\n2\tred\t_\tADJ\t_\tDegree=Pos\t3\tA1INV\t_\t_\n" +
			"3\tbird\t_\tNOUN\t_\tNumber=Plur|Definite=Def\t1\tA2\t_\t_\n4\tdog\t_\tNOUN\t_\tNumber=Sing|Definite=Def\t1\tA1\t_\t_\n",
	} {
		in := slices.Collect(schemas.Read(strings.NewReader(input), "input", format))[0]
		if got, err := p.Realize(in.Record); err != nil || got.Text != "The dog chased the red birds." {
			t.Errorf("%s: got %v, %v", format, got, err)
		}
	}
}

func TestASpoiledFileSaysWhatWasFoundAndExpected(t *testing.T) {
	whole, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	changed := func(at int) []byte {
		data := bytes.Clone(whole)
		data[at]++
		return data
	}
	for want, data := range map[string][]byte{
		`it starts with "", where "UTTERMDL"`:  nil,
		"cut off: found 20 bytes, expected":    whole[:20],
		"cut off or altered: found 5000 bytes": whole[:5000],
		"found format version 2, expected 1":   changed(8),
		"altered: found checksum":              changed(len(whole) / 2),
	} {
		path := filepath.Join(t.TempDir(), "spoiled.utter")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := models.Load(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestShippedModelsAreSmallAndCarryTheirCards(t *testing.T) {
	for lang, load := range models.Shipped() {
		model, err := load()
		if err != nil {
			t.Fatal(err)
		}
		if card, err := os.ReadFile(lang + ".md"); err != nil || model.Lang != lang || model.Card != string(card) {
			t.Errorf("%s: the model's card is not %s.md (%v)", lang, lang, err)
		}
		limit := int64(15_000_000)
		if lang == "en" {
			limit = 30_000_000
		}
		if info, err := os.Stat(lang + ".utter"); err != nil || info.Size() > limit {
			t.Errorf("%s: over %d bytes (%v)", lang, limit, err)
		}
	}
}

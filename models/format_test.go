package models_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/internal/languages/packs"
	"utter/models"
	"utter/processors"
	"utter/schemas"
)

// The golden files hold one model, trained on ../testdata/tiny.conllu. They are
// never rewritten: every later release must open them.
const version1, version2 = "testdata/v1.utter", "testdata/v2.utter"

func load(t *testing.T, path string) *models.Model {
	t.Helper()
	model, err := models.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func saveParts(t *testing.T, model *models.Model) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "parts")
	if err := model.SaveParts(folder); err != nil {
		t.Fatal(err)
	}
	return folder
}

func checkRefused(t *testing.T, path, want string) {
	t.Helper()
	if _, err := models.Load(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestEveryFormOpens(t *testing.T) {
	for name, path := range map[string]string{"version 1": version1, "version 2": version2, "folder": saveParts(t, load(t, version2))} {
		t.Run(name, func(t *testing.T) { checkRealizes(t, path) })
	}
}

func checkRealizes(t *testing.T, path string) {
	if got := load(t, path).Grammar; got != 1 {
		t.Errorf("the grammar's version is %d", got)
	}
	p, err := processors.NewPipeline(processors.Config{ModelFiles: []string{path}})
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
	for _, golden := range []string{version1, version2} {
		whole := read(t, golden)
		changed := func(at int, by byte) []byte {
			data := bytes.Clone(whole)
			data[at] += by
			return data
		}
		for _, c := range []struct {
			data []byte
			want string
		}{
			{nil, `it starts with "", where "UTTERMDL"`},
			{whole[:20], "cut off: found 20 bytes, expected"},
			{whole[:50], "cut off: found 50 bytes, expected"},
			{whole[:5000], "cut off or altered: found 5000 bytes"},
			{changed(8, 9-whole[8]), "found format version 9, expected 1 to 2"},
			{changed(60, 1), "altered: found checksum"},
			{changed(len(whole)/2, 1), "altered: found checksum"},
		} {
			path := filepath.Join(t.TempDir(), "spoiled.utter")
			if err := os.WriteFile(path, c.data, 0o600); err != nil {
				t.Fatal(err)
			}
			checkRefused(t, path, c.want)
		}
	}
}

func TestASpoiledFolderNamesThePart(t *testing.T) {
	model := load(t, version2)
	for want, spoil := range map[string]func(folder string) error{
		"no folder of a model's parts":               func(folder string) error { return os.Remove(folder + "/index.bin") },
		`its part "lm": open`:                        func(folder string) error { return os.Remove(folder + "/lm.bin") },
		`its part "graph": it is cut off or altered`: func(folder string) error { return os.Truncate(folder+"/graph.bin", 9) },
	} {
		folder := saveParts(t, model)
		if err := spoil(folder); err != nil {
			t.Fatal(err)
		}
		checkRefused(t, folder, want)
	}
}

func TestAModelFromALaterGrammarIsRefused(t *testing.T) {
	model := load(t, version2)
	model.Grammar = packs.GrammarVersion(model.Lang) + 1
	checkRefused(t, saveParts(t, model), fmt.Sprintf("trained with version %d of the grammar", model.Grammar))
}

func TestAChangeToOneDialectRewritesOnlyItsPart(t *testing.T) {
	before := saveParts(t, load(t, version2))
	model := load(t, before)
	model.Dialects[schemas.DialectGraph].Rerank.Weights["lm"]++
	after := saveParts(t, model)
	parts, _ := os.ReadDir(after)
	var changed []string
	for _, part := range parts {
		if !bytes.Equal(read(t, filepath.Join(before, part.Name())), read(t, filepath.Join(after, part.Name()))) {
			changed = append(changed, part.Name())
		}
	}
	if want := []string{"graph.bin", "index.bin"}; !slices.Equal(changed, want) {
		t.Errorf("changed %v, want %v", changed, want)
	}
}

func TestShippedModelsAreSmallAndCarryTheirCards(t *testing.T) {
	for lang, open := range models.Shipped() {
		model, err := open()
		if err != nil {
			t.Fatal(err)
		}
		if card, err := os.ReadFile(lang + ".md"); err != nil || model.Lang != lang || model.Card != string(card) {
			t.Errorf("%s: the model's card is not %s.md (%v)", lang, lang, err)
		}
		limit := 22_000_000
		if lang == "en" {
			limit = 40_000_000
		}
		if data, err := model.Marshal(); err != nil || len(data) > limit {
			t.Errorf("%s: over %d bytes (%v)", lang, limit, err)
		}
	}
}

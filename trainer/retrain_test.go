package trainer_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"utter/models"
	"utter/trainer"
)

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func tinyOptions(t *testing.T) trainer.Options {
	text := writeFile(t, "text.txt", strings.Repeat("The dog barked at a cat.\nA cat slept under the tree.\n", 20))
	return trainer.Options{Lang: "en", Treebanks: []string{"../testdata/tiny.conllu"}, Texts: []string{text}, Seed: 7}
}

// changedParts names the parts in which two models differ.
func changedParts(t *testing.T, a, b *models.Model) (names []string) {
	t.Helper()
	folders := [2]string{t.TempDir(), t.TempDir()}
	for i, model := range []*models.Model{a, b} {
		if err := model.SaveParts(folders[i]); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"lm", "classes", "lexicon", "dsynt", "graph", "sr-deep", "sr-shallow", "parser"} {
		var data [2][]byte
		for i, folder := range folders {
			var err error
			if data[i], err = os.ReadFile(filepath.Join(folder, name+".bin")); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(data[0], data[1]) {
			names = append(names, name)
		}
	}
	return names
}

func TestRetrainingChangesOnlyWhatIsNotKept(t *testing.T) {
	options, cache := tinyOptions(t), t.TempDir()
	base, err := trainer.Train(options)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		seed          uint64
		keep, changed string
	}{
		{options.Seed, "", ""},
		{8, "", "dsynt graph"},
		{8, "dsynt", "graph"},
		{8, "graph", "dsynt"},
		{8, "lexicon dsynt graph", ""},
	} {
		options.Seed = c.seed
		model, err := trainer.Retrain(options, trainer.Reuse{Base: base, Keep: strings.Fields(c.keep), Cache: cache})
		if err != nil {
			t.Fatal(err)
		}
		if changed := changedParts(t, base, model); !slices.Equal(changed, strings.Fields(c.changed)) {
			t.Errorf("seed %d, keeping %q: %q changed, want %q", c.seed, c.keep, changed, c.changed)
		}
	}
	if cached, _ := os.ReadDir(cache); len(cached) != 1 {
		t.Errorf("the cache holds %d files, want the one language model", len(cached))
	}
}

func TestTheParserIsTrainedAgainAlone(t *testing.T) {
	options := tinyOptions(t)
	base, err := trainer.Train(options)
	if err != nil {
		t.Fatal(err)
	}
	for seed, want := range map[uint64][]string{options.Seed: nil, 8: {"parser"}} {
		options.Seed = seed
		model, err := trainer.RetrainParser(options, base)
		if err != nil {
			t.Fatal(err)
		}
		if changed := changedParts(t, base, model); !slices.Equal(changed, want) {
			t.Errorf("seed %d: %q changed, want %q", seed, changed, want)
		}
	}
}

func TestRetrainingNamesAWrongBase(t *testing.T) {
	options := tinyOptions(t)
	base, err := trainer.Train(options)
	if err != nil {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(*trainer.Options, *trainer.Reuse){
		`cannot keep "lm"`:         func(_ *trainer.Options, r *trainer.Reuse) { r.Keep = []string{"lm"} },
		"no base model":            func(_ *trainer.Options, r *trainer.Reuse) { r.Base, r.Keep = nil, []string{"dsynt"} },
		`is for "en"`:              func(o *trainer.Options, _ *trainer.Reuse) { o.Lang = "fr" },
		"give the same text again": func(o *trainer.Options, _ *trainer.Reuse) { o.Texts = nil },
	} {
		o, reuse := options, trainer.Reuse{Base: base}
		spoil(&o, &reuse)
		if _, err := trainer.Retrain(o, reuse); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

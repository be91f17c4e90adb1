package trainer_test

import (
	"bytes"
	"testing"

	"utter/models"
	"utter/processors"
	"utter/trainer"
)

func TestATinyTreebankIsLearnedAndRepeats(t *testing.T) {
	treebank := []string{"../testdata/tiny.conllu"}
	// "en" has a pack and "xx" has none.
	for _, lang := range []string{"en", "xx"} {
		var files [2][]byte
		for i := range files {
			model, err := trainer.Train(trainer.Options{Lang: lang, Treebanks: treebank, Seed: 7})
			if err == nil {
				files[i], err = model.Marshal()
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(files[0], files[1]) {
			t.Errorf("%s: the same seed gave another model", lang)
		}
		model, err := models.Unmarshal(files[0])
		if err != nil {
			t.Fatal(err)
		}
		pipeline, err := processors.NewPipeline(processors.Config{Models: []*models.Model{model}})
		if err != nil {
			t.Fatal(err)
		}
		report, err := trainer.Evaluate(pipeline, treebank, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, measure := range report.Stages {
			if measure.Value < 95 {
				t.Errorf("%s: %+v", lang, measure)
			}
		}
	}
}

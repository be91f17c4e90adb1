package trainer_test

import (
	"bytes"
	"testing"

	"utter/models"
	"utter/processors"
	"utter/schemas"
	"utter/trainer"
)

func TestATinyTreebankIsLearnedAndRepeats(t *testing.T) {
	treebank := []string{"../testdata/tiny.conllu"}
	// "en" has a pack and "xx" has none.
	for lang, generativeWeight := range map[string]float32{"en": 0, "xx": 0.05} {
		var files [2][]byte
		for i := range files {
			model, err := trainer.Train(trainer.Options{Lang: lang, Treebanks: treebank, Seed: 7, GenerativeWeight: generativeWeight})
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
		if stored := model.Dialects[schemas.DialectShallow].Order.Generative; (stored != nil) != (generativeWeight != 0) {
			t.Errorf("%s: with the weight %v, the generative model is %v", lang, generativeWeight, stored)
		}
		pipeline := newPipeline(t, processors.Config{Models: []*models.Model{model}})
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

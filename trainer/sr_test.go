package trainer_test

import (
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/languages/ud"
	"utter/models"
	"utter/processors"
	"utter/schemas"
	"utter/trainer"
	"utter/trainer/derive"
)

func TestTheSRStagesLearnFromMoreTreesAloneOrWithTheRest(t *testing.T) {
	options := tinyOptions(t)
	base, err := trainer.Train(options)
	if err != nil {
		t.Fatal(err)
	}
	options.SRExtra, options.SRParsed = options.Treebanks, 10
	alone, err := trainer.RetrainSR(options, trainer.Reuse{Base: base})
	if err != nil {
		t.Fatal(err)
	}
	if changed := changedParts(t, base, alone); !slices.Equal(changed, []string{"sr-deep", "sr-shallow"}) {
		t.Errorf("%q changed", changed)
	}
	whole, err := trainer.Train(options)
	if err != nil {
		t.Fatal(err)
	}
	if changed := changedParts(t, alone, whole); changed != nil {
		t.Errorf("trained with the rest, %q differ", changed)
	}
	deep, shallow := whole.Dialects[schemas.DialectDeep], whole.Dialects[schemas.DialectShallow]
	if deep.SSynt.Adviser == nil || deep.Commas.Adviser == nil || shallow.Rerank.Critic == nil {
		t.Fatal("a network is missing")
	}
	sentences, err := conllu.ReadFile(options.Treebanks[0])
	if err != nil {
		t.Fatal(err)
	}
	pipeline := newPipeline(t, processors.Config{Models: []*models.Model{whole}})
	for _, dialect := range []schemas.Dialect{schemas.DialectShallow, schemas.DialectDeep} {
		said, err := pipeline.Realize(derive.For(dialect, ud.Link(sentences[0]), englishReading).Record)
		if err != nil || said.Text != sentences[0].Text {
			t.Errorf("%s: got %+v, %v; want %q", dialect, said, err, sentences[0].Text)
		}
	}
}

func TestWhatTheSRStagesLackIsNamedBeforeTraining(t *testing.T) {
	for want, change := range map[string]func(*trainer.Options){
		"need raw text":  func(o *trainer.Options) { o.SRParsed, o.Texts = 10, nil },
		"and a parser":   func(o *trainer.Options) { o.SRParsed, o.SkipParser = 10, true },
		"is negative":    func(o *trainer.Options) { o.SRParsed = -1 },
		"missing.conllu": func(o *trainer.Options) { o.SRExtra = []string{"missing.conllu"} },
	} {
		options := tinyOptions(t)
		options.Progress = func(phase string, _ float64) { t.Errorf("%s began", phase) }
		change(&options)
		if _, err := trainer.Train(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

package parser_test

import (
	"slices"
	"testing"

	"utter/internal/control"
	"utter/internal/exact"
	"utter/internal/formats/conllu"
	"utter/internal/formats/files"
	"utter/internal/languages/ud"
	"utter/internal/parser"
	"utter/internal/parser/score"
	"utter/internal/parser/segment"
	"utter/internal/testkit/shared"
	"utter/processors"
	"utter/schemas"
)

func TestFloorsOnTheDevSplits(t *testing.T) {
	for name, floor := range map[string]score.Scores{
		"en/ewt":     {Tokens: 99.4, Sentences: 87.5, UPOS: 95.1, Feats: 95.7, Lemmas: 96, LAS: 85},
		"de/gsd":     {Tokens: 99.7, Sentences: 96, UPOS: 95.8, Feats: 89.1, Lemmas: 97.2, LAS: 81.5},
		"fr/sequoia": {Tokens: 99.5, Sentences: 79, UPOS: 97.8, Feats: 97.1, Lemmas: 98.2, LAS: 88.5},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			treebank, err := conllu.ReadFile(shared.Path(t, "data/"+name+"-dev.conllu.gz"))
			if err != nil {
				t.Fatal(err)
			}
			got, err := shipped(t, name[:2]).Evaluate(treebank, false)
			if err != nil || min(got.Tokens-floor.Tokens, got.Sentences-floor.Sentences, got.UPOS-floor.UPOS, got.Feats-floor.Feats,
				got.Lemmas-floor.Lemmas, got.LAS-floor.LAS) < 0 {
				t.Errorf("got %+v, %v; the floors are %+v", got, err, floor)
			}
		})
	}
}

// productSentences are the wordings of the written cases. No parser was trained on them.
func productSentences(t *testing.T, lang string) (sentences []string) {
	t.Helper()
	path := "../../testdata/" + lang + "-products.penman"
	file, err := files.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	for in := range schemas.Read(file, path, schemas.FormatPenman) {
		sentences = append(sentences, in.Refs[0])
	}
	return sentences
}

func TestProductSentencesComeBackThroughTheirGraphs(t *testing.T) {
	for lang, floor := range map[string]float64{"en": 92, "de": 94, "fr": 91} {
		t.Run(lang, func(t *testing.T) {
			t.Parallel()
			pipeline, err := processors.NewPipeline(processors.Config{Lang: lang})
			if err != nil {
				t.Fatal(err)
			}
			model, err := pipeline.Model(lang)
			if err != nil {
				t.Fatal(err)
			}
			comesBack := func(a parser.Analysis) bool {
				graph, goal, err := exact.Draft(ud.Link(a.Sentence), model.Language(nil).Reading(), lang)
				if err != nil {
					return false
				}
				reached, err := control.Reach(control.First(pipeline.Trials(1)), graph, goal)
				return err == nil && segment.Plain(reached.Sentence.Text()) == segment.Plain(a.Text)
			}
			sentences, first, some := productSentences(t, lang), 0, 0
			for _, text := range sentences {
				analyses := parse(t, shipped(t, lang), text, parser.Options{Analyses: 5, SentencePerLine: true, StraightApostrophes: true})[0]
				if at := slices.IndexFunc(analyses, comesBack); at >= 0 {
					if some++; at == 0 {
						first++
					}
				}
			}
			t.Logf("of %d, %d come back from the best analysis and %d from one of five", len(sentences), first, some)
			if share := 100 * float64(some) / float64(len(sentences)); share < floor {
				t.Errorf("%.1f%% come back, under the floor of %v", share, floor)
			}
		})
	}
}

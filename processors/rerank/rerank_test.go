package rerank_test

import (
	"slices"
	"strings"
	"testing"

	"utter/internal/formats/records"
	"utter/internal/learners/ngram"
	"utter/internal/testkit/sketch"
	"utter/processors/rerank"
	"utter/schemas"
)

func TestTheBestFaithfulHypothesisIsSaid(t *testing.T) {
	lm, err := ngram.Build(slices.Values([][]string{{"dogs", "bark"}, {"dogs", "bark"}, {"dogs", "sleep"}}), ngram.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const fluent, odd, short = "dogs NOUN nsubj 2; bark VERB root 0", "bark VERB root 0; dogs NOUN nsubj 1", "bark VERB root 0"
	for _, c := range []struct {
		name    string
		weights map[string]float32
		// trees are the hypotheses; order has ranked them first to last.
		trees []string
		want  []string
	}{
		{"by a stage's score", map[string]float32{"order": 1}, []string{odd, fluent}, []string{"bark dogs", "dogs bark"}},
		{"by the language model", map[string]float32{"order": 0.01, "lm": 1}, []string{odd, fluent}, []string{"dogs bark", "bark dogs"}},
		{"a lost word rules out", map[string]float32{"words": -9}, []string{odd, short}, []string{"bark dogs"}},
		{"a text is listed once", map[string]float32{"order": 1}, []string{odd, odd, fluent}, []string{"bark dogs", "dogs bark"}},
	} {
		in := &schemas.Punctuated{Forest: sketch.Forest(t, schemas.DialectShallow, c.trees...)}
		for i := range in.Hypotheses {
			in.Hypotheses[i].Scores = make([]float32, records.ForestKinds)
			in.Hypotheses[i].Scores[records.KindOrdered.ScoreIndex()] = -float32(i)
		}
		out, err := (&rerank.Model{Weights: c.weights}).Process(sketch.Language("xx"), lm, in, 2)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		var got []string
		for _, candidate := range out.NBest {
			got = append(got, candidate.Text)
		}
		if !slices.Equal(got, c.want) || out.Text != c.want[0] {
			t.Errorf("%s: got %q of %q, want %q", c.name, out.Text, got, c.want)
		}
	}
	in := &schemas.Punctuated{Forest: sketch.Forest(t, schemas.DialectShallow, fluent, short)}
	in.Hypotheses = in.Hypotheses[1:]
	if _, err := rerank.Untuned().Process(sketch.Language("xx"), lm, in, 1); err == nil || !strings.Contains(err.Error(), `drops "dogs"`) {
		t.Errorf("with no faithful hypothesis, got %v", err)
	}
}

func TestAnUnknownWeightIsRefused(t *testing.T) {
	if err := (&rerank.Model{Weights: map[string]float32{"rhyme": 1}}).Prepare(); err == nil || !strings.Contains(err.Error(), `"rhyme"`) {
		t.Errorf("got %v", err)
	}
}

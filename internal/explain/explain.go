// Package explain follows one graph through the stages, and tells what each did
// and why. It runs the stages themselves, so it tells of the sentence that they give.
package explain

import (
	"context"
	"errors"
	"maps"
	"slices"

	"utter/internal/formats/records"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/processors"
	"utter/schemas"
)

const mostCandidates = 5

func explainSentence(ctx context.Context, pipeline *processors.Pipeline, in schemas.Record) (*Explanation, error) {
	steps, sentence, err := walk(ctx, pipeline, in)
	if err != nil {
		return nil, err
	}
	if err := traceBack(pipeline, steps); err != nil {
		return nil, err
	}
	e := &Explanation{
		ID: sentence.ID, Lang: sentence.Lang, Text: sentence.Text, Score: sentence.Score,
		Warnings: append([]schemas.Warning{}, sentence.Warnings...), Graph: graphOf(steps[0].forest.Source, in), Decisions: []Decision{},
	}
	origins := map[*word]origin{}
	for i, step := range steps {
		if i > 0 {
			link(steps[i-1].words, step.words)
		}
		if step.stage != "" {
			e.Stages = append(e.Stages, step.describe())
		}
		if step.stage == "ssynt" {
			if e.Decisions, origins, err = explainSurfaceTree(ctx, pipeline, steps[i-1], step); err != nil {
				return nil, err
			}
		}
	}
	for _, w := range steps[len(steps)-1].words {
		if w.Mention != string(tree.Gap) {
			e.Words = append(e.Words, w.explain(origins, sentence.Dialect))
		}
	}
	locate(e.Words, sentence)
	if e.Orders, e.Marks, err = explainPlaces(pipeline, steps); err != nil {
		return nil, err
	}
	_, wider, err := walk(ctx, pipeline.Wider(mostCandidates), in)
	if err != nil {
		return nil, err
	}
	e.Alternatives = []Alternative{}
	for i, candidate := range wider.NBest {
		if candidate.Text != e.Text {
			e.Alternatives = append(e.Alternatives, Alternative{candidate, pinsAt(wider, i)})
		}
	}
	return e, nil
}

func pinsAt(s *schemas.Sentence, candidate int) []schemas.Pin {
	if s.NBestPins == nil {
		return []schemas.Pin{}
	}
	return s.NBestPins[candidate]
}

// step is what one stage wrote. An input that is a tree already is a step with no stage.
type step struct {
	stage  string
	forest *schemas.Forest
	// chosen indexes the hypothesis that became the sentence, and words are its words.
	chosen int
	words  []*word
}

// given is the chosen hypothesis as the stage wrote it. It accepts nil.
func (s *step) given() []schemas.Word {
	if s == nil {
		return nil
	}
	return s.forest.Hypotheses[s.chosen].Words
}

func walk(ctx context.Context, pipeline *processors.Pipeline, record schemas.Record) (steps []*step, _ *schemas.Sentence, err error) {
	for stage := ""; ctx.Err() == nil; {
		if sentence, done := record.(*schemas.Sentence); done {
			return steps, sentence, nil
		}
		if forest := records.ForestOf(record); forest != nil {
			steps = append(steps, &step{stage: stage, forest: forest})
		}
		stage = processors.StageFor(record)
		if record, err = pipeline.Step(stage, record); err != nil {
			return nil, nil, err
		}
	}
	return nil, nil, ctx.Err()
}

// traceBack finds the hypothesis that the reranker picked, and its ancestors.
func traceBack(pipeline *processors.Pipeline, steps []*step) error {
	if len(steps) == 0 {
		return errors.New("the input is a sentence already")
	}
	sentence, err := pipeline.Unstyled().Realize(&schemas.Punctuated{Forest: *steps[len(steps)-1].forest})
	if err != nil {
		return err
	}
	chosen := slices.IndexFunc(steps[len(steps)-1].forest.Hypotheses, func(h schemas.Hypothesis) bool {
		spoken := slices.DeleteFunc(slices.Clone(h.Words), func(w schemas.Word) bool { return w.Mention == string(tree.Gap) })
		return slices.EqualFunc(spoken, sentence.Words, func(a, b schemas.Word) bool {
			grammemes, _ := feat.Set(a.Feats).Cut()
			a.MovedFrom, a.Feats = b.MovedFrom, schemas.Feats(grammemes) // A sentence forgets a move from a gap, and the pins.
			return a == b
		})
	})
	if chosen < 0 {
		return errors.New("the sentence is none of the last stage's hypotheses")
	}
	for _, step := range slices.Backward(steps) {
		hypothesis := step.forest.Hypotheses[chosen]
		step.chosen, step.words = chosen, newWords(step.forest.Source, hypothesis.Words)
		chosen = hypothesis.Parent
	}
	return nil
}

func graphOf(source schemas.Source, in schemas.Record) schemas.Graph {
	var graph schemas.Graph
	if given, ok := in.(*schemas.SemGraph); ok {
		graph.Top = given.Top
	}
	for _, concept := range source.Concepts {
		graph.Nodes = append(graph.Nodes, schemas.Node{ID: concept.ID, Lemma: concept.Lemma, POS: concept.POS,
			Feats: maps.Collect(concept.Feats.All())})
	}
	for _, edge := range source.Links {
		graph.Edges = append(graph.Edges, schemas.Edge{From: graph.Nodes[edge.From].ID, To: graph.Nodes[edge.To].ID, Role: edge.Role,
			Marker: edge.Marker})
	}
	return graph
}

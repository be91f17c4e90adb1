package explain

import (
	"context"
	"maps"
	"slices"

	"utter/internal/formats/records"
	"utter/processors"
	"utter/schemas"
)

// service identifies an added word across trees: what it does for which node.
type service struct{ node, rel, lemma string }

func (w *word) service() service { return service{w.nodeID(), w.Rel, w.Lemma} }

// findCauses tells which grammemes of its node each added word needs. It takes
// one grammeme at a time out of the deep tree and sees which words go with it,
// so it holds for any language pack.
func findCauses(ctx context.Context, pipeline *processors.Pipeline, deep *step) (map[service][]string, error) {
	stated, names := map[string]schemas.Feats{}, map[string]bool{}
	for _, concept := range deep.forest.Concepts {
		stated[concept.ID] = concept.Feats
		for name := range concept.Feats.All() {
			names[name] = true
		}
	}
	all, err := servicesWithout(pipeline, deep, "")
	if err != nil {
		return nil, err
	}
	causes := map[service][]string{}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		left, err := servicesWithout(pipeline, deep, name)
		if err != nil {
			return nil, err
		}
		for s, count := range all {
			if value := stated[s.node].Get(name); value != "" && left[s] < count {
				causes[s] = append(causes[s], name+"="+value)
			}
		}
	}
	return causes, nil
}

// servicesWithout counts the words that ssynt adds when no node has a grammeme.
func servicesWithout(pipeline *processors.Pipeline, deep *step, grammeme string) (map[service]int, error) {
	hypothesis := deep.forest.Hypotheses[deep.chosen]
	hypothesis.Words = slices.Clone(hypothesis.Words)
	for i, w := range hypothesis.Words {
		hypothesis.Words[i].Feats = w.Feats.With(grammeme, "")
	}
	in := &schemas.DSynt{Forest: *deep.forest}
	in.Hypotheses = []schemas.Hypothesis{hypothesis}
	out, err := pipeline.Step("ssynt", in)
	if err != nil {
		return nil, err
	}
	counts := map[service]int{}
	for _, w := range newWords(in.Source, records.ForestOf(out).Hypotheses[0].Words) {
		if w.concept == nil {
			counts[w.service()]++
		}
	}
	return counts, nil
}

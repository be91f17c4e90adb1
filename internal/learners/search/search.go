// Package search holds what the stages share about keeping several hypotheses.
package search

import (
	"cmp"
	"slices"

	"utter/schemas"
)

// Effort bounds the search.
type Effort struct {
	// Trees is how many surface trees the ssynt stage passes on.
	Trees int
	// Hypotheses is how many each later stage passes on.
	Hypotheses int
	// Beam is the width of the linearizer's beam.
	Beam int
	// Network is set if the linearizer consults its neural network.
	Network bool
	// Margin is how far behind the best a hypothesis may fall.
	Margin float32
}

// Greedy keeps only the best of every stage.
var Greedy = Effort{Trees: 1, Hypotheses: 1, Beam: 16, Network: true}

// Growth is one way to carry a hypothesis through a stage. Cost is the score that
// it gives up against the stage's best for that hypothesis; Words is called only
// if it is kept.
type Growth struct {
	Cost  float32
	Words func() []schemas.Word
}

// Cost is all that a hypothesis has given up since its deep tree.
func Cost(h schemas.Hypothesis) float32 {
	var cost float32
	for _, score := range h.Scores[min(len(h.Scores), 1):] {
		cost -= score
	}
	return cost
}

// Advance grows each hypothesis and keeps the cheapest. grow must return its best growth
// at no cost, and needs none that costs more than budget.
func Advance(in schemas.Forest, keep int, margin float32, grow func(words []schemas.Word, budget float32) []Growth) schemas.Forest {
	type candidate struct {
		Growth
		parent int
		total  float32
	}
	candidates := make([]candidate, 0, 16)
	for parent, h := range in.Hypotheses[:min(len(in.Hypotheses), keep)] {
		spent, behind := Cost(h), float32(0)
		// Cost leaves out the score of the deep tree, so a runner-up among those pays at the next stage.
		if best := in.Hypotheses[0]; len(h.Scores) == 1 && len(best.Scores) == 1 {
			behind = max(best.Scores[0]-h.Scores[0], 0)
		}
		for _, growth := range grow(h.Words, max(margin-spent-behind, 0)) {
			growth.Cost += behind
			candidates = append(candidates, candidate{growth, parent, spent + growth.Cost})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.total, b.total) })
	out := schemas.Forest{Header: in.Header, Source: in.Source}
	out.Hypotheses = slices.Grow(out.Hypotheses, min(len(candidates), keep))
	for _, c := range candidates[:min(len(candidates), keep)] {
		scores := slices.Concat(in.Hypotheses[c.parent].Scores, []float32{0 - c.Cost})
		out.Hypotheses = append(out.Hypotheses, schemas.Hypothesis{Parent: c.parent, Scores: scores, Words: c.Words()})
	}
	return out
}

// Map is Advance for a stage with one answer.
func Map(in schemas.Forest, rewrite func(words []schemas.Word) []schemas.Word) schemas.Forest {
	if len(in.Hypotheses) == 1 {
		h := &in.Hypotheses[0]
		in.Hypotheses = []schemas.Hypothesis{{Scores: slices.Concat(h.Scores, []float32{0}), Words: rewrite(h.Words)}}
		return in
	}
	return Advance(in, len(in.Hypotheses), 0, func(words []schemas.Word, _ float32) []Growth {
		return []Growth{{Words: func() []schemas.Word { return rewrite(words) }}}
	})
}

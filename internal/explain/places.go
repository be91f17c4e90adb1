package explain

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
	"utter/processors"
	"utter/processors/commas"
	"utter/processors/order"
)

// Who decided, where no learner did.
const (
	byGrammar = "grammar"
	byPin     = "pin"
)

// unmarkedLead is the lead of "no mark" past which a gap is not worth listing.
const unmarkedLead = 1.5

// explainPlaces tells the order of each phrase that has several dependents or a pin, and the marks.
func explainPlaces(pipeline *processors.Pipeline, steps []*step) (orders, marks []Decision, _ error) {
	tagged, ordered := around(steps, "order")
	inflected, punctuated := around(steps, "commas")
	rankings, gaps, err := pipeline.Rankings(steps[0].forest, tagged.given(), inflected.given())
	orders, marks = []Decision{}, []Decision{}
	for _, ranking := range rankings {
		if d := explainOrder(ranking, tagged.words, ordered.sequels()); len(ranking.Orders[0].Words) > 2 || len(d.Path) > 0 || d.RunnerUp != nil {
			orders = append(orders, d)
		}
	}
	for _, gap := range gaps {
		if d := explainGap(gap, inflected.words, punctuated); d.Chosen.Answer != noMark || d.RunnerUp == nil ||
			d.Chosen.Score-d.RunnerUp.Score < unmarkedLead {
			marks = append(marks, d)
		}
	}
	return orders, marks, err
}

// around finds what a stage read and wrote. An input may have passed it already.
func around(steps []*step, stage string) (read, written *step) {
	if at := slices.IndexFunc(steps, func(s *step) bool { return s.stage == stage }); at > 0 {
		return steps[at-1], steps[at]
	}
	return nil, nil
}

// sequels has the place in this step of each word of the step before.
func (s *step) sequels() map[*word]int {
	places := map[*word]int{}
	for at, w := range s.words {
		if w.before != nil {
			places[w.before] = at
		}
	}
	return places
}

func explainOrder(ranking order.Ranking, words []*word, places map[*word]int) Decision {
	about := words[ranking.Head].anchor().concept
	d := Decision{Name: "order", Node: about.ID, Lemma: about.Lemma, Learner: "beam search", Path: []string{}}
	var choices []learn.Choice
	chosen := ""
	for _, scored := range ranking.Orders {
		var lemmas []string
		for _, at := range scored.Words {
			lemmas = append(lemmas, words[at].Lemma)
		}
		choices = append(choices, learn.Choice{Label: strings.Join(lemmas, " · "), Score: scored.Score})
		if slices.IsSortedFunc(scored.Words, func(a, b int) int { return places[words[a]] - places[words[b]] }) {
			chosen = cmp.Or(chosen, choices[len(choices)-1].Label)
		}
	}
	d.choose(choices, cmp.Or(chosen, choices[0].Label))
	for _, at := range ranking.Orders[0].Words {
		if at != ranking.Head {
			d.Path = append(d.Path, words[at].pins(feat.Place, feat.Precedes, feat.Follows, feat.Front, feat.Lin)...)
		}
	}
	if slices.ContainsFunc(words[ranking.Head].children, func(w *word) bool { return w.pinValue(tree.Rank) != "" }) && !ranking.IsForced {
		d.Path = append(d.Path, ":Order Written")
	}
	if ranking.IsForced {
		d.Learner = byGrammar
	}
	if len(d.Path) > 0 && d.RunnerUp == nil {
		d.Learner = byPin
	}
	return d
}

const noMark = "none"

func explainGap(gap commas.Gap, words []*word, punctuated *step) Decision {
	next, places := words[gap.Before], punctuated.sequels()
	d := Decision{Name: "mark", Node: next.nodeID(), Lemma: next.Form, Learner: "classifier", Path: append([]string{}, gap.Evidence...)}
	between := punctuated.words[min(places[words[gap.Before-1]]+1, places[next]):places[next]]
	chosen, choices := noMark, slices.Clone(gap.Choices)
	for i := range choices {
		choices[i].Label = cmp.Or(choices[i].Label, noMark)
	}
	if len(between) > 0 || len(choices) == 1 {
		// A dash is not written as the classifier names it.
		chosen = choices[0].Label
	}
	for _, choice := range choices {
		if slices.ContainsFunc(between, func(w *word) bool { return w.Lemma == choice.Label }) {
			chosen = choice.Label
		}
	}
	switch d.choose(choices, chosen); {
	case gap.IsPinned:
		d.Learner = byPin
	case len(choices) == 1:
		d.Learner = byGrammar
	case chosen != choices[0].Label:
		d.Path = []string{}
	}
	return d
}

// choose takes one of the ranked choices, and the best of the others as its runner-up.
func (d *Decision) choose(ranked []learn.Choice, chosen string) {
	for _, choice := range slices.Backward(ranked) {
		if choice.Label == chosen {
			d.Chosen = Option{choice.Label, choice.Score}
		} else {
			d.RunnerUp = &Option{choice.Label, choice.Score}
		}
	}
}

package ssynt

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/learners/learn"
)

// Outcome is one way that a decision went, and how often.
type Outcome struct {
	Kind, Gold string
	// Answer is the tree's likeliest of the options that grammar left, and Alone its likeliest of all.
	Answer, Alone string
	Count         int
}

// Outcomes sum up the cases of one decision.
type Outcomes []Outcome

// Case is a decision of an audited pack, with the treebank's answer even if grammar ruled that out.
type Case struct {
	learn.Example
	Kind string
}

// Cases holds the audited decisions that lessons showed, in their order.
type Cases map[grammar.Decision][]Case

// Judge adds a tree's answers to the outcomes.
func (o Outcomes) Judge(t *Tree, cases []Case) Outcomes {
	for _, c := range cases {
		outcome := Outcome{Kind: c.Kind, Gold: c.Label, Answer: c.Options[0], Alone: c.Options[0]}
		if t != nil && len(t.Tree.Labels) > 0 {
			outcome.Answer, outcome.Alone = t.rank(c.Facts, c.Options)[0].Label, t.rank(c.Facts, t.Tree.Labels)[0].Label
		}
		at := slices.IndexFunc(o, func(other Outcome) bool { other.Count = 0; return other == outcome })
		if at < 0 {
			at, o = len(o), append(o, outcome)
		}
		o[at].Count++
	}
	return o
}

// FitCases grows the trees of the audited decisions on all their cases, and
// cross-validates them. A fold is a run of cases, and so of whole sentences but for its ends.
func (m *Model) FitCases(all Cases, seed uint64) (map[grammar.Decision]Outcomes, error) {
	const folds = 5
	grow := func(cases []Case) (*Tree, error) {
		examples := make([]learn.Example, len(cases))
		for i, c := range cases {
			examples[i] = c.Example
		}
		t := growTree(examples, seed)
		return t, t.prepare()
	}
	outcomes := map[grammar.Decision]Outcomes{}
	for decision, cases := range all {
		for fold := 0; fold < folds && len(cases) >= folds; fold++ {
			start, end := fold*len(cases)/folds, (fold+1)*len(cases)/folds
			t, err := grow(slices.Concat(cases[:start], cases[end:]))
			if err != nil {
				return nil, err
			}
			outcomes[decision] = outcomes[decision].Judge(t, cases[start:end])
		}
		t, err := grow(cases)
		if err != nil {
			return nil, err
		}
		m.Trees[decision] = t
	}
	return outcomes, nil
}

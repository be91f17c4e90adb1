package order

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/internal/learners/search"
	"utter/schemas"
)

// Ranking has the best orders of one head and its dependents, best first.
type Ranking struct {
	Head int
	// IsForced is set if grammar and the pins leave one order, which then has no score.
	IsForced bool
	Orders   []Scored
}

// Scored lists a head and its dependents by their indexes in the tree that was given.
type Scored struct {
	Words []int
	Score float32
}

// Explain ranks the orders of each phrase of a tagged tree, as Process does.
func (m *Model) Explain(language grammar.Language, scripts *inflect.Model, words []schemas.Word, effort search.Effort) (all []Ranking) {
	l := m.newLayout(language, scripts, tree.New(words), &memory{})
	l.arrange(m.setUp(&solver{}, effort).solve, true)
	for head, d := range l.domains {
		if d == nil {
			continue
		}
		ranking := Ranking{Head: head, IsForced: d.forced() != nil}
		for _, a := range l.arrangements[head] {
			scored := Scored{Score: a.score}
			for _, at := range a.order {
				for _, n := range d.items[at].nodes {
					scored.Words = append(scored.Words, n.Index)
				}
			}
			ranking.Orders = append(ranking.Orders, scored)
		}
		all = append(all, ranking)
	}
	return all
}

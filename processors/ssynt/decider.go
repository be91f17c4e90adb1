package ssynt

import (
	"cmp"
	"math"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
	"utter/internal/learners/reader"
)

// decider answers from the model. It remembers each ranking, so that a second
// run with some answers swapped costs no classifier calls.
type decider struct {
	model    *Model
	words    *lexicon.Lexicon
	ranked   map[question]int
	rankings []ranking
	swaps    []learn.Swap
	// hasty does without the adviser.
	hasty bool
}

type question struct {
	decision   grammar.Decision
	node, head int
	context    string
	options    int
}

type ranking struct {
	decision grammar.Decision
	choices  []learn.Choice
}

// Choose implements grammar.Chooser.
func (d *decider) Choose(decision grammar.Decision, n *tree.Node, options ...string) string {
	if len(options) == 1 {
		return options[0]
	}
	// An added word's index changes from run to run, so its answer is checked.
	if answer := d.answer(decision, n, "", options); slices.Contains(options, answer) {
		noteDoubt(decision, n, answer, d.rankings[d.ranked[questionOf(decision, n, "", options)]].choices)
		return answer
	}
	return options[0]
}

// Rule implements oracle.
func (d *decider) Rule(decision grammar.Decision, n *tree.Node, done string) string {
	switch options := d.model.Rules[decision][string(n.POS)]; len(options) {
	case 0:
		return grammar.Nothing
	case 1:
		return options[0]
	default:
		return d.answer(decision, n, done, options)
	}
}

func questionOf(decision grammar.Decision, n *tree.Node, done string, options []string) question {
	q := question{decision: decision, node: n.Index, context: done, options: len(options)}
	if n.Parent != nil {
		q.head = n.Parent.Index
	}
	return q
}

func (d *decider) answer(decision grammar.Decision, n *tree.Node, done string, options []string) string {
	q := questionOf(decision, n, done, options)
	at, asked := d.ranked[q]
	if !asked {
		at = len(d.rankings)
		d.ranked[q] = at
		d.rankings = append(d.rankings, ranking{decision, d.rank(decision, n, done, options)})
	}
	for _, swap := range d.swaps {
		if swap.Decision == at {
			return d.rankings[at].choices[swap.Rank].Label
		}
	}
	return d.rankings[at].choices[0].Label
}

func (d *decider) rank(decision grammar.Decision, n *tree.Node, done string, options []string) []learn.Choice {
	choices := d.model.rank(decision, describe(d.words, decision, n, done, options), options)
	if a := d.model.Adviser; a != nil && !d.hasty {
		a.Advise(choices, a.Net.Read([]reader.Token{token(d.words, decision, n, done)})[0][0])
	}
	return choices
}

// costs leaves out relabelling, which changes no word for the reranker to judge.
func (d *decider) costs() [][]float32 {
	const alternatives = 3
	costs := make([][]float32, len(d.rankings))
	for i, r := range d.rankings {
		if r.decision != grammar.Relabel {
			costs[i] = learn.Costs(r.choices[:min(len(r.choices), 1+alternatives)])
		}
	}
	return costs
}

func (m *Model) rank(decision grammar.Decision, facts learn.Facts, options []string) []learn.Choice {
	if t := m.Trees[decision]; t != nil {
		return t.rank(facts, options)
	}
	if classifier := m.Linear[decision]; classifier != nil {
		return classifier.Rank(facts, options)
	}
	return []learn.Choice{{Label: options[0]}}
}

func (t *Tree) values(facts learn.Facts) []string {
	values := make([]string, len(t.columns))
	for i, column := range t.columns {
		values[i] = facts.Values[column]
	}
	return values
}

// rank scores by log10 probability, which is about the scale of a linear model's margins.
func (t *Tree) rank(facts learn.Facts, options []string) []learn.Choice {
	const unseen = 1e-4
	probabilities := t.Tree.Predict(t.values(facts))
	choices := make([]learn.Choice, len(options))
	for i, option := range options {
		p := unseen
		if at := slices.Index(t.Tree.Labels, option); at >= 0 {
			p = max(p, float64(probabilities[at]))
		}
		choices[i] = learn.Choice{Label: option, Score: float32(math.Log10(p))}
	}
	slices.SortStableFunc(choices, func(a, b learn.Choice) int { return cmp.Compare(b.Score, a.Score) })
	return choices
}

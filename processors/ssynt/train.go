package ssynt

import (
	"maps"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/dtree"
	"utter/internal/learners/learn"
)

// byTree lists the decisions that ship as decision trees.
var byTree = []grammar.Decision{grammar.Extraposition, grammar.Aggregation, grammar.RelativePronoun, grammar.Case, grammar.VerbPosition}

// DeriveRules starts a model with the transducer rules that the lessons use more than twice.
func DeriveRules(language grammar.Language, lessons []Lesson) *Model {
	counts := map[grammar.Decision]map[string]map[string]int{grammar.Relabel: {}, grammar.Between: {}, grammar.Leaf: {}}
	for _, lesson := range lessons {
		teach(language, lesson, func(decision grammar.Decision, n *tree.Node, _, rule string, options []string) {
			if options != nil {
				return
			}
			if counts[decision][string(n.POS)] == nil {
				counts[decision][string(n.POS)] = map[string]int{}
			}
			counts[decision][string(n.POS)][rule]++
		})
	}
	m := &Model{Rules: map[grammar.Decision]map[string][]string{}}
	for decision, byTag := range counts {
		m.Rules[decision] = map[string][]string{}
		for tag, rules := range byTag {
			ranked := learn.ByCount(rules)
			least := min(3, rules[ranked[0]])
			m.Rules[decision][tag] = slices.DeleteFunc(ranked, func(rule string) bool { return rules[rule] < least })
		}
	}
	return m
}

// Fit trains a model for each decision: a tree for those that ship as trees, else a linear one.
func (m *Model) Fit(examples Examples, seed uint64) error {
	return m.fit(examples, seed, func(decision grammar.Decision) bool { return slices.Contains(byTree, decision) })
}

// Rival is a model with the other kind of learner for each decision of a pack.
func Rival(examples Examples, seed uint64) (*Model, error) {
	examples = maps.Clone(examples)
	maps.DeleteFunc(examples, func(decision grammar.Decision, _ []learn.Example) bool {
		return decision == grammar.Relabel || decision == grammar.Between || decision == grammar.Leaf
	})
	m := &Model{}
	return m, m.fit(examples, seed, func(decision grammar.Decision) bool { return !slices.Contains(byTree, decision) })
}

func (m *Model) fit(examples Examples, seed uint64, asTree func(grammar.Decision) bool) (err error) {
	m.Linear, m.Trees = map[grammar.Decision]*learn.Classifier{}, map[grammar.Decision]*Tree{}
	for decision, shown := range examples {
		if asTree(decision) {
			m.Trees[decision] = growTree(shown, seed)
		} else if m.Linear[decision], err = learn.Train(templates, atoms, shown, learn.MIRA, seed); err != nil {
			return err
		}
	}
	return m.Prepare()
}

func growTree(shown []learn.Example, seed uint64) *Tree {
	examples := make([]dtree.Example, len(shown))
	for i, example := range shown {
		examples[i] = dtree.Example{Values: example.Values, Label: example.Label}
	}
	return &Tree{Atoms: atoms, Tree: dtree.Train(atoms, examples, seed)}
}

// Predict is the model's answer to an example of a decision, and whether a tree gave it.
func (m *Model) Predict(decision grammar.Decision, example learn.Example) (answer string, isTree bool) {
	return m.rank(decision, example.Facts, example.Options)[0].Label, m.Trees[decision] != nil
}

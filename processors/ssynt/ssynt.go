// Package ssynt turns a deep tree into a surface tree, by a language pack's
// operations or, without a pack, by learned transducer rules.
package ssynt

import (
	"errors"
	"fmt"
	"slices"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/dtree"
	"utter/internal/learners/learn"
	"utter/internal/learners/reader"
	"utter/internal/learners/search"
	"utter/schemas"
)

// Model makes the decisions for one dialect. Each is in Linear or in Trees.
type Model struct {
	Linear map[grammar.Decision]*learn.Classifier
	Trees  map[grammar.Decision]*Tree
	// Rules lists, for each type of transducer rule, those seen with each UD tag.
	Rules map[grammar.Decision]map[string][]string
	// CrossValidated has the answers of trees that were grown without the sentences that they were asked about.
	CrossValidated map[grammar.Decision]Outcomes `cbor:",omitempty"`
	// Adviser, if there is one, has a say on the transducer rules.
	Adviser *reader.Adviser `cbor:",omitempty"`
}

// Tree is a decision tree with the atoms that it was grown on.
type Tree struct {
	Atoms []string
	Tree  *dtree.Tree

	columns []int
}

// Prepare readies a stored model.
func (m *Model) Prepare() error {
	if m == nil {
		return errors.New("the ssynt model is missing")
	}
	for _, classifier := range m.Linear {
		if err := classifier.Prepare(atoms); err != nil {
			return err
		}
	}
	for decision, t := range m.Trees {
		if err := t.prepare(); err != nil {
			return fmt.Errorf("the tree for %s: %w", decision, err)
		}
	}
	return m.Adviser.Check()
}

func (t *Tree) prepare() error {
	if t == nil || t.Tree == nil {
		return errors.New("it is missing")
	}
	t.columns = nil
	for _, atom := range t.Atoms {
		if !slices.Contains(atoms, atom) {
			return fmt.Errorf("it needs %q, which this version of utter does not have", atom)
		}
		t.columns = append(t.columns, slices.Index(atoms, atom))
	}
	return t.Tree.Validate()
}

// Process runs the stage.
func (m *Model) Process(language grammar.Language, in *schemas.DSynt, effort search.Effort) *schemas.SSynt {
	language = language.For(in.Dialect)
	grow := func(words []schemas.Word, budget float32) []search.Growth {
		d := &decider{model: m, words: language.Words, ranked: map[question]int{}, hasty: !effort.Network}
		best := transduce(language, in.Dialect, words, d).Finish()
		growths := []search.Growth{{Words: func() []schemas.Word { return best }}}
		for _, variant := range learn.Variants(d.costs(), effort.Trees, budget)[1:] {
			growths = append(growths, search.Growth{Cost: variant.Cost, Words: func() []schemas.Word {
				d.swaps = variant.Swaps
				return transduce(language, in.Dialect, words, d).Finish()
			}})
		}
		return growths
	}
	return &schemas.SSynt{Forest: search.Advance(in.Forest, effort.Trees, effort.Margin, grow)}
}

// oracle answers a pack's questions and picks transducer rules.
type oracle interface {
	grammar.Chooser
	// Rule picks a rule for a node; done lists the leaves that it has been given so far.
	Rule(decision grammar.Decision, n *tree.Node, done string) string
}

func transduce(language grammar.Language, dialect schemas.Dialect, words []schemas.Word, o oracle) *tree.Tree {
	t := tree.Borrow(words)
	switch {
	case language.HasPack():
		language.Generator.Transduce(t, o)
	case dialects.Of(dialect).OwnLabels:
		grammar.Distribute(t)
		resolveMentions(t)
		grammar.FlattenCoordinations(t)
		fallthrough
	default:
		applyRules(t, t.Root, o)
	}
	// A gap has no place in the sentence for other words to stand around.
	for _, n := range t.Root.TopDown() {
		if n.Parent != nil && n.Parent.Silent() {
			n.Raise(n.Parent.Parent)
		}
	}
	return t
}

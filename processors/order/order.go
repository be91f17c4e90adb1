// Package order linearizes a tree from the leaves up. A beam search orders each
// head with its dependents, whose own best orders are its context.
package order

import (
	"cmp"
	"errors"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/inflect"
	"utter/internal/learners/learn"
	"utter/internal/learners/pointer"
	"utter/internal/learners/search"
	"utter/schemas"
)

// Model orders one dialect.
type Model struct {
	// Templates has the feature templates of each group.
	Templates map[string][]string
	Weights   *learn.Weights
	// Network adds its log probability, times NetworkWeight, to the score of a finished order.
	Network       *pointer.Net
	NetworkWeight float32
	// Generative, if there is one, does the same.
	Generative *Generative `cbor:",omitempty"`
	// Lifter is nil if a pack moves the phrases.
	Lifter *Lifter

	groups [groupCount]learn.Templates
}

// Prepare readies a stored model.
func (m *Model) Prepare() error {
	if m == nil {
		return errors.New("the order model is missing")
	}
	if m.Lifter != nil {
		if err := m.Lifter.Classifier.Prepare(facts.Atoms); err != nil {
			return err
		}
	}
	if m.Network == nil {
		return cmp.Or(m.compile(), m.Weights.Check())
	}
	return cmp.Or(m.compile(), m.Weights.Check(), m.Network.Prepare())
}

func (m *Model) compile() (err error) {
	for g, name := range groupNames {
		if m.groups[g], err = learn.Compile(name, m.Templates[name], atoms); err != nil {
			return err
		}
	}
	return nil
}

// Process runs the stage.
func (m *Model) Process(language grammar.Language, scripts *inflect.Model, in *schemas.Tagged, effort search.Effort) *schemas.Ordered {
	language = language.For(in.Dialect)
	w := workspaces.Get().(*workspace)
	defer w.release()
	s := m.setUp(&w.solver, effort)
	// Hypotheses differ in a few words, so most of their phrases are the same.
	var solved map[uint64][]arrangement
	if len(in.Hypotheses) > 1 {
		solved = map[uint64][]arrangement{}
	}
	grow := func(words []schemas.Word, budget float32) []search.Growth {
		l := m.newLayout(language, scripts, w.trees.Borrow(words), &w.memory)
		l.arrange(func(d *domain) []arrangement {
			if solved == nil {
				return s.solve(d)
			}
			key := d.key()
			if solved[key] == nil {
				solved[key] = s.solve(d)
			}
			return solved[key]
		}, true)
		var growths []search.Growth
		for _, variant := range learn.Variants(l.costs(), effort.Hypotheses, budget) {
			growths = append(growths, search.Growth{Cost: variant.Cost,
				Words: func() []schemas.Word { return flattenSayingLinksOnce(l.sentence(variant.Swaps), language.HasPack()) }})
		}
		return growths
	}
	return &schemas.Ordered{Forest: search.Advance(in.Forest, effort.Hypotheses, effort.Margin, grow)}
}

func (m *Model) setUp(s *solver, effort search.Effort) *solver {
	s.model, s.weights, s.width, s.useNetwork, s.cautious = m, m.Weights, effort.Beam, effort.Network && m.Network != nil, true
	s.reach = min(effort.Margin+networkReach, hopeless)
	return s
}

func (m *Model) newLayout(language grammar.Language, scripts *inflect.Model, t *tree.Tree, from *memory) *layout {
	if m.Lifter != nil {
		m.Lifter.lift(language, t)
	}
	return newLayout(language, scripts, t, from)
}

// Package order linearizes a tree from the leaves up. A beam search orders each
// head with its dependents, whose own best orders are its context.
package order

import (
	"cmp"
	"errors"
	"slices"

	"utter/internal/facts"
	"utter/internal/grammar"
	"utter/internal/inflect"
	"utter/internal/learn"
	"utter/internal/pointer"
	"utter/internal/search"
	"utter/internal/tree"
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
	s := &solver{model: m, weights: m.Weights, width: effort.Beam, useNetwork: effort.Network && m.Network != nil}
	// Hypotheses differ in a few words, so most of their phrases are the same.
	var solved map[uint64][]arrangement
	if len(in.Hypotheses) > 1 {
		solved = map[uint64][]arrangement{}
	}
	return &schemas.Ordered{Forest: search.Advance(in.Forest, effort.Hypotheses, effort.Margin, func(words []schemas.Word, budget float32) []search.Growth {
		t := tree.New(words)
		if m.Lifter != nil {
			m.Lifter.lift(language, t)
		}
		l := newLayout(language, scripts, t)
		l.arrange(func(d *domain) []arrangement {
			if solved == nil {
				return s.solve(d)
			}
			key := d.key()
			if solved[key] == nil {
				solved[key] = s.solve(d)
			}
			return solved[key]
		})
		var growths []search.Growth
		for _, variant := range learn.Variants(l.costs(), effort.Hypotheses, budget) {
			growths = append(growths, search.Growth{Cost: variant.Cost, Words: func() []schemas.Word { return tree.Flatten(l.sentence(variant.Swaps)) }})
		}
		return growths
	})}
}

// layout holds the best arrangements of every phrase of one tree, by the index of its head.
type layout struct {
	language     grammar.Language
	tree         *tree.Tree
	words        []word
	phrases      []phrase
	domains      []*domain
	arrangements [][]arrangement
}

// arrangement is an order of a domain's items.
type arrangement struct {
	order []int
	score float32
}

func newLayout(language grammar.Language, scripts *inflect.Model, t *tree.Tree) *layout {
	n := len(t.Nodes)
	l := &layout{
		language: language, tree: t,
		words: make([]word, n), phrases: make([]phrase, n), domains: make([]*domain, n), arrangements: make([][]arrangement, n),
	}
	for i, node := range t.Nodes {
		if !node.Silent() {
			l.words[i] = newWord(language, scripts, node)
		}
	}
	return l
}

// arrange visits the heads from the leaves up. solve returns orders, best first.
func (l *layout) arrange(solve func(*domain) []arrangement) {
	for _, head := range slices.Backward(l.tree.Root.TopDown()) {
		l.phrases[head.Index] = phraseOf(&l.words[head.Index])
		if head.Silent() || head.Find(func(n *tree.Node) bool { return !n.Silent() }) == nil {
			continue
		}
		d := l.newDomain(head)
		l.domains[head.Index], l.arrangements[head.Index] = d, solve(d)
		var joined phrase
		for _, at := range l.arrangements[head.Index][0].order {
			joined = joined.then(d.items[at].phrase)
		}
		l.phrases[head.Index] = joined
	}
}

func (l *layout) costs() [][]float32 {
	costs := make([][]float32, len(l.arrangements))
	for i, ranked := range l.arrangements {
		for _, other := range ranked[min(len(ranked), 1):] {
			costs[i] = append(costs[i], ranked[0].score-other.score)
		}
	}
	return costs
}

// sentence lists the words in order, and then the gaps.
func (l *layout) sentence(swaps []learn.Swap) []*tree.Node {
	nodes := make([]*tree.Node, 0, len(l.tree.Nodes))
	var write func(head *tree.Node)
	write = func(head *tree.Node) {
		d, rank := l.domains[head.Index], 0
		if d == nil {
			nodes = append(nodes, head)
			return
		}
		if at := slices.IndexFunc(swaps, func(s learn.Swap) bool { return s.Decision == head.Index }); at >= 0 {
			rank = swaps[at].Rank
		}
		for _, at := range l.arrangements[head.Index][rank].order {
			if at == headItem {
				nodes = append(nodes, head)
				continue
			}
			for _, n := range d.items[at].nodes {
				write(n)
			}
		}
	}
	write(l.tree.Root)
	for _, n := range l.tree.Nodes {
		if n.Silent() {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

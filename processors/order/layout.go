package order

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/internal/learners/learn"
)

// layout holds the best arrangements of every phrase of one tree, by the index of
// its head. Its words and phrases are described when first needed.
type layout struct {
	language     grammar.Language
	scripts      *inflect.Model
	tree         *tree.Tree
	memory       *memory
	ending       uint64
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

func newLayout(language grammar.Language, scripts *inflect.Model, t *tree.Tree, from *memory) *layout {
	n := len(t.Nodes)
	return &layout{
		language: language, scripts: scripts, tree: t, memory: from, ending: ending(t.Root),
		words: take(&from.words, n), phrases: take(&from.phrases, n), domains: make([]*domain, n), arrangements: make([][]arrangement, n),
	}
}

// arrange visits the heads from the leaves up. Where the constraints leave a
// choice, solve returns orders, best first; elsewhere no feature is computed.
func (l *layout) arrange(solve func(*domain) []arrangement, trustConstraints bool) {
	for _, head := range slices.Backward(l.tree.Root.TopDown()) {
		if head.Silent() || head.Find(func(n *tree.Node) bool { return !n.Silent() }) == nil {
			continue
		}
		d := l.newDomain(head)
		l.domains[head.Index] = d
		if order := d.forced(); order != nil && trustConstraints {
			l.arrangements[head.Index] = []arrangement{{order: order}}
			continue
		}
		l.describe(d)
		l.arrangements[head.Index] = solve(d)
	}
}

func (l *layout) word(n *tree.Node) *word {
	w := &l.words[n.Index]
	if *w == (word{}) {
		*w = newWord(l.language, l.scripts, n)
	}
	return w
}

// phrase is a head's phrase in its best order.
func (l *layout) phrase(head *tree.Node) phrase {
	joined, d := &l.phrases[head.Index], l.domains[head.Index]
	if d == nil {
		return phraseOf(l.word(head))
	}
	if joined.size > 0 {
		return *joined
	}
	for _, at := range l.arrangements[head.Index][0].order {
		for _, n := range d.items[at].nodes {
			if n == head {
				*joined = joined.then(phraseOf(l.word(n)))
			} else {
				*joined = joined.then(l.phrase(n))
			}
		}
	}
	return *joined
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

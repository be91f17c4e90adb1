package control

import (
	"cmp"
	"slices"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// attempt is what a graph gives with some pins, held against the goal.
type attempt struct {
	Sentence
	pins []schemas.Pin
	said *wording
	// starts has the offset of each spoken node in the text.
	starts []int
	// speakers has the node of each word that is said.
	speakers []*tree.Node
	// partners has the goal's word for each that is said, and takers the reverse. Either may be None.
	partners, takers []int
	// first and last are the outermost words of each node's phrase, and own the first of the node itself; any may be None.
	first, last, own []int
	distance
}

// distance counts the words that are wrong, missing or too many; the pairs of words in the wrong order; and the wrong gaps and capitals.
type distance struct{ words, order, marks int }

func (d distance) less(other distance) bool {
	return cmp.Or(d.words-other.words, d.order-other.order, d.marks-other.marks) < 0
}

func (d distance) sum() int { return d.words + d.order + d.marks }

func newAttempt(s Sentence, pins []schemas.Pin, g *goal) *attempt {
	text, starts := s.write()
	a := &attempt{Sentence: s, pins: pins, said: newWording(text), starts: starts}
	a.findSpeakers()
	a.align(g)
	a.measure(g)
	return a
}

func isMark(n *tree.Node) bool { return n.Added() && n.Rel == dep.Punct }

func nones(count int) []int { return slices.Repeat([]int{schemas.None}, count) }

// findSpeakers shares the words of a multiword token out in turn, so "don't" has two speakers and "du" one.
func (a *attempt) findSpeakers() {
	a.speakers = make([]*tree.Node, len(a.said.words))
	a.first, a.last, a.own = nones(len(a.Nodes)), nones(len(a.Nodes)), nones(len(a.Nodes))
	for i, token := 0, 0; i < len(a.starts); i++ {
		if a.starts[i] != a.starts[token] {
			token = i
		}
		end := len(a.said.text)
		if next, _ := slices.BinarySearch(a.starts, a.starts[i]+1); next < len(a.starts) {
			end = a.starts[next]
		}
		from, to := a.said.wordAt(a.starts[i]), a.said.wordAt(end)
		if to < len(a.said.words) && a.said.words[to].start < end {
			to++
		}
		if from >= to || isMark(a.Nodes[i]) {
			continue
		}
		isLeftOver := from+i-token >= to
		a.own[i] = min(from+i-token, to-1)
		for at := a.own[i]; at < to && (!isLeftOver || !a.Nodes[i].Added()); at++ {
			a.speakers[at] = a.Nodes[i]
		}
		for n := a.Nodes[i]; n != nil; n = n.Parent {
			if a.last[n.Index] = to - 1; a.first[n.Index] == schemas.None {
				a.first[n.Index] = a.own[i]
			}
		}
	}
}

func (a *attempt) pair(said, wanted int) { a.partners[said], a.takers[wanted] = wanted, said }

// align pairs the words whose place the goal knows, then those that occur once, and the rest by their nearest relative that has a partner.
func (a *attempt) align(g *goal) {
	a.partners, a.takers = nones(len(a.said.words)), nones(len(g.words))
	if slices.EqualFunc(a.said.words, g.words, sameWord) {
		for at := range g.words {
			a.pair(at, at)
		}
		return
	}
	counts := map[string]int{}
	for at, n := range a.speakers {
		counts[a.said.words[at].lower]++
		if n.Added() || n.Mention != "" {
			continue
		}
		wanted, isKnown := g.places[a.Concepts[n.Node].ID]
		if wanted += at - a.own[n.Index]; isKnown && wanted < len(g.words) && a.takers[wanted] == schemas.None &&
			(at == a.own[n.Index] || sameWord(a.said.words[at], g.words[wanted])) {
			a.pair(at, wanted)
		}
	}
	for at, w := range a.said.words {
		same := g.byForm[w.lower]
		if counts[w.lower] == 1 && len(same) == 1 && a.partners[at] == schemas.None && a.takers[same[0]] == schemas.None {
			a.pair(at, same[0])
		}
	}
	a.alignRest(g)
}

func (a *attempt) alignRest(g *goal) {
	type offer struct{ said, wanted, cost int }
	var offers []offer
	for at, w := range a.said.words {
		if a.partners[at] != schemas.None {
			continue
		}
		anchor := a.anchor(at)
		for _, wanted := range g.byForm[w.lower] {
			had, would := at, wanted
			if anchor != schemas.None {
				had, would = at-anchor, wanted-a.partners[anchor]
			}
			cost := max(had-would, would-had)
			if had*would < 0 {
				cost += 3
			}
			offers = append(offers, offer{at, wanted, cost})
		}
	}
	slices.SortStableFunc(offers, func(x, y offer) int { return x.cost - y.cost })
	for _, o := range offers {
		if a.partners[o.said] == schemas.None && a.takers[o.wanted] == schemas.None {
			a.pair(o.said, o.wanted)
		}
	}
}

// anchor is a word with a partner that a word is likely to stay beside: the next of its head's phrase, or else a head.
func (a *attempt) anchor(at int) int {
	n := a.speakers[at]
	if n.Parent != nil && n.Index < n.Parent.Index && n.Children == nil && !n.Added() {
		n = n.Parent
	}
	for ; n != nil; n = n.Parent {
		if own := a.own[n.Index]; own != schemas.None && a.partners[own] != schemas.None {
			return own
		}
		for _, child := range n.Children {
			if own := a.own[child.Index]; n.Added() && own != schemas.None && a.partners[own] != schemas.None {
				return own
			}
		}
	}
	return schemas.None
}

func (a *attempt) measure(g *goal) {
	for at, wanted := range a.partners {
		if a.isWrongWord(at, g) {
			a.words++
		}
		if wanted == schemas.None {
			continue
		}
		for _, earlier := range a.partners[:at] {
			if earlier > wanted {
				a.order++
			}
		}
		if a.hasWrongCase(at, g) {
			a.marks++
		}
	}
	for _, taker := range a.takers {
		if taker == schemas.None {
			a.words++
		}
	}
	for gap := range a.said.gaps {
		if wanted, isShared := a.wantedGap(gap, g); isShared && !sameMarks(a.said.gaps[gap], wanted) {
			a.marks++
		}
	}
}

func (a *attempt) isWrongWord(at int, g *goal) bool {
	return a.partners[at] == schemas.None || !sameWord(a.said.words[at], g.words[a.partners[at]])
}

func (a *attempt) hasWrongCase(at int, g *goal) bool {
	return !a.isWrongWord(at, g) && a.said.words[at].form != g.words[a.partners[at]].form && (at == 0) == (a.partners[at] == 0)
}

// wantedGap is the goal's marks for a gap, if the goal has the same two words around one.
func (a *attempt) wantedGap(gap int, g *goal) (marks []mark, isShared bool) {
	left, right := -1, len(g.words)
	if gap > 0 {
		left = a.partners[gap-1]
	}
	if gap < len(a.partners) {
		right = a.partners[gap]
	}
	if gap > 0 && left == schemas.None || right == schemas.None || right != left+1 {
		return nil, false
	}
	return g.gaps[right], true
}

// place is where the goal has a node, or failing that a word of its phrase. It may be None.
func (a *attempt) place(n *tree.Node) int {
	for _, below := range n.TopDown() {
		if own := a.own[below.Index]; own != schemas.None && a.partners[own] != schemas.None {
			return a.partners[own]
		}
	}
	return schemas.None
}

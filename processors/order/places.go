package order

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
)

// writtenCost is what an order loses for each pair of items that stands against Order Written. It outweighs any model.
const writtenCost = 100

// places holds the pins that count items, and looks ahead so that the beam keeps no order that they cannot finish.
type places struct {
	items    int
	siblings set
	distance [widest]int16
	finishes map[cursor]bool
}

// mostLookedAt bounds the look ahead. Past it, an order is taken to have an end.
const mostLookedAt = 4096

func hasPinOfPlace(n *tree.Node) bool {
	return n.Has(feat.Front) || n.Pins != "" && (grammar.IsPlaced(n) || n.Pins.Has(feat.Front))
}

// pin adds what Place, Precedes, Follows and Front ask for.
func (c *constraints) pin(d *domain, t tier) {
	p := &places{items: len(d.items), finishes: map[cursor]bool{}}
	c.places = p
	for i := headItem + 1; i < len(d.items); i++ {
		if n := d.items[i].nodes[0]; grammar.IsSibling(n) {
			p.siblings |= 1 << i
			p.distance[i] = int16(n.Distance())
		}
	}
	for i := headItem + 1; i < len(d.items); i++ {
		n := d.items[i].nodes[0]
		if !p.siblings.has(i) {
			continue
		}
		precedes, follows := grammar.Landmark(n, feat.Precedes), grammar.Landmark(n, feat.Follows)
		for j := range d.items {
			switch other := d.items[j].nodes[0]; {
			case i == j:
			case other == precedes, other != follows && standsBefore(n, other, j == headItem, t):
				c.after[j] |= 1 << i
			case other == follows, standsAfter(n, other, j == headItem):
				c.after[i] |= 1 << j
			}
		}
	}
}

func standsBefore(n, other *tree.Node, isHead bool, t tier) bool {
	switch {
	case isHead:
		return n.Side() < 0 || n.Has(feat.Front) && other.VerbPosition == ""
	case grammar.StandsAsMember(other):
		// Slots see to this while they hold.
		return t != allSlots && !n.Marked(grammar.Shared) && !grammar.IsLoose(n)
	}
	return n.Pin(feat.Place) == feat.Start && grammar.IsSibling(other) || n.Has(feat.Front) && !grammar.MayPrecedeFront(other)
}

func standsAfter(n, other *tree.Node, isHead bool) bool {
	switch place := n.Pin(feat.Place); {
	case n.Pin(feat.Front) == feat.Never && other == grammar.ClauseOpener(n):
		return true
	case isHead:
		return n.Side() > 0
	case place == feat.End:
		return grammar.IsSibling(other)
	case place == feat.Late:
		return grammar.IsHelper(other) || other.BaseRel() == dep.Nsubj || n.Origin != nil && n.Origin.Under(other)
	}
	return false
}

// count holds an item against the numbers of Place. It returns the cursor's head.
func (p *places) count(at cursor, i int) (head int16, ok bool) {
	before := int16((at.placed & p.siblings).count())
	switch distance := p.distance[i]; {
	case i == headItem:
		head = before + 1
	case distance < 0:
		head = before - distance + 1
	case distance > 0:
		return at.head, at.placed.has(headItem) && before-at.head+2 == distance
	default:
		return at.head, at.head == 0 || !p.siblings.has(i) || at.placed.has(headItem) || before+1 < at.head
	}
	return head, at.head == 0 || at.head == head
}

func (p *places) canFinish(c *constraints, at cursor) bool {
	finishes, known := p.finishes[at]
	if known || at.placed.count() == p.items || len(p.finishes) > mostLookedAt {
		return finishes || !known
	}
	for i := 0; i < p.items && !finishes; i++ {
		_, finishes = c.admit(at, i)
	}
	p.finishes[at] = finishes
	return finishes
}

// against counts the items that are written before item b, and are still to come. A late phrase has all others before it.
func (d *domain) against(b int, placed set) (count float32) {
	it := &d.items[b]
	for i := range d.items {
		other := &d.items[i]
		isLeftBehind := it.late && it.rank == 0 && !other.late && !slices.ContainsFunc(other.nodes, grammar.StandsAsMember)
		if i != b && !placed.has(i) && (isLeftBehind || 0 < other.rank && other.rank < it.rank) {
			count++
		}
	}
	return count
}

package order

import (
	"cmp"
	"math/bits"
	"slices"

	"utter/internal/languages/grammar"
)

// set holds items by their index.
type set uint64

func (s set) has(i int) bool { return s>>i&1 == 1 }

func (s set) several() bool { return s&(s-1) != 0 }

func (s set) count() int { return bits.OnesCount64(uint64(s)) }

// widest is the most items that a beam search orders.
const widest = 40

// A tier says how much of grammar holds. The pins always do, so where they contradict it, the search tries the next.
type tier int

const (
	allSlots tier = iota
	// placedAreFree lets the items with a pin of place stand anywhere.
	placedAreFree
	// phrasesAreFree keeps the slots of the head and its function words only.
	phrasesAreFree
	noSlots
	// onlyLin gives up pins that contradict each other. The last stage refuses what comes of it, and names one.
	onlyLin
)

// constraints say which item may come next: the user's pins, and a pack's slots and turns.
type constraints struct {
	// after holds, for each item, those that must stand before it.
	after [widest]set
	slots [widest]grammar.Slots
	// due holds, for each slot, the items that fit in no slot from there on.
	due  [64]set
	sole bool
	// places is nil unless an item has a pin of place.
	places *places
}

// cursor is how far an order has come.
type cursor struct {
	placed set
	slot   int16
	// head is the number of siblings before the head, plus 1, once a Place has settled that.
	head int16
}

func (c *constraints) reset(d *domain, t tier) {
	*c = constraints{sole: d.sole && t == allSlots}
	for i := range d.items {
		it := &d.items[i]
		c.slots[i] = it.slotsIn(t, i == headItem)
		if last := bits.Len64(uint64(c.slots[i])); last < len(c.due) {
			c.due[last] |= 1 << i
		}
		for j := range d.items {
			other := &d.items[j]
			if it.pinned && other.pinned && other.lin < it.lin || t == allSlots && 0 < other.turn && other.turn < it.turn {
				c.after[i] |= 1 << j
			}
		}
	}
	for slot := 1; slot < len(c.due); slot++ {
		c.due[slot] |= c.due[slot-1]
	}
	if d.hasPins && t != onlyLin {
		c.pin(d, t)
	}
}

func (it *item) slotsIn(t tier, isHead bool) grammar.Slots {
	// Nothing stands before a conjunction, which has the first slot.
	const free = grammar.Anywhere &^ 1
	switch {
	case it.slots == 0, t >= noSlots:
		return grammar.Anywhere
	case t < placedAreFree, isHead:
	case grammar.IsPlaced(it.nodes[0]), t == phrasesAreFree && grammar.IsSibling(it.nodes[0]):
		return free | it.slots
	}
	return it.slots
}

// admit moves on by item i, in its earliest slot, if it may come next.
func (c *constraints) admit(at cursor, i int) (cursor, bool) {
	next, ok := c.step(at, i)
	if ok && c.places != nil {
		ok = c.places.canFinish(c, next)
	}
	return next, ok
}

func (c *constraints) step(at cursor, i int) (cursor, bool) {
	slot := int(at.slot)
	if at.placed.has(i) || c.after[i]&^at.placed != 0 || c.slots[i]>>slot == 0 {
		return at, false
	}
	next := slot + bits.TrailingZeros64(uint64(c.slots[i]>>slot))
	if soleAt := bits.TrailingZeros64(uint64(grammar.Sole)); c.sole && slot <= soleAt && next >= soleAt {
		if next > soleAt {
			return at, false
		}
		next++
	}
	ok := c.due[next]&^(at.placed|1<<i) == 0
	if ok && c.places != nil {
		at.head, ok = c.places.count(at, i)
	}
	return cursor{at.placed | 1<<i, int16(next), at.head}, ok
}

// candidates holds those of n items that may come next.
func (c *constraints) candidates(at cursor, n int) (next set) {
	for i := range n {
		if _, ok := c.admit(at, i); ok {
			next |= 1 << i
		}
	}
	return next
}

func (c *constraints) allow(order []int) (ok bool) {
	var at cursor
	for _, i := range order {
		if at, ok = c.admit(at, i); !ok {
			return false
		}
	}
	return true
}

// sortWide orders a domain that is too wide to search, in n log n time: each
// dependent takes its side of the head, and there its nearest slot.
func sortWide(d *domain, prefersLeft func(i int) bool) []int {
	type place struct{ side, slot, lin, rank int }
	headSlot := bits.TrailingZeros64(uint64(d.items[headItem].slots))
	places, order := make([]place, len(d.items)), make([]int, len(d.items))
	for i := range d.items {
		it := &d.items[i]
		order[i] = i
		left, right := uint64(it.slots)&(1<<headSlot-1), uint64(it.slots)>>headSlot
		switch side := it.nodes[0].Side(); {
		case i == headItem:
		case it.lin < 0, side < 0, it.lin == 0 && side == 0 && (right == 0 || (left != 0 || it.slots == grammar.Anywhere) && prefersLeft(i)):
			places[i] = place{-1, bits.Len64(left), it.lin, it.rank}
		default:
			places[i] = place{+1, bits.TrailingZeros64(right), it.lin, it.rank}
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(places[a].side-places[b].side, places[a].slot-places[b].slot, places[a].lin-places[b].lin,
			places[a].rank-places[b].rank)
	})
	return order
}

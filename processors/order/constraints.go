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

// widest is the most items that a beam search orders.
const widest = 40

// constraints say which item may come next: the user's lin, and a pack's slots and turns.
type constraints struct {
	// after holds, for each item, those that must stand before it.
	after [widest]set
	slots [widest]grammar.Slots
	// due holds, for each slot, the items that fit in no slot from there on.
	due  [64]set
	sole bool
}

// reset leaves the slots out unless useSlots; lin always holds.
func (c *constraints) reset(d *domain, useSlots bool) {
	*c = constraints{sole: d.sole && useSlots}
	for i := range d.items {
		it := &d.items[i]
		if c.slots[i] = grammar.Anywhere; useSlots && it.slots != 0 {
			c.slots[i] = it.slots
		}
		if last := bits.Len64(uint64(c.slots[i])); last < len(c.due) {
			c.due[last] |= 1 << i
		}
		for j := range d.items {
			other := &d.items[j]
			if it.pinned && other.pinned && other.lin < it.lin || useSlots && 0 < other.turn && other.turn < it.turn {
				c.after[i] |= 1 << j
			}
		}
	}
	for slot := 1; slot < len(c.due); slot++ {
		c.due[slot] |= c.due[slot-1]
	}
}

// admit gives the earliest slot for item i, if it may follow the placed items.
func (c *constraints) admit(placed set, slot, i int) (int, bool) {
	if placed.has(i) || c.after[i]&^placed != 0 || c.slots[i]>>slot == 0 {
		return 0, false
	}
	next := slot + bits.TrailingZeros64(uint64(c.slots[i]>>slot))
	if soleAt := bits.TrailingZeros64(uint64(grammar.Sole)); c.sole && slot <= soleAt && next >= soleAt {
		if next > soleAt {
			return 0, false
		}
		next++
	}
	return next, c.due[next]&^(placed|1<<i) == 0
}

// candidates holds those of n items that may come next.
func (c *constraints) candidates(placed set, slot, n int) (next set) {
	for i := range n {
		if _, ok := c.admit(placed, slot, i); ok {
			next |= 1 << i
		}
	}
	return next
}

func (c *constraints) allow(order []int) bool {
	var placed set
	slot := 0
	for _, i := range order {
		var ok bool
		if slot, ok = c.admit(placed, slot, i); !ok {
			return false
		}
		placed |= 1 << i
	}
	return true
}

// sortWide orders a domain that is too wide to search, in n log n time: each
// dependent takes its side of the head, and there its nearest slot.
func sortWide(d *domain, prefersLeft func(i int) bool) []int {
	type place struct{ side, slot, lin int }
	headSlot := bits.TrailingZeros64(uint64(d.items[headItem].slots))
	places, order := make([]place, len(d.items)), make([]int, len(d.items))
	for i := range d.items {
		it := &d.items[i]
		order[i] = i
		left, right := uint64(it.slots)&(1<<headSlot-1), uint64(it.slots)>>headSlot
		switch {
		case i == headItem:
		case it.lin < 0, it.lin == 0 && (right == 0 || (left != 0 || it.slots == grammar.Anywhere) && prefersLeft(i)):
			places[i] = place{-1, bits.Len64(left), it.lin}
		default:
			places[i] = place{+1, bits.TrailingZeros64(right), it.lin}
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(places[a].side-places[b].side, places[a].slot-places[b].slot, places[a].lin-places[b].lin)
	})
	return order
}

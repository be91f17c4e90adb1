package tree

import (
	"sync"

	"utter/schemas"
)

// Trees are a third of what a stage would allocate, and most are garbage when it returns.
var returned = sync.Pool{New: func() any { return &Tree{} }}

// largestLent keeps one long sentence from holding on to its memory.
const largestLent = 256

// Borrow is New for a caller that may Return the tree.
func Borrow(words []schemas.Word) *Tree {
	if len(words) > largestLent {
		return New(words)
	}
	t := returned.Get().(*Tree)
	if room := 2*len(words) + 8; cap(t.block) < room || cap(t.links) < 3*len(words) {
		t.block, t.links = make([]Node, room), make([]*Node, 3*room)
	}
	t.block, t.links = t.block[:len(words)], t.links[:3*len(words)]
	t.link(words)
	return t
}

// Return ends the life of a tree and of all its nodes.
func (t *Tree) Return() {
	if cap(t.links) > 8*largestLent || cap(t.block) > 4*largestLent {
		return
	}
	clear(t.block)
	t.Root, t.Nodes = nil, nil
	returned.Put(t)
}

// Finish gives the tree's Words, and returns it.
func (t *Tree) Finish() []schemas.Word {
	defer t.Return()
	return t.Words()
}

// Loans are trees that are returned together.
type Loans []*Tree

// Borrow adds one.
func (l *Loans) Borrow(words []schemas.Word) *Tree {
	*l = append(*l, Borrow(words))
	return (*l)[len(*l)-1]
}

// Return ends them all.
func (l *Loans) Return() {
	for _, t := range *l {
		t.Return()
	}
	*l = (*l)[:0]
}

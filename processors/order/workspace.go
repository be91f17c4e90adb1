package order

import (
	"sync"

	"utter/internal/languages/tree"
)

// workspace is what Process needs for one record. It is used again, so that it stays in the cache.
type workspace struct {
	solver solver
	trees  tree.Loans
	memory memory
}

var workspaces = sync.Pool{New: func() any { return &workspace{} }}

// mostKept is the most items of a workspace that is used again.
const mostKept = 4096

func (w *workspace) release() {
	w.trees.Return()
	if m := &w.memory; cap(m.items) <= mostKept && cap(m.words) <= mostKept {
		m.items, m.domains, m.words, m.phrases = emptied(m.items), emptied(m.domains), emptied(m.words), emptied(m.phrases)
		w.solver.model, w.solver.weights, w.solver.groups, w.solver.domain = nil, nil, nil, nil
		workspaces.Put(w)
	}
}

// memory holds the parts of layouts.
type memory struct {
	items   []item
	domains []domain
	words   []word
	phrases []phrase
}

// take cuts zero values from a block, or from a new one if that is used up.
func take[T any](block *[]T, count int) []T {
	if len(*block)+count > cap(*block) {
		*block = make([]T, 0, max(count, min(2*cap(*block), mostKept)))
	}
	start := len(*block)
	*block = (*block)[:start+count]
	return (*block)[start : start+count : start+count]
}

func emptied[T any](block []T) []T {
	clear(block)
	return block[:0]
}

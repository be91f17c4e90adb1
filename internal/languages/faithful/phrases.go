package faithful

import (
	"fmt"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/tree"
)

func isMark(n *tree.Node) bool { return n.Rel == dep.Punct && n.Added() }

// checkPhrases makes sure that no word stands inside a phrase that it does not belong to. Only then does a reader find the tree.
func (r *reader) checkPhrases() error {
	words := 0
	for _, n := range r.Spoken() {
		if !isMark(n) {
			words++
			r.written[n.Index].place = words
		}
	}
	_, err := r.spanOf(r.Root)
	return err
}

type span struct{ first, last, size int }

func (r *reader) spanOf(n *tree.Node) (s span, err error) {
	if place := r.written[n.Index].place; place > 0 {
		s = span{place, place, 1}
	}
	for _, child := range n.Children {
		switch part, err := r.spanOf(child); {
		case err != nil:
			return s, err
		case s.size == 0:
			s = part
		case part.size > 0:
			s = span{min(s.first, part.first), max(s.last, part.last), s.size + part.size}
		}
	}
	if s.size > 0 && s.last-s.first+1 != s.size {
		return s, fmt.Errorf("it breaks up the phrase of %q", name(n))
	}
	return s, nil
}

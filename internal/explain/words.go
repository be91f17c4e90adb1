package explain

import (
	"cmp"
	"fmt"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/schemas"
)

// word is a word of one stage's tree, linked to its neighbours and to its past.
type word struct {
	schemas.Word
	head     *word
	children []*word
	// concept is the node of the graph that the word says, or nil if grammar added it.
	concept *schemas.Concept
	// before is the same word one stage earlier, or nil if it is new.
	before *word
}

func newWords(source schemas.Source, given []schemas.Word) []*word {
	words := make([]*word, len(given))
	for i := range given {
		words[i] = &word{Word: given[i]}
		if node := given[i].Node; node != schemas.None {
			words[i].concept = &source.Concepts[node]
		}
	}
	for _, w := range words {
		if w.Head != schemas.None {
			w.head = words[w.Head]
			w.head.children = append(w.head.children, w)
		}
	}
	return words
}

// anchor is the word itself if it says a node, and else the one that it serves:
// the predicate under a copula that heads it, or the nearest such word above.
func (w *word) anchor() *word {
	for at := w; at != nil; at = at.head {
		if at.concept != nil {
			return at
		}
		var predicate *word
		for _, child := range at.children {
			if child.concept != nil && (predicate == nil || child.Role == string(role.Predicate)) {
				predicate = child
			}
		}
		if predicate != nil {
			return predicate
		}
	}
	return &word{concept: &schemas.Concept{}}
}

func (w *word) nodeID() string { return w.anchor().concept.ID }

// link finds each word in the tree of the stage before. Records give words no
// identity, and stages reorder them, so the closest likeness decides.
func link(earlier, later []*word) {
	own := func(w *word) string { return fmt.Sprint(w.Node, " ", w.Role, " ", w.Lemma) }
	likenesses := []func(*word) string{
		func(w *word) string {
			key := w.Rel + " " + own(w)
			for at, up := w.head, 0; at != nil && up < 2; at, up = at.head, up+1 {
				key += "\n" + own(at)
			}
			return key
		},
		own,
		func(w *word) string { return fmt.Sprint(w.Node) },
	}
	taken := map[*word]bool{}
	for _, likeness := range likenesses {
		free := map[string][]*word{}
		for _, w := range earlier {
			if key := likeness(w); !taken[w] {
				free[key] = append(free[key], w)
			}
		}
		for _, w := range later {
			if key := likeness(w); w.before == nil && len(free[key]) > 0 {
				w.before, free[key] = free[key][0], free[key][1:]
				taken[w.before] = true
			}
		}
	}
}

// pinValue also finds a grammeme.
func (w *word) pinValue(name feat.Name) feat.Value {
	grammemes, pins := feat.Set(w.Feats).Cut()
	return cmp.Or(pins.Get(name), grammemes.Get(name))
}

// pins lists those of the named ones that a word has, as an author writes them.
func (w *word) pins(names ...feat.Name) (listed []string) {
	for _, name := range names {
		if value := w.pinValue(name); value != "" {
			listed = append(listed, schemas.Pin{Node: w.nodeID(), Name: string(name), Value: string(value)}.String())
		}
	}
	return listed
}

package faithful

import (
	"fmt"
	"slices"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// checkFunctionWords finds a preposition, subordinator or article that lacks its phrase or is said twice.
func checkFunctionWords(t *tree.Tree) error {
	words := t.Spoken()
	for i, n := range words {
		if !n.Added() || !n.IsA(upos.Adp, upos.Sconj, upos.Det, upos.Part) || !slices.Contains(opening, n.BaseRel()) {
			continue
		}
		if n.Parent.Silent() {
			return fmt.Errorf("it says %q without its phrase", n.Lemma)
		}
		if _, next := tree.Neighbours(words, i); next != nil && next.Parent == n.Parent && next.Lemma == n.Lemma && next.Rel == n.Rel {
			return fmt.Errorf("it says %q twice", n.Lemma)
		}
	}
	return nil
}

var opening = []dep.Relation{dep.Case, dep.Mark, dep.Det}

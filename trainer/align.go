package trainer

import (
	"strings"

	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
)

// align finds the treebank's word for each node of a surface tree, or nil. gold
// has the words of the input's concepts; a word that grammar added takes the
// nearest unclaimed one with its lemma.
func align(t *tree.Tree, s *ud.Sentence, gold []*ud.Token) []*ud.Token {
	tokens, claimed := make([]*ud.Token, len(t.Nodes)), map[*ud.Token]bool{}
	for _, n := range t.Nodes {
		if !n.Added() && n.Mention == "" {
			tokens[n.Index], claimed[gold[n.Node]] = gold[n.Node], true
		}
	}
	for _, n := range t.Root.TopDown() {
		if tokens[n.Index] != nil || n.Silent() {
			continue
		}
		anchor := n.ByRole(role.Predicate)
		if anchor == nil {
			anchor = n.Parent
		}
		if anchor == nil || tokens[anchor.Index] == nil {
			continue
		}
		const farthest = 3
		nearest := farthest + 1
		for _, candidate := range s.Words {
			if claimed[candidate] || !sameWord(n, candidate) {
				continue
			}
			if d := distance(candidate, tokens[anchor.Index], nearest); d < nearest {
				tokens[n.Index], nearest = candidate, d
			}
		}
		claimed[tokens[n.Index]] = true
	}
	return tokens
}

func sameWord(n *tree.Node, t *ud.Token) bool {
	first, _, _ := strings.Cut(n.Lower(), " ")
	return first == t.Lower() || strings.EqualFold(first, t.Form) || n.Mention == tree.Relative && t.IsRelativePronoun()
}

// distance counts the edges between two words, up to limit.
func distance(a, b *ud.Token, limit int) int {
	for up := 0; a != nil && up < limit; a, up = a.Parent, up+1 {
		for other, down := b, 0; other != nil && up+down < limit; other, down = other.Parent, down+1 {
			if other == a {
				return up + down
			}
		}
	}
	return limit
}

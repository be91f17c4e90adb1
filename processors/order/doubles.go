package order

import (
	"slices"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
	"utter/schemas"
)

// flattenSayingLinksOnce lists a sentence's words. Where a phrase opens with the link of the phrase
// around it ("dass dass"), which only the finished order shows, the second becomes a gap.
func flattenSayingLinksOnce(nodes []*tree.Node, hasPack bool) []schemas.Word {
	isLink := func(n *tree.Node) bool {
		return n.Added() && !n.Silent() && n.Children == nil && n.Is(dep.Case, dep.Mark)
	}
	var doubles []*tree.Node
	for i := 1; hasPack && i < len(nodes); i++ {
		if before, n := nodes[i-1], nodes[i]; isLink(n) && isLink(before) && n.Lemma == wordlist.LastWord(before.Lemma) &&
			n.Under(before.Parent) {
			doubles = append(doubles, n)
		}
	}
	if doubles == nil {
		return tree.Flatten(nodes)
	}
	spoken := slices.DeleteFunc(nodes, func(n *tree.Node) bool { return slices.Contains(doubles, n) })
	words := tree.Flatten(append(spoken, doubles...))
	for i := len(spoken); i < len(words); i++ {
		words[i].Mention = string(tree.Gap)
	}
	return words
}

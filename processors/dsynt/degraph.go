package dsynt

import (
	"cmp"
	"errors"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/schemas"
)

func (g *graph) word(node, head int, role, marker string) schemas.Word {
	concept := g.Concepts[node]
	return schemas.Word{
		Node: node, Head: head, MovedFrom: schemas.None,
		Lemma: concept.Lemma, POS: g.pos[node], Feats: concept.Feats, Role: role, Marker: marker,
	}
}

// givenTree is the tree of an SR deep input.
func (g *graph) givenTree() ([]schemas.Word, error) {
	words := make([]schemas.Word, len(g.Concepts))
	for node, links := range g.in {
		switch {
		case len(links) > 1 || len(g.Links) >= len(g.Concepts):
			return nil, errors.New("an SR deep input must be a tree")
		case len(links) == 0:
			words[node] = g.word(node, schemas.None, tree.RoleRoot, "")
		default:
			words[node] = g.word(node, g.Links[links[0]].From, g.Links[links[0]].Role, "")
		}
	}
	return words, nil
}

// degraph builds the tree of the chosen arcs, with a copy for each other link.
func (g *graph) degraph(arcs []arc, chosen *state) []schemas.Word {
	words := make([]schemas.Word, len(g.Concepts), len(g.Links)+1)
	said := make([]bool, len(g.Links))
	for node, via := range chosen.via {
		if via == atTop {
			words[node] = g.word(node, schemas.None, tree.RoleRoot, "")
			continue
		}
		a := arcs[via]
		words[node] = g.word(node, a.head, a.label, "")
		if a.label != tree.RoleRelative {
			words[node].Marker, said[a.link] = g.Links[a.link].Marker, true
		}
	}
	for i, link := range g.Links {
		if said[i] {
			continue
		}
		mention := g.word(link.To, link.From, link.Role, link.Marker)
		if link.Role == "A1" && words[link.From].Role == tree.RoleModifier {
			mention = g.word(link.From, link.To, tree.RoleModifier, link.Marker)
		}
		mention.Mention = tree.Copy
		mention.Feats = mention.Feats.With("Front", "").With("Enclose", "").With("ClauseType", "")
		words = append(words, mention)
	}
	if len(words) == len(g.Concepts) {
		return words
	}
	t := tree.New(words)
	for _, mention := range t.Nodes[len(g.Concepts):] {
		if full := t.Nodes[mention.Node]; canExchange(full, mention) && comesFirst(mention, full) {
			grammar.Exchange(full, mention)
		}
	}
	return t.Words()
}

func canExchange(full, mention *tree.Node) bool {
	switch full.Role {
	case tree.RoleRoot, tree.RoleModifier, tree.RoleRelative:
		return false
	}
	return mention.Role != tree.RoleModifier && !mention.Under(full) && !full.Has("Front")
}

// comesFirst reports whether a is the better place for the full mention: the
// earlier one in the sentence, but not one where a verb wants a gap.
func comesFirst(a, b *tree.Node) bool {
	if understood(a) != understood(b) {
		return understood(b)
	}
	pathA, pathB := pathTo(a), pathTo(b)
	for i := 0; i < len(pathA) && i < len(pathB); i++ {
		if pathA[i] != pathB[i] {
			return cmp.Or(cmp.Compare(usualPlace(pathA[i]), usualPlace(pathB[i])), cmp.Compare(len(pathA), len(pathB))) < 0
		}
	}
	return false
}

// understood finds the subject of a clause that has no tense and hangs from another word.
func understood(n *tree.Node) bool {
	clause := n.Parent
	return isSubject(n) && !grammar.IsTensed(clause) && clause.Whole().Parent != nil
}

func isSubject(n *tree.Node) bool {
	if n.Parent.Feat("Voice") == "Pass" || n.Parent.ByRole("A1") == nil && n.Parent.Feat("Voice") == "" {
		return n.Role == "A2" && grammar.IsVerb(n.Parent)
	}
	return n.Role == "A1"
}

func pathTo(n *tree.Node) []*tree.Node {
	var path []*tree.Node
	for ; n.Parent != nil; n = n.Parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

func usualPlace(n *tree.Node) int {
	const circumstance = 5
	switch {
	case n.Has("Front"):
		return 0
	case isSubject(n), n.Role == "POSS":
		return 1
	case n.Role == "A2" && !grammar.IsClause(n):
		return 2
	case n.Role == "A3":
		return 3
	case grammar.IsArgument(n.Role):
		return 4
	case n.IsMember():
		return 1 + tree.MemberNumber(n.Role)
	}
	return circumstance + len(n.Parent.Children)
}

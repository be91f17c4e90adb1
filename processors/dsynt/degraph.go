package dsynt

import (
	"cmp"
	"errors"
	"slices"

	"utter/internal/formats/records"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/schemas"
)

func (g *graph) word(node, head int, label role.Role, marker string) schemas.Word {
	concept := g.Concepts[node]
	return schemas.Word{
		Node: node, Head: head, MovedFrom: schemas.None,
		Lemma: concept.Lemma, POS: string(g.pos[node]), Feats: concept.Feats, Role: string(label), Marker: marker,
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
			words[node] = g.word(node, schemas.None, role.Root, "")
		default:
			words[node] = g.word(node, g.Links[links[0]].From, roleOf(g.Links[links[0]]), "")
		}
	}
	return words, nil
}

// degraph builds the tree of the chosen arcs, with a copy for each other link.
func (g *graph) degraph(arcs []arc, chosen *state) []schemas.Word {
	words := records.NewWords(max(len(g.Links)+1, len(g.Concepts)))[:len(g.Concepts)]
	said, links := make([]bool, len(g.Links)), make([]int, len(g.Concepts), len(g.Links)+1)
	for node, via := range chosen.via {
		if via == atTop {
			words[node] = g.word(node, schemas.None, role.Root, "")
			continue
		}
		a := arcs[via]
		words[node], links[node] = g.word(node, a.head, a.label, ""), a.link
		if a.penalty >= unsayable {
			words[node].Feats = schemas.Feats(feat.Join(g.feats(node), feat.Set("").With(grammar.Unsayable, feat.Yes)))
		}
		if a.label != role.Relative {
			words[node].Marker, said[a.link] = g.Links[a.link].Marker, true
		}
	}
	for i, link := range g.Links {
		if said[i] {
			continue
		}
		mention := g.word(link.To, link.From, roleOf(link), link.Marker)
		if roleOf(link) == role.A1 && role.Role(words[link.From].Role) == role.Modifier {
			mention = g.word(link.From, link.To, role.Modifier, link.Marker)
		}
		mention.Mention = string(tree.Copy)
		mention.Feats = schemas.Feats(feat.Set(mention.Feats).Without(feat.Front, feat.Enclose, feat.ClauseType))
		words, links = append(words, mention), append(links, i)
	}
	if len(words) == len(g.Concepts) && !g.hasNotes() {
		return words
	}
	t := tree.Borrow(words)
	defer t.Return()
	g.note(t, links)
	for _, mention := range t.Nodes[len(g.Concepts):] {
		if full := t.Nodes[mention.Node]; canExchange(full, mention) && comesFirst(mention, full) {
			grammar.Exchange(full, mention)
		}
	}
	return t.Words()
}

func canExchange(full, mention *tree.Node) bool {
	switch full.Role {
	case role.Root, role.Modifier, role.Relative:
		return false
	}
	return mention.Role != role.Modifier && !mention.Under(full) && (!full.Has(feat.Front) || full.Role == role.Owner)
}

// comesFirst reports whether a is the better place for the full mention: the
// earlier one in the sentence, but not one where a verb wants a gap.
func comesFirst(a, b *tree.Node) bool {
	if outranks(a, b) != outranks(b, a) {
		return outranks(a, b)
	}
	if understood(a) != understood(b) {
		return understood(b)
	}
	pathA, pathB := pathTo(a), pathTo(b)
	for i := 0; i < len(pathA) && i < len(pathB); i++ {
		if pathA[i].Rank() > 0 && pathB[i].Rank() > 0 && pathA[i] != pathB[i] && !isSubject(pathB[i]) {
			return pathA[i].WrittenBefore(pathB[i]) || isSubject(pathA[i])
		}
		if pathA[i] != pathB[i] {
			return cmp.Or(cmp.Compare(usualPlace(pathA[i]), usualPlace(pathB[i])), cmp.Compare(len(pathA), len(pathB))) < 0
		}
	}
	return false
}

// outranks finds an argument and an owner that stands below it in its clause: "gave the team its first win".
func outranks(argument, owner *tree.Node) bool {
	if !argument.Role.IsArgument() || owner.Role != role.Owner || !owner.Under(argument.Parent) {
		return false
	}
	isController := func(n *tree.Node) bool { return grammar.Corefer(n, argument) }
	if understood(argument) && argument.Parent.Whole().Parent.Any(isController) {
		return false
	}
	for n := owner.Parent; n != argument.Parent; n = n.Parent {
		if n.Has(feat.Front) || n.Parent == argument.Parent && isSubject(n) && !grammar.IsClause(n) {
			return false
		}
	}
	return true
}

// understood finds the subject of a clause that has no tense and hangs from another word.
func understood(n *tree.Node) bool {
	clause := n.Parent
	return isSubject(n) && !grammar.IsTensed(clause) && clause.Whole().Parent != nil
}

func isSubject(n *tree.Node) bool {
	if n.Parent.Feat(feat.Voice) == feat.Pass || n.Parent.ByRole(role.A1) == nil && n.Parent.Feat(feat.Voice) == "" {
		return n.Role == role.A2 && grammar.IsVerb(n.Parent)
	}
	return n.Role == role.A1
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
	case n.Has(feat.Front) && n.Role != role.Owner, n.Pin(feat.Place) == feat.Start:
		return 0
	case isSubject(n), n.Role == role.Owner:
		return 1
	case n.Role == role.A2 && !grammar.IsClause(n):
		return 2
	case n.Role == role.A3:
		return 3
	case n.Role.IsArgument():
		return 4
	case n.IsMember():
		return 1 + n.Role.MemberNumber()
	}
	return circumstance + len(n.Parent.Children)
}

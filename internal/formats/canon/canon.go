// Package canon orders graphs and trees by what they say, so that the order of
// an input's nodes and the spelling of its ids cannot change a sentence.
package canon

import (
	"cmp"
	"slices"
	"strings"

	"utter/schemas"
)

// Graph orders a normalized graph. Top indexes the concepts, or is schemas.None.
func Graph(g *schemas.SemGraph) (src schemas.Source, top int) {
	n := len(g.Nodes)
	concepts, index := make([]schemas.Concept, n), make(map[string]int, n)
	for i, node := range g.Nodes {
		concepts[i] = schemas.Concept{ID: node.ID, Lemma: node.Lemma, POS: node.POS, Feats: schemas.NewFeats(node.Feats)}
		index[node.ID] = i
	}
	top, hasTop := index[g.Top]
	links, edges := make([]schemas.Link, len(g.Edges)), make([]edge, len(g.Edges))
	for i, e := range g.Edges {
		links[i] = schemas.Link{From: index[e.From], To: index[e.To], Role: e.Role, Marker: e.Marker}
		edges[i] = edge{links[i].From, links[i].To, hashText(hashText(0, e.Role), e.Marker)}
	}
	rank := ranks(n, edges, func(a, b int) int {
		if hasTop && (a == top) != (b == top) {
			return compareBool(b == top, a == top)
		}
		x, y := &concepts[a], &concepts[b]
		if c := strings.Compare(x.Lemma, y.Lemma); c != 0 {
			return c
		}
		return cmp.Or(strings.Compare(x.POS, y.POS), cmp.Compare(x.Feats, y.Feats))
	})
	src = schemas.Source{Concepts: make([]schemas.Concept, n), Links: links}
	for i, concept := range concepts {
		src.Concepts[rank[i]] = concept
	}
	for i, link := range links {
		links[i].From, links[i].To = rank[link.From], rank[link.To]
	}
	slices.SortFunc(links, func(a, b schemas.Link) int {
		return cmp.Or(a.From-b.From, a.To-b.To, strings.Compare(a.Role, b.Role), strings.Compare(a.Marker, b.Marker))
	})
	if !hasTop {
		return src, schemas.None
	}
	return src, rank[top]
}

// Tree returns a copy of an unordered tree in pre-order, with Head and MovedFrom
// remapped. Node is kept, and has no say in the order.
func Tree(words []schemas.Word) []schemas.Word {
	const dependent, moved = 1, 2
	n := len(words)
	edges := make([]edge, 0, n)
	for i := range words {
		if head := words[i].Head; head != schemas.None {
			edges = append(edges, edge{head, i, dependent})
		}
		if from := words[i].MovedFrom; from != schemas.None {
			edges = append(edges, edge{from, i, moved})
		}
	}
	rank := ranks(n, edges, func(a, b int) int { return compareWords(&words[a], &words[b]) })
	byRank := make([]int, n)
	for i, r := range rank {
		byRank[r] = i
	}
	// Lists of children, by rank; the list of the roots is at index 0.
	firstChild, nextSibling := slices.Repeat([]int{schemas.None}, n+1), make([]int, n)
	for _, i := range slices.Backward(byRank) {
		nextSibling[i], firstChild[words[i].Head+1] = firstChild[words[i].Head+1], i
	}
	out, place := make([]schemas.Word, 0, n), rank
	var visit func(head int)
	visit = func(head int) {
		for i := firstChild[head+1]; i != schemas.None; i = nextSibling[i] {
			place[i], out = len(out), append(out, words[i])
			visit(i)
		}
	}
	visit(schemas.None)
	for i := range out {
		if out[i].Head != schemas.None {
			out[i].Head = place[out[i].Head]
		}
		if out[i].MovedFrom != schemas.None {
			out[i].MovedFrom = place[out[i].MovedFrom]
		}
	}
	return out
}

func compareWords(a, b *schemas.Word) int {
	if c := strings.Compare(a.Lemma, b.Lemma); c != 0 {
		return c
	}
	return cmp.Or(
		cmp.Compare(a.POS, b.POS), cmp.Compare(a.Feats, b.Feats), cmp.Compare(a.Rel, b.Rel), cmp.Compare(a.Tag, b.Tag),
		cmp.Compare(a.Role, b.Role), cmp.Compare(a.Marker, b.Marker), cmp.Compare(a.Mention, b.Mention),
		cmp.Compare(a.Case, b.Case), cmp.Compare(a.VerbPosition, b.VerbPosition), cmp.Compare(a.Form, b.Form),
		cmp.Compare(a.Token, b.Token), a.TokenSpan-b.TokenSpan,
		compareBool(a.Guessed, b.Guessed), compareBool(a.NoSpaceAfter, b.NoSpaceAfter),
	)
}

func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

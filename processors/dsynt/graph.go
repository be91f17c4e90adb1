package dsynt

import (
	"slices"
	"strings"

	"utter/internal/languages/tree"
	"utter/schemas"
)

// graph is the canonical input with the links at each node and the tags as filled in.
type graph struct {
	schemas.Source
	top     int
	pos     []string
	in, out [][]int
}

func newGraph(source schemas.Source, top int) *graph {
	n := len(source.Concepts)
	g := &graph{Source: source, top: top, pos: make([]string, n), in: make([][]int, n), out: make([][]int, n)}
	for i, concept := range source.Concepts {
		g.pos[i] = concept.POS
	}
	for i, link := range source.Links {
		g.out[link.From] = append(g.out[link.From], i)
		g.in[link.To] = append(g.in[link.To], i)
	}
	// A member cannot head its own coordination.
	for steps := 0; g.top != schemas.None && steps < n; steps++ {
		at := slices.IndexFunc(g.in[g.top], func(i int) bool { return tree.MemberNumber(g.Links[i].Role) > 0 })
		if at < 0 {
			break
		}
		g.top = g.Links[g.in[g.top][at]].From
	}
	return g
}

func (g *graph) feat(node int, name string) string { return g.Concepts[node].Feats.Get(name) }

// plainRole drops a member's number.
func plainRole(role string) string {
	if tree.MemberNumber(role) > 0 {
		return "op"
	}
	return role
}

// roles lists the distinct roles of some links, sorted.
func (g *graph) roles(links []int) []string {
	roles := make([]string, len(links))
	for i, link := range links {
		roles[i] = plainRole(g.Links[link].Role)
	}
	slices.Sort(roles)
	return slices.Compact(roles)
}

func (g *graph) roleList(links []int) string { return strings.Join(g.roles(links), " ") }

// core is the first member of a coordination, or else the node itself.
func (g *graph) core(node int) int {
	for range len(g.Concepts) {
		at := slices.IndexFunc(g.out[node], func(i int) bool { return tree.MemberNumber(g.Links[i].Role) > 0 })
		if at < 0 {
			break
		}
		node = g.Links[g.out[node][at]].To
	}
	return node
}

func (g *graph) tensed(node int) bool {
	return g.feat(node, "Tense") != "" || g.feat(node, "Modal") != "" || g.feat(node, "Mood") != "" || g.feat(node, "Aspect") != ""
}

func (g *graph) verb(node int) bool { return g.pos[node] == "VERB" || g.pos[node] == "AUX" }

func (g *graph) clause(node int) bool {
	core := g.core(node)
	return g.verb(core) || g.tensed(core) || g.tensed(node)
}

// governor is the node whose phrase this one is a part of, or schemas.None. An
// A1 edge need not govern: it may come from a modifier or a relative clause, and
// does if the node itself describes another.
func (g *graph) governor(node, except int, describes bool) int {
	for _, i := range g.in[node] {
		link := g.Links[i]
		if link.From == except {
			continue
		}
		asSubject := !describes && g.clause(link.From) && g.feat(link.From, "Enclose") != "Comma" && (g.verb(node) || !g.tensed(node))
		if link.Role != "A1" || asSubject {
			return link.From
		}
	}
	return schemas.None
}

// climb finds the head of the relative clause that a link's source lies in:
// "want" for the link from "read" to "book" in "the book that I want to read".
func (g *graph) climb(link schemas.Link) int {
	const farthest = 6
	node := link.From
	for range farthest {
		above := g.governor(node, link.To, node == link.From && link.Role == "A1" && !g.clause(node))
		if above == schemas.None {
			break
		}
		node = above
	}
	return node
}

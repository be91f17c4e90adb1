package dsynt

import (
	"math"
	"slices"
	"strings"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

// graph is the canonical input with the links at each node and the tags as filled in.
type graph struct {
	schemas.Source
	top     int
	pos     []upos.Tag
	in, out [][]int
	// pins has those of each concept, and ranks the written place of each link. Most graphs need neither.
	pins  []feat.Set
	ranks []int
	// doubts are the tags whose runner-up was close.
	doubts []doubt
}

func newGraph(source schemas.Source, top int) *graph {
	n := len(source.Concepts)
	g := &graph{Source: source, top: top, pos: make([]upos.Tag, n), in: make([][]int, n), out: make([][]int, n)}
	for i, concept := range source.Concepts {
		g.pos[i] = upos.Tag(concept.POS)
	}
	// Most nodes have one link in and few out, and those lie in one block.
	const room = 4
	block := make([]int, room*n)
	for i := range n {
		g.in[i], g.out[i] = block[room*i:][:0:1], block[room*i+1:][:0:room-1]
	}
	for i, link := range source.Links {
		g.out[link.From] = append(g.out[link.From], i)
		g.in[link.To] = append(g.in[link.To], i)
	}
	// A member cannot head its own coordination.
	for steps := 0; g.top != schemas.None && steps < n; steps++ {
		at := slices.IndexFunc(g.in[g.top], g.joinsMember)
		if at < 0 {
			break
		}
		g.top = g.Links[g.in[g.top][at]].From
	}
	return g
}

func (g *graph) feats(node int) feat.Set { return feat.Set(g.Concepts[node].Feats) }

func (g *graph) feat(node int, name feat.Name) feat.Value { return g.feats(node).Get(name) }

func roleOf(link schemas.Link) role.Role { return role.Role(link.Role) }

func (g *graph) joinsMember(link int) bool { return roleOf(g.Links[link]).MemberNumber() > 0 }

// plainRole drops a member's number.
func plainRole(r role.Role) role.Role {
	if r.MemberNumber() > 0 {
		return role.Member
	}
	return r
}

// roles lists the distinct roles of some links, sorted. It is nil for none.
func (g *graph) roles(links []int) []role.Role {
	roles := slices.Grow([]role.Role(nil), len(links))
	for _, link := range links {
		roles = append(roles, plainRole(roleOf(g.Links[link])))
	}
	slices.Sort(roles)
	return slices.Compact(roles)
}

func (g *graph) roleList(links []int) string {
	var list []string
	for _, r := range g.roles(links) {
		list = append(list, string(r))
	}
	return strings.Join(list, " ")
}

// core is the first member of a coordination, or else the node itself.
func (g *graph) core(node int) int {
	for range len(g.Concepts) {
		first, lowest := schemas.None, math.MaxInt
		for _, i := range g.out[node] {
			if number := roleOf(g.Links[i]).MemberNumber(); number > 0 && number < lowest {
				first, lowest = g.Links[i].To, number
			}
		}
		if first == schemas.None {
			break
		}
		node = first
	}
	return node
}

func (g *graph) tensed(node int) bool {
	return g.feats(node).Has(feat.Tense, feat.Modal, feat.Mood, feat.Aspect, feat.VerbForm)
}

func (g *graph) verb(node int) bool { return g.pos[node] == upos.Verb || g.pos[node] == upos.Aux }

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
		asSubject := !describes && g.clause(link.From) && g.feat(link.From, feat.Enclose) != feat.Comma && (g.verb(node) || !g.tensed(node))
		if roleOf(link) != role.A1 || asSubject {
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
		above := g.governor(node, link.To, node == link.From && roleOf(link) == role.A1 && !g.clause(node))
		if above == schemas.None && node == link.From && roleOf(link) == role.Owner {
			// "the firm, whose shares fell,"
			heads := g.in[node]
			if len(heads) > 1 {
				heads = slices.DeleteFunc(slices.Clone(heads), func(i int) bool { return !g.clause(g.Links[i].From) })
			}
			if len(heads) == 1 {
				above = g.Links[heads[0]].From
			}
		}
		if above == schemas.None {
			break
		}
		node = above
	}
	return node
}

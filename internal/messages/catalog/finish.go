package catalog

import (
	"cmp"
	"strconv"

	"utter/internal/formats/graphs"
)

func (in *instance) isLoneCoordination() bool {
	return in.memberRole == memberRole && len(in.members) == 1
}

// standIn is the node itself, or the one member that a coordination is left with. It also gives a marker on the way there.
func (in *instance) standIn() (_ *instance, marker string) {
	// The bound ends a circle of coordinations, which the stages then refuse.
	for steps := 0; in.isLoneCoordination() && steps < graphs.MaxNodes; steps++ {
		in, marker = in.members[0].to, cmp.Or(in.members[0].marker, marker)
	}
	return in, marker
}

// finish numbers the members, and lets a coordination of one hand all that it has to that one.
func (f *filler) finish(top *instance) (filled Filled) {
	for _, in := range f.all {
		if member, _ := in.standIn(); member != in {
			member.below = append(member.below, in.below...)
			for name, value := range in.Feats {
				member.set(name, cmp.Or(member.Feats[name], value))
			}
		}
	}
	f.graph.Nodes, f.graph.Edges = make([]graphs.Node, 0, len(f.all)), make([]graphs.Edge, 0, f.edges)
	link := func(from *instance, role string, b branch) {
		to, marker := b.to.standIn()
		f.graph.Edges = append(f.graph.Edges, graphs.Edge{From: from.ID, To: to.ID, Role: role, Marker: cmp.Or(marker, b.marker)})
	}
	for _, in := range f.all {
		member, _ := in.standIn()
		for _, hole := range in.holes {
			if hole.Node = member.ID; member == in || hole.Part != Lemma {
				filled.Holes = append(filled.Holes, hole)
			}
		}
		if member != in {
			continue
		}
		f.graph.Nodes = append(f.graph.Nodes, in.Node)
		for i, b := range in.members {
			link(in, b.role+strconv.Itoa(i+1), b)
		}
		for _, b := range in.below {
			link(in, b.role, b)
		}
	}
	top, _ = top.standIn()
	f.graph.Top = top.ID
	filled.Graph = f.graph
	return filled
}

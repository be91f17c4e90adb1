package records

import (
	"maps"
	"slices"

	"utter/internal/formats/graphs"
)

// WithPins is a copy of a graph with pins added. An empty value takes one away.
func WithPins(g Graph, pins ...Pin) Graph {
	g.Nodes, g.Edges = slices.Clone(g.Nodes), slices.Clone(g.Edges)
	for _, pin := range pins {
		at := nodeOf(g, pin)
		switch {
		case at < 0:
		case pin.Name == PinMarker:
			mark(g, pin)
		case pin.Name == PinPOS:
			g.Nodes[at].POS = pin.Value
		default:
			feats := map[string]string{}
			maps.Copy(feats, g.Nodes[at].Feats)
			if feats[pin.Name] = pin.Value; pin.Value == "" {
				delete(feats, pin.Name)
			}
			g.Nodes[at].Feats = feats
		}
	}
	return g
}

// Stated is the value that a graph has where a pin would go, or "".
func Stated(g Graph, pin Pin) string {
	switch at := nodeOf(g, pin); {
	case at < 0:
		return ""
	case pin.Name == PinMarker:
		_, edge := edgeOf(g, pin)
		return edge.Marker
	case pin.Name == PinPOS:
		return g.Nodes[at].POS
	default:
		return g.Nodes[at].Feats[pin.Name]
	}
}

func nodeOf(g Graph, pin Pin) int {
	return slices.IndexFunc(g.Nodes, func(n graphs.Node) bool { return n.ID == pin.Node })
}

// edgeOf takes the first of parallel edges that has no marker, or else the first.
func edgeOf(g Graph, pin Pin) (at int, found graphs.Edge) {
	at = None
	for i, written := range g.Edges {
		edge, err := graphs.NormalizeEdge(written)
		if err == nil && edge.From == pin.From && edge.To == pin.Node && (at == None || found.Marker != "" && edge.Marker == "") {
			at, found = i, edge
		}
	}
	return at, found
}

func mark(g Graph, pin Pin) {
	at, found := edgeOf(g, pin)
	if at == None {
		return
	}
	// The edge keeps the direction in which it was written.
	if found.Marker = pin.Value; found.From != g.Edges[at].From {
		found.From, found.To, found.Role = found.To, found.From, found.Role+"-of"
	}
	g.Edges[at] = found
}

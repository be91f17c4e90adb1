package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"utter/internal/formats/graphs"
)

// lineOf finds the line of the part of a graph that blame picks, or else gives the graph's first.
func (o *jsonObject) lineOf(blame func(graph *jsonValue) *jsonValue) int {
	if o.lineAt(len(o.text)) > o.line {
		if graph, err := outlineJSON(o.text, 0); err == nil {
			return o.lineAt(cmp.Or(blame(graph), graph).Start)
		}
	}
	return o.line
}

// blameFault picks the node, edge or field that a fault of the graph names, or nil.
func blameFault(graph *jsonValue, fault string) *jsonValue {
	if strings.HasPrefix(fault, "the top is") {
		return graph.member("top")
	}
	for _, edge := range graph.member("edges").items() {
		if part := blameEdge(edge, fault); part != nil {
			return part
		}
	}
	seen := map[string]bool{}
	for _, node := range graph.member("nodes").items() {
		id := node.field("id")
		switch rest, isNamed := strings.CutPrefix(fault, fmt.Sprintf("node %.40q", id)); {
		case isNamed:
			return cmp.Or(blameField(node, rest), node)
		case id == "" && strings.HasSuffix(fault, "has no id"), seen[id] && fault == graphs.ErrIDUsedTwice(id).Error():
			return node
		}
		seen[id] = true
	}
	return nil
}

func blameEdge(written *jsonValue, fault string) *jsonValue {
	edge := edgeOf(written)
	switch {
	case strings.HasPrefix(fault, fmt.Sprintf("the edge from %.40q to %.40q", edge.From, edge.To)):
		if _, err := graphs.NormalizeEdge(edge); err != nil {
			return cmp.Or(written.member("role"), written)
		}
	case fault == graphs.ErrUndefined(edge.From).Error():
		return written.member("from")
	case fault == graphs.ErrUndefined(edge.To).Error():
		return written.member("to")
	case (edge.From == "" || edge.To == "") && strings.HasPrefix(fault, "an edge with"),
		edge.From == edge.To && strings.Contains(fault, "an edge to itself"):
		return written
	}
	return nil
}

func edgeOf(v *jsonValue) graphs.Edge {
	return graphs.Edge{From: v.field("from"), To: v.field("to"), Role: v.field("role"), Marker: v.field("marker")}
}

// blameField picks the grammeme or the pos of a node that a fault quotes.
func blameField(node *jsonValue, fault string) *jsonValue {
	for _, field := range append(slices.Clone(node.member("feats").items()), node.member("pos")) {
		if field != nil && (strings.Contains(fault, fmt.Sprintf("%q", field.name)) || strings.Contains(fault, fmt.Sprintf("%q", field.text))) {
			return field
		}
	}
	return nil
}

// blameType picks the first value under a path of field names that starts with a bracket or a quotation mark of the wrong kind.
// The decoder's path to a grammeme ends at its "feats".
func blameType(text []byte, v *jsonValue, path []string, opening byte) *jsonValue {
	if v == nil || len(path) == 0 && text[v.Start] == opening && !(opening == '{' && strings.EqualFold(v.name, "feats")) {
		return v
	}
	if len(path) > 0 && text[v.Start] == '{' {
		return blameType(text, v.member(path[0]), path[1:], opening)
	}
	for _, item := range v.children {
		if found := blameType(text, item, path, opening); found != nil {
			return found
		}
	}
	return nil
}

// Package values writes numbers, money, dates and their kin for a language and region, and
// turns a graph that has them into one of plain words and literals.
package values

import (
	"fmt"
	"slices"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/messages/phrases"
	"utter/internal/messages/spelling"
)

// Error is a value that cannot be said.
type Error struct {
	Node string
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("node %.40q: %v", e.Node, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// Write replaces the values of a graph or document, in the language of its Lang. The graph itself is not changed, and
// edges keep the direction that they are written in. A value keeps its node's id; sources maps that id, and those of
// the nodes added for the value, to it.
func Write(graph records.Graph, words *phrases.Reader) (written records.Graph, sources map[string]string, err error) {
	if !slices.ContainsFunc(graph.Nodes, IsValue) {
		return graph, nil, nil
	}
	w := newWriter(graph, words)
	for i, node := range graph.Nodes {
		if !IsValue(node) {
			continue
		}
		if err := w.write(i); err != nil {
			return records.Graph{}, nil, &Error{node.ID, err}
		}
	}
	return w.Graph, w.sources, nil
}

type writer struct {
	records.Graph
	*locale
	words   *phrases.Reader
	index   map[string]int
	sources map[string]string
	// forward has each edge in its plain forward form.
	forward []graphs.Edge
	// above lists the edges that reach a node, and below those that leave it.
	above, below map[string][]int
}

func newWriter(graph records.Graph, words *phrases.Reader) *writer {
	graph.Nodes, graph.Edges = slices.Clone(graph.Nodes), slices.Clone(graph.Edges)
	size := len(graph.Nodes)
	w := &writer{
		Graph: graph, words: words, index: make(map[string]int, size), sources: map[string]string{},
		forward: make([]graphs.Edge, len(graph.Edges)), above: make(map[string][]int, size), below: make(map[string][]int, size),
	}
	for i, node := range graph.Nodes {
		w.index[node.ID] = i
	}
	for i, written := range graph.Edges {
		if strings.HasPrefix(written.Role, "snt") {
			continue
		}
		// A bad edge is refused later.
		edge, _ := spelling.Forward(written)
		w.forward[i], w.above[edge.To], w.below[edge.From] = edge, append(w.above[edge.To], i), append(w.below[edge.From], i)
	}
	return w
}

func (w *writer) write(i int) (err error) {
	if w.locale == nil {
		if w.locale, err = localeOf(w.Lang); err != nil {
			return err
		}
	}
	s, others, err := specOf(w.Nodes[i])
	if err != nil {
		return err
	}
	id := w.Nodes[i].ID
	delete(others, string(feat.Literal))
	w.Nodes[i].Feats, w.Nodes[i].POS, w.sources[id] = others, "", id
	switch {
	case s.isMoment():
		return w.writeMomentNode(id, s)
	case s.ordinal:
		return w.writeOrdinal(id, s)
	}
	return w.writeQuantity(id, s)
}

// node is valid until the next one is added.
func (w *writer) node(id string) *graphs.Node { return &w.Nodes[w.index[id]] }

func (w *writer) feat(id string, name feat.Name) feat.Value {
	return feat.Value(w.node(id).Feats[string(name)])
}

// supply sets a grammeme unless the author has.
func (w *writer) supply(id string, name feat.Name, value feat.Value) {
	if w.feat(id, name) == "" {
		w.set(id, name, value)
	}
}

// set copies the grammemes, since the caller's graph shares them.
func (w *writer) set(id string, name feat.Name, value feat.Value) {
	w.node(id).Feats = spelling.With(w.node(id).Feats, name, value)
}

// add puts a new node under a part of a value.
func (w *writer) add(under string, r role.Role) string {
	id := under + " " + string(r)
	for _, taken := w.index[id]; taken; _, taken = w.index[id] {
		id += "'"
	}
	w.index[id], w.sources[id] = len(w.Nodes), w.sources[under]
	w.Nodes, w.Edges = append(w.Nodes, graphs.Node{ID: id}), append(w.Edges, graphs.Edge{From: under, To: id, Role: string(r)})
	return id
}

// whole is the coordination that a node is a member of, or else the node.
func (w *writer) whole(id string) string {
	for _, i := range w.above[id] {
		if _, defined := w.index[w.forward[i].From]; defined && role.Role(w.forward[i].Role).MemberNumber() > 0 {
			return w.forward[i].From
		}
	}
	return id
}

// described finds the edge by which a value is the mod of another node, or -1.
func (w *writer) described(id string) int {
	for _, i := range w.below[id] {
		edge := w.forward[i]
		if _, defined := w.index[edge.To]; defined && edge.Role == string(role.A1) && id != w.Top && w.feat(id, feat.Tense) == "" {
			return i
		}
	}
	return -1
}

// link is the preposition that the author pins before a value, or before the noun that it counts.
func (w *writer) link(id string) string {
	if i := w.described(id); i >= 0 {
		id = w.forward[i].To
	}
	for _, i := range w.above[w.whole(id)] {
		if marker := w.forward[i].Marker; marker != "" {
			return marker
		}
	}
	return ""
}

// Check reports why a value cannot be said in a language, wherever it stands.
func Check(node graphs.Node, lang string) error {
	l, err := localeOf(lang)
	if err != nil {
		return err
	}
	s, _, err := specOf(node)
	switch {
	case err != nil:
	case s.isMoment():
		_, _, err = l.moment(s, "")
	default:
		_, err = l.quantities(s, "")
	}
	return err
}

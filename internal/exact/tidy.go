package exact

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"utter/internal/control"
	"utter/internal/formats/records"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/messages/values"
	"utter/schemas"
)

// tidy takes out what an author would not have written, where the sentence stays the same and gains no warning:
// the word classes that the model finds itself, and what a value brings with it.
func (r *Reader) tidy(reached control.Reached) schemas.Graph {
	graph, text, warnings := reached.Graph, reached.Sentence.Text(), len(reached.Sentence.Warnings())
	keep := func(less schemas.Graph) (said control.Sentence, isKept bool) {
		said, err := r.realize(less)
		if isKept = err == nil && said.Text() == text && len(said.Warnings()) <= warnings && misread(said, reached.Sentence) == nil; isKept {
			graph = less
		}
		return said, isKept
	}
	var tags []schemas.Pin
	for _, n := range graph.Nodes {
		if tags = append(tags, schemas.Pin{Node: n.ID, Name: records.PinPOS}); values.IsMoment(n) {
			keep(asPlainTime(graph, n.ID))
		}
	}
	if said, isKept := keep(records.WithPins(graph, tags...)); !isKept && said.Tree != nil {
		needed := misread(said, reached.Sentence)
		for _, w := range said.Warnings() {
			needed = append(needed, w.Node)
		}
		keep(records.WithPins(graph, slices.DeleteFunc(tags, func(pin schemas.Pin) bool { return slices.Contains(needed, pin.Node) })...))
	}
	return reached.Sentence.InReadingOrder(graph)
}

// misread lists the nodes whose word class differs.
func misread(a, b control.Sentence) (ids []string) {
	classes := map[string]string{}
	for _, n := range b.Nodes {
		if !n.Added() && n.Mention == "" {
			classes[b.Concepts[n.Node].ID] = string(n.POS)
		}
	}
	for _, n := range a.Nodes {
		if !n.Added() && n.Mention == "" && classes[a.Concepts[n.Node].ID] != string(n.POS) {
			ids = append(ids, a.Concepts[n.Node].ID)
		}
	}
	return ids
}

// asPlainTime leaves a date's article and preposition to the value.
func asPlainTime(graph schemas.Graph, id string) schemas.Graph {
	graph = without(graph, id, feat.Definite)
	for i, e := range graph.Edges {
		if r := role.Role(e.Role); e.To == id && (r == role.Time || r == role.Adjunct) {
			graph.Edges[i].Role, graph.Edges[i].Marker = string(role.Time), ""
		}
	}
	return graph
}

// named gives each node the first letter of its lemma for an id, as is the custom in PENMAN.
func named(graph schemas.Graph) schemas.Graph {
	taken := map[string]int{}
	return renamed(graph, func(n schemas.Node) string {
		letter := "n"
		if first := []rune(strings.ToLower(n.Lemma + " "))[0]; first < unicode.MaxASCII && unicode.IsLetter(first) {
			letter = string(first)
		}
		if taken[letter]++; taken[letter] > 1 {
			return letter + strconv.Itoa(taken[letter])
		}
		return letter
	})
}

func renamed(graph schemas.Graph, name func(schemas.Node) string) schemas.Graph {
	ids := map[string]string{}
	graph.Nodes, graph.Edges = slices.Clone(graph.Nodes), slices.Clone(graph.Edges)
	for i, n := range graph.Nodes {
		ids[n.ID] = name(n)
		graph.Nodes[i].ID = ids[n.ID]
	}
	for i, e := range graph.Edges {
		graph.Edges[i].From, graph.Edges[i].To = ids[e.From], ids[e.To]
	}
	graph.Top = ids[graph.Top]
	return graph
}

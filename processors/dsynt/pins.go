package dsynt

import (
	"maps"
	"slices"
	"strconv"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// splitPins leaves the concepts the grammemes that the models know. The record keeps them as they were written.
func (g *graph) splitPins() {
	for node, concept := range g.Concepts {
		grammemes, pins := feat.Set(concept.Feats).Split()
		if pins == "" {
			continue
		}
		if g.pins == nil {
			g.Concepts = slices.Clone(g.Concepts) // The record has the same list.
		}
		g.Concepts[node].Feats = schemas.Feats(grammemes)
		g.setPins(node, pins)
	}
}

func (g *graph) setPins(node int, pins feat.Set) {
	if g.pins == nil {
		g.pins = make([]feat.Set, len(g.Concepts))
	}
	g.pins[node] = pins
}

func (g *graph) pinsOf(node int) feat.Set {
	if g.pins == nil {
		return ""
	}
	return g.pins[node]
}

// rankLinks finds each link's place among the input's edges, if some node has Order Written.
func (g *graph) rankLinks(in *schemas.SemGraph) {
	if !slices.ContainsFunc(g.pins, func(pins feat.Set) bool { return pins.Get(feat.Order) == feat.Written }) {
		return
	}
	ranks := make(map[schemas.Edge]int, len(in.Edges))
	for i, edge := range in.Edges {
		ranks[edge] = i + 1
	}
	g.ranks = make([]int, len(g.Links))
	for i, link := range g.Links {
		g.ranks[i] = ranks[edgeOf(g.Source, link)]
	}
}

func edgeOf(source schemas.Source, link schemas.Link) schemas.Edge {
	return schemas.Edge{From: source.Concepts[link.From].ID, To: source.Concepts[link.To].ID, Role: link.Role, Marker: link.Marker}
}

func (g *graph) hasNotes() bool { return g.pins != nil || g.top == schemas.None }

// note gives the full mentions their pins, and each word under Order Written the rank of its link.
func (g *graph) note(t *tree.Tree, links []int) {
	if !g.hasNotes() {
		return
	}
	isWritten := make([]bool, len(t.Nodes))
	for _, n := range t.Root.TopDown() {
		if n.Mention == "" {
			n.Pins = g.pinsOf(n.Node).With(grammar.Unsayable, n.Pin(grammar.Unsayable))
		}
		inherited := n.Parent != nil && isWritten[n.Parent.Index]
		isWritten[n.Index] = n.Pin(feat.Order) == feat.Written || inherited && !n.Pins.Has(feat.Order)
		if inherited && !n.IsMember() {
			n.SetPin(tree.Rank, feat.Value(strconv.Itoa(g.ranks[links[n.Index]])))
		}
	}
	var input []feat.Value
	if g.top == schemas.None {
		input = append(input, noTop)
	}
	for _, rank := range g.ranks {
		input = append(input, feat.Value(strconv.Itoa(rank)))
	}
	t.Root.SetPin(tree.Input, feat.List(input...))
}

const noTop feat.Value = "NoTop"

// InputOf is the graph that a later record's hypothesis came from, as far as that bears on a sentence.
func InputOf(forest *schemas.Forest, words []schemas.Word) *schemas.SemGraph {
	var input []feat.Value
	for i := range words {
		if word := tree.WordOf(&words[i]); word.Pins.Has(tree.Input) {
			input = word.Pins.Get(tree.Input).Items()
		}
	}
	// The canonical order starts with the top.
	graph := &schemas.SemGraph{Header: schemas.Header{Lang: forest.Lang, Dialect: forest.Dialect}, Top: forest.Concepts[0].ID}
	if len(input) > 0 && input[0] == noTop {
		graph.Top, input = "", input[1:]
	}
	for _, concept := range forest.Concepts {
		graph.Nodes = append(graph.Nodes, schemas.Node{
			ID: concept.ID, Lemma: concept.Lemma, POS: concept.POS, Feats: maps.Collect(concept.Feats.All()),
		})
	}
	ranks := map[schemas.Edge]int{}
	for i, link := range forest.Links {
		if graph.Edges = append(graph.Edges, edgeOf(forest.Source, link)); i < len(input) {
			ranks[graph.Edges[i]], _ = strconv.Atoi(string(input[i]))
		}
	}
	slices.SortStableFunc(graph.Edges, func(a, b schemas.Edge) int { return ranks[a] - ranks[b] })
	return graph
}

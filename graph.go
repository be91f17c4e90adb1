package utter

import (
	"maps"
	"strconv"

	"utter/internal/formats/records"
	"utter/schemas"
)

// A Graph says what to say: content words, and who does what to whom. Its
// fields are those of the JSON notation.
type (
	Graph = schemas.Graph
	// Node is one content word.
	Node = schemas.Node
	// Edge runs from a predicate to its argument.
	Edge = schemas.Edge
)

// Parse reads and checks one graph in PENMAN or JSON. To put data into a graph,
// use [Word] and [Literal], which need no quoting.
func Parse(text string) (Graph, error) {
	record, err := schemas.ParseGraph([]byte(text))
	if err != nil {
		return Graph{}, err
	}
	return record.Graph(), nil
}

// WithPins is a copy of a graph with the pins of a warning or a candidate added.
func WithPins(graph Graph, pins ...Pin) Graph { return records.WithPins(graph, pins...) }

// Phrase builds a graph in the shape that PENMAN has: a word with its grammemes
// and its links to other phrases. Its methods change it, and return it for
// chaining. Mistakes are reported when the graph is realized or published.
type Phrase struct {
	node  Node
	links []link
}

type link struct {
	role string
	to   *Phrase
}

// Word starts a phrase with a lemma, which will be inflected.
func Word(lemma string) *Phrase { return &Phrase{node: Node{Lemma: lemma}} }

// Literal starts a phrase with a text that is copied byte for byte, such as an order number.
func Literal(text string) *Phrase { return Word(text).With("Literal", "Yes") }

// With sets a grammeme, such as Tense to Past. The name "pos" sets the UD tag.
func (p *Phrase) With(name, value string) *Phrase {
	if name == "pos" {
		p.node.POS = value
		return p
	}
	if p.node.Feats == nil {
		p.node.Feats = map[string]string{}
	}
	p.node.Feats[name] = value
	return p
}

// Link adds an edge, with a role as PENMAN writes it: "A1", "mod", "AM.under" or
// "A2-of". A phrase that is linked twice is one node, and is said once in full.
func (p *Phrase) Link(role string, to *Phrase) *Phrase {
	p.links = append(p.links, link{role, to})
	return p
}

// Graph returns the graph that has this phrase as its top. Later changes to the
// phrases do not reach it.
func (p *Phrase) Graph() Graph {
	var graph Graph
	ids := map[*Phrase]string{}
	var add func(*Phrase) string
	add = func(phrase *Phrase) string {
		if phrase == nil || ids[phrase] != "" {
			return ids[phrase]
		}
		node := phrase.node
		node.ID, node.Feats = "n"+strconv.Itoa(len(ids)+1), maps.Clone(node.Feats)
		ids[phrase], graph.Nodes = node.ID, append(graph.Nodes, node)
		for _, link := range phrase.links {
			to := add(link.to)
			graph.Edges = append(graph.Edges, Edge{From: node.ID, To: to, Role: link.role})
		}
		return node.ID
	}
	graph.Top = add(p)
	return graph
}

// Package records has the record of every topic, and the order of the stages between them.
package records

import (
	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
)

// Header travels with a sentence through every topic.
type Header struct {
	// ID is the user's label. Two records may share one, or have none.
	ID string `json:"id"`
	// Origin names one act of publishing; duplicates share it.
	Origin  string           `json:"origin"`
	Lang    string           `json:"lang"`
	Dialect dialects.Dialect `json:"dialect"`
	// Models has one "stage=version" for each stage passed so far.
	Models []string `json:"models"`
}

// Meta makes every record type a Record.
func (h *Header) Meta() *Header { return h }

// Record is a pointer to the record of one topic: *SemGraph, *DSynt, *SSynt,
// *Tagged, *Ordered, *Surface, *Punctuated or *Sentence, or an *Event or a *Document.
type Record interface {
	Meta() *Header
}

// SemGraph is the record of the semgraph topic: a Graph with its header.
type SemGraph struct {
	Header
	Top   string        `json:"top"`
	Nodes []graphs.Node `json:"nodes"`
	Edges []graphs.Edge `json:"edges"`
}

// Record wraps the graph for the semgraph topic.
func (g Graph) Record() *SemGraph {
	return &SemGraph{
		Header: Header{ID: g.ID, Lang: g.Lang, Dialect: dialects.Graph},
		Top:    g.Top, Nodes: g.Nodes, Edges: g.Edges,
	}
}

// Graph is the record without its header's bookkeeping.
func (s *SemGraph) Graph() Graph {
	return Graph{ID: s.ID, Lang: s.Lang, Top: s.Top, Nodes: s.Nodes, Edges: s.Edges}
}

// MaxForestWords bounds the words of all hypotheses of a record, since two
// bytes on the wire decode to a whole Word.
const MaxForestWords = 250_000

// Forest is what the records between semgraph and sentences have in common:
// the input, and the hypotheses about its sentence, best first.
type Forest struct {
	Header
	Source
	Hypotheses []Hypothesis `json:"hypotheses"`
}

func (f *Forest) forest() *Forest { return f }

// ForestOf is the Forest that a record embeds, or nil.
func ForestOf(record Record) *Forest {
	if forested, ok := record.(interface{ forest() *Forest }); ok {
		return forested.forest()
	}
	return nil
}

// The records between the stages. Each fills more fields of Word.
type (
	// DSynt holds deep trees: content words only.
	DSynt struct{ Forest }
	// SSynt holds unordered surface trees, with function words.
	SSynt struct{ Forest }
	// Tagged holds surface trees with fine tags.
	Tagged struct{ Forest }
	// Ordered holds trees whose words stand in sentence order.
	Ordered struct{ Forest }
	// Surface holds ordered, inflected words.
	Surface struct{ Forest }
	// Punctuated holds finished words, with punctuation, casing and spacing.
	Punctuated struct{ Forest }
)

// Sentence is the record of the sentences topic.
type Sentence struct {
	Header
	Text   string   `json:"text"`
	Tokens []string `json:"tokens"`
	Score  float64  `json:"score"`
	// NBest lists the distinct candidates, best first; the first is Text.
	NBest []Candidate `json:"nbest"`
	// NBestPins has, for each candidate, the pins that would make it the first. It is nil with fewer than two.
	NBestPins [][]Pin `json:"nbest_pins,omitempty"`
	// Warnings name the guesses that could make Text wrong.
	Warnings []Warning `json:"warnings"`
	// Guessed lists the lemmas whose form or gender was in no lexicon.
	Guessed []string `json:"guessed"`
	// NodeIDs are the user's ids of the nodes that Word.Node counts.
	NodeIDs []string `json:"node_ids"`
	Words   []Word   `json:"words"`

	// Only a document or a catalog's message has the rest.

	// Message and CatalogVersion name what said an event.
	Message        string `json:"message,omitempty"`
	CatalogVersion string `json:"catalog_version,omitempty"`
	// Sentences are those that Text joins.
	Sentences []string `json:"sentences,omitempty"`
	Spans     []Span   `json:"spans,omitempty"`
}

// Candidate is one way to say a graph.
type Candidate struct {
	Text  string  `json:"text"`
	Score float64 `json:"score"`
}

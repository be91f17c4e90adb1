// Package document turns a graph of many sentences into a graph for each, and settles how each mentions what an earlier one said.
package document

import (
	"fmt"
	"slices"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/messages/mentions"
	"utter/internal/messages/phrases"
	"utter/internal/messages/spelling"
)

// The names that documents add to the format.
const (
	// Lemma is that of a document or a paragraph. Its sentences are SentenceRole and a number.
	Lemma        = graphs.DocumentLemma
	SentenceRole = graphs.SentenceRole
	// RefRole makes a node one mention of another, so that the mention can have grammemes of its own.
	RefRole = graphs.RefRole
	// PinName is the grammeme that pins a mention. On a shared node, it pins those of all later sentences.
	PinName = graphs.MentionName
)

// Form is how something is mentioned again.
type Form string

// The values of PinName.
const (
	Pronoun Form = "Pronoun"
	Short   Form = "Short"
	Full    Form = "Full"
)

// MaxNodes is the limit of a document. Each of its sentences has the limits of a graph.
const MaxNodes = graphs.MaxDocumentNodes

// ErrNodeLimit is the fault of a document over MaxNodes, as it is written or as it is said.
var ErrNodeLimit = graphs.ErrDocumentLimit

// SpellPin checks a value of PinName.
func SpellPin(given string) (string, error) {
	if value, ok := graphs.SpelledAs(given, []string{string(Pronoun), string(Short), string(Full)}); ok {
		return value, nil
	}
	return "", fmt.Errorf("%.40q is no value of %s, which takes Pronoun, Short, Full", given, PinName)
}

// Sentence is one graph of a document. The first stage checks and normalizes it, as it does any graph.
type Sentence struct {
	Graph records.Graph
	// Paragraph counts from 0.
	Paragraph int
	// Sources maps the id of a node that repeats another to that one's id. Any other node has its id in the document.
	Sources map[string]string
}

// Plan splits a document. Any other graph gives one sentence.
//
// The edges must run as they were written, with their "mod" and "-of", since that tells in which sentence a relative
// clause stands. The nodes that values has as keys are said again in full, and no pronoun is taken for them.
func Plan(graph records.Graph, values map[string]string, words *phrases.Reader) ([]Sentence, error) {
	if !slices.ContainsFunc(graph.Nodes, needsPlanning) && !slices.ContainsFunc(graph.Edges, graphs.IsRef) {
		return []Sentence{{Graph: graph}}, nil
	}
	model, err := mentions.Shipped()
	if err != nil {
		return nil, err
	}
	tops, err := outline(graph, values)
	if err != nil {
		return nil, err
	}
	p := planner{words: words, model: model, heads: map[string]int{}}
	sentences, size := make([]Sentence, len(tops)), 0
	for i, top := range tops {
		if sentences[i], err = p.plan(i, top, graph); err != nil {
			return nil, fmt.Errorf("sentence %d: %w", i+1, err)
		}
		if size += len(sentences[i].Graph.Nodes); size > MaxNodes {
			return nil, ErrNodeLimit
		}
	}
	return sentences, nil
}

var pinNames = []string{PinName}

func needsPlanning(n graphs.Node) bool {
	return graphs.HasDocumentLemma(n) || spelling.Has(n.Feats, pinNames)
}

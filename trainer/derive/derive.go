// Package derive turns a UD sentence into the inputs that the realizer reads,
// and keeps the links back to the sentence that training needs.
package derive

import (
	"utter/internal/formats/dialects"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// Input is a derived input with its links to the sentence.
type Input struct {
	Sentence *ud.Sentence
	// Record is a *schemas.SemGraph, or a *schemas.SSynt for the shallow dialect.
	Record schemas.Record
	// Token maps a node's id to its word. A node that stands for no word is missing.
	Token map[string]*ud.Token
	// Reentrant holds the edges that the sentence's own tree leaves out.
	Reentrant map[schemas.Edge]bool
}

// For derives the input of a dialect. For a graph, the sentence must be ud.Normalized.
func For(dialect schemas.Dialect, s *ud.Sentence, reading ud.Reading) *Input {
	if dialects.Of(dialect).OwnLabels {
		return graphInput(s, reading)
	}
	if !dialects.Of(dialect).WordsGiven && s.Deep != nil {
		return givenDeep(s)
	}
	rows := srRows(dialect, s, reading)
	return &Input{Sentence: s, Record: schemas.FromSR(rows.sentence(s), dialect), Token: rows.tokens()}
}

// Graph derives the graph that a user would have written. It fails only for a
// sentence that is over the limits of a graph.
func Graph(s *ud.Sentence, reading ud.Reading) (schemas.Graph, error) {
	graph, _ := graphInput(ud.Normalized(s, reading), reading).Record.(*schemas.SemGraph)
	_, err := graph.Normalize()
	return graph.Graph(), err
}

package utter

import (
	"context"

	"utter/internal/exact"
)

// Example is a line of text with a graph for it.
type Example struct {
	Text string `json:"text"`
	// Graph is a document if Text has several sentences.
	Graph Graph `json:"graph"`
	// Exact says that Graph gives Text back, up to the style of quotes, dashes and spaces.
	Exact bool `json:"exact"`
	// Gives is the text that Graph gives.
	Gives string `json:"gives"`
}

// ParseText finds a graph for each line of a text that is not blank. With no language it takes that of the Options.
// The first call for a language loads its parser.
func (r *Realizer) ParseText(ctx context.Context, lang, text string) ([]Example, error) {
	reader, err := exact.NewReader(r.pipeline, lang)
	if err != nil {
		return nil, err
	}
	lines, err := reader.Lines(ctx, text)
	var examples []Example
	for _, parsed := range lines {
		examples = append(examples, Example(parsed))
	}
	return examples, err
}

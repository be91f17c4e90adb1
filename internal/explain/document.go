package explain

import (
	"context"

	"utter/internal/formats/records"
	"utter/internal/messages"
	"utter/processors"
	"utter/schemas"
)

// Explain realizes an input. It gives up between two stages if the context has ended.
func Explain(ctx context.Context, pipeline *processors.Pipeline, in schemas.Record) (_ *Explanation, err error) {
	switch in.(type) {
	case *schemas.SemGraph, *records.Event:
		if in, err = pipeline.Step(records.PlanStage, in); err != nil {
			return nil, err
		}
	}
	document, isDocument := in.(*records.Document)
	if !isDocument {
		return explainSentence(ctx, pipeline, in)
	}
	for {
		e, err := explainDraft(ctx, pipeline, document)
		if err == nil || ctx.Err() != nil {
			return e, err
		}
		if document, err = messages.FallBack(document, err); err != nil {
			return nil, err
		}
	}
}

func explainDraft(ctx context.Context, pipeline *processors.Pipeline, document *records.Document) (*Explanation, error) {
	var each []*Explanation
	var said []*schemas.Sentence
	parts := document.Drafts[0].Parts
	for i, part := range parts {
		e, err := explainSentence(ctx, pipeline, part.Record)
		if err != nil {
			return nil, messages.InSentence(i, len(parts), err)
		}
		each, said = append(each, e), append(said, &schemas.Sentence{Text: e.Text, Score: e.Score, Warnings: e.Warnings})
	}
	whole := messages.Join(document, said)
	return &Explanation{
		ID: whole.ID, Lang: whole.Lang, Text: whole.Text, Score: whole.Score, Warnings: append([]schemas.Warning{}, whole.Warnings...),
		Message: whole.Message, CatalogVersion: whole.CatalogVersion, Faults: document.Faults, Sentences: each,
	}, nil
}

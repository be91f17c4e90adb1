package web

import (
	"cmp"
	"context"
	"strings"

	"utter/internal/explain"
	"utter/internal/formats/notation"
	"utter/internal/formats/records"
	"utter/internal/messages/catalog"
	"utter/schemas"
)

type graphRequest struct {
	Graph editorText `json:"graph"`
}

// graphAnswer has an explanation or faults.
type graphAnswer struct {
	Explanation *explain.Explanation `json:"explanation,omitempty"`
	Faults      []remark             `json:"faults,omitempty"`
	Doubts      []remark             `json:"doubts,omitempty"`
	// Warnings are those of the sentence, or those that --strict refused it for.
	Warnings []schemas.Warning `json:"warnings,omitempty"`
	Places   []place           `json:"places,omitempty"`
}

func (s *site) explainGraph(ctx context.Context, request graphRequest) (any, error) {
	graph, err := schemas.ParseGraph([]byte(request.Graph))
	if err != nil {
		return graphAnswer{Faults: []remark{remarkOf(err.Error())}}, nil
	}
	var answer graphAnswer
	answer.Places, answer.Doubts = outline(string(request.Graph))
	if answer.Explanation, err = explain.Explain(ctx, s.pipeline, graph); err != nil {
		answer.Faults, answer.Warnings = []remark{{lineOfFault(err.Error(), answer.Places), err.Error()}}, records.WarningsOf(err)
		return answer, ctx.Err()
	}
	answer.Warnings = answer.Explanation.Warnings
	return answer, nil
}

// draft is a graph as the body of a message, with the words that could become holes.
type draft struct {
	Lang   string  `json:"lang"`
	Penman string  `json:"penman"`
	Places []place `json:"places"`
}

func draftMessage(_ context.Context, request graphRequest) (any, error) {
	text := string(request.Graph)
	graph, err := schemas.ParseGraph([]byte(text))
	if err != nil {
		return nil, err
	}
	if notation.IsJSON(text) {
		var penman strings.Builder
		written := graph.Graph()
		written.Top = cmp.Or(written.Top, written.Nodes[0].ID) // A message always has one.
		if err := notation.WritePenman(&penman, written); err != nil {
			return nil, err
		}
		text = penman.String()
	}
	_, body, err := catalog.OfGraph(text)
	if err != nil {
		return nil, err
	}
	text = text[body.Start:body.End]
	places, _ := outline(text)
	return draft{graph.Lang, text, places}, nil
}

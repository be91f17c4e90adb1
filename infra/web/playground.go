package web

import (
	"context"
	_ "embed" // for the examples
	"net/http"
	"slices"
	"strings"

	"utter/internal/explain"
	"utter/schemas"
	"utter/topics"
)

// examplesText holds graphs with a blank line between them. Each has its title as its id.
//
//go:embed examples.txt
var examplesText string

type example struct {
	Title string `json:"title"`
	Lang  string `json:"lang"`
	Text  string `json:"text"`
}

func (s *site) explain(ctx context.Context, graph schemas.Record) (any, error) {
	return explain.Explain(ctx, s.pipeline, graph)
}

// setup gives the page the stages, and the examples in the languages that have a model.
func (s *site) setup(w http.ResponseWriter, _ *http.Request) {
	examples := []example{}
	for text := range strings.SplitSeq(strings.ReplaceAll(examplesText, "\r", ""), "\n\n") {
		graph, err := schemas.ParseGraph([]byte(text))
		if err != nil {
			writeJSON(w, http.StatusInternalServerError, refusal{Cause: "an example is broken: " + err.Error()})
			return
		}
		if slices.Contains(s.pipeline.Languages(), graph.Lang) {
			examples = append(examples, example{strings.ReplaceAll(graph.ID, "-", " "), graph.Lang, strings.TrimSpace(text) + "\n"})
		}
	}
	writeJSON(w, http.StatusOK, map[string]any{"stages": topics.StageNames(), "examples": examples})
}

package web

import (
	"context"
	"errors"
	"net/http"

	"utter/internal/exact"
)

type parsedLine struct {
	exact.Parsed
	Penman string `json:"penman"`
}

// parse answers plain text with a graph for each line.
func (s *site) parse(w http.ResponseWriter, r *http.Request) {
	body, refused := readBytes(w, r)
	var answer any
	if refused == nil {
		answer, refused = s.onWorker(r.Context(), func(ctx context.Context) (any, error) {
			return s.parseText(ctx, r.URL.Query().Get("lang"), string(body))
		})
	}
	reply(w, answer, refused)
}

func (s *site) parseText(ctx context.Context, lang, text string) (any, error) {
	reader, err := exact.NewReader(s.pipeline, lang)
	if err != nil {
		return nil, err
	}
	all, err := reader.Lines(ctx, text)
	if err == nil && all == nil {
		err = errors.New("there is no sentence in the text")
	}
	lines := make([]parsedLine, len(all))
	for i := 0; i < len(all) && err == nil; i++ {
		lines[i].Parsed = all[i]
		lines[i].Penman, err = all[i].Penman()
	}
	return map[string]any{"sentences": lines}, err
}

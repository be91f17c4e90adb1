package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"

	"utter/internal/formats/records"
	"utter/internal/languages/style"
	"utter/schemas"
)

// refusal is the answer to a request that gives no sentence.
type refusal struct {
	status int
	ID     string `json:"id,omitempty"`
	Cause  string `json:"error"`
	// Line is where in the body the fault lies, if the graph could not be read.
	Line int `json:"line,omitempty"`
	// Warnings are those that it was refused for.
	Warnings []schemas.Warning `json:"warnings,omitempty"`
}

// work makes the answer to a graph. It must end soon after the context does.
type work func(context.Context, schemas.Record) (any, error)

// parser reads a request's body.
type parser func(body []byte) (schemas.Record, error)

func parseGraph(body []byte) (schemas.Record, error) { return schemas.ParseGraph(body) }
func parseEvent(body []byte) (schemas.Record, error) { return records.NewEvent(body) }

// route serves requests that hold one graph or event.
func (s *site) route(parse parser, do work) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var answer any
		graph, refused := readBody(w, r, parse)
		if refused == nil {
			answer, refused = s.run(r.Context(), do, graph)
		}
		reply(w, answer, refused)
	}
}

func reply(w http.ResponseWriter, answer any, refused *refusal) {
	if refused != nil {
		writeJSON(w, refused.status, refused)
		return
	}
	writeJSON(w, http.StatusOK, answer)
}

func (s *site) run(ctx context.Context, do work, graph schemas.Record) (any, *refusal) {
	answer, refused := s.onWorker(ctx, func(ctx context.Context) (any, error) { return do(ctx, graph) })
	if refused != nil {
		refused.ID = graph.Meta().ID
	}
	return answer, refused
}

// onWorker waits for a worker. The time-out bounds both the wait and the work.
func (s *site) onWorker(ctx context.Context, do func(context.Context) (any, error)) (answer any, _ *refusal) {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	var err error
	select {
	case s.busy <- struct{}{}:
		defer func() { <-s.busy }()
		if answer, err = do(ctx); err == nil {
			return answer, nil
		}
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		cause := fmt.Sprintf("there was no sentence after %v; the server is busy", s.timeout)
		return nil, &refusal{status: http.StatusServiceUnavailable, Cause: cause}
	}
	return nil, &refusal{status: http.StatusUnprocessableEntity, Cause: err.Error(), Warnings: records.WarningsOf(err)}
}

func readBytes(w http.ResponseWriter, r *http.Request) ([]byte, *refusal) {
	if refused := checkRequest(w, r); refused != nil {
		return nil, refused
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, schemas.MaxRecordBytes))
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		return nil, &refusal{status: http.StatusRequestEntityTooLarge, Cause: "the body is over the limit of 1 MiB"}
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, &refusal{status: http.StatusRequestTimeout, Cause: "the body took too long to arrive"}
	case err != nil:
		return nil, &refusal{status: http.StatusBadRequest, Cause: "cannot read the body: " + err.Error()}
	}
	return body, nil
}

// readBody tells the notation by the body alone, since curl labels any body a form.
func readBody(w http.ResponseWriter, r *http.Request, parse parser) (schemas.Record, *refusal) {
	body, refused := readBytes(w, r)
	if refused != nil {
		return nil, refused
	}
	graph, err := parse(body)
	if err != nil {
		refused := &refusal{status: http.StatusBadRequest, Cause: err.Error()}
		_, _ = fmt.Sscanf(refused.Cause, "line %d:", &refused.Line) // Not every fault has a line.
		return nil, refused
	}
	graph.Meta().Lang = style.Within(graph.Meta().Lang, r.URL.Query().Get("lang"))
	return graph, nil
}

func checkRequest(w http.ResponseWriter, r *http.Request) *refusal {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return &refusal{status: http.StatusMethodNotAllowed,
			Cause: "use POST, with one JSON or PENMAN graph, one event, or the text to parse as the body"}
	}
	for name := range r.URL.Query() {
		if name != "lang" {
			return &refusal{status: http.StatusBadRequest, Cause: fmt.Sprintf("unknown parameter %.40q; the only one is lang", name)}
		}
	}
	encoding := r.Header.Get("Content-Encoding")
	if encoding != "" && encoding != "identity" || strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		const cause = "send the graph itself as the body, not compressed and not as a form"
		return &refusal{status: http.StatusUnsupportedMediaType, Cause: cause}
	}
	return nil
}

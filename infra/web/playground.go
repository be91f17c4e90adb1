package web

import (
	"bytes"
	"context"
	"crypto/rand"
	_ "embed" // for the page and its examples
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"utter/schemas"
	"utter/topics"
)

var (
	//go:embed index.html
	indexPage []byte
	// examplesText holds graphs with a blank line between them. Each has its title as its id.
	//
	//go:embed examples/graphs.txt
	examplesText string
	//go:embed examples/catalog.penman
	exampleCatalog string
	//go:embed examples/events.jsonl
	exampleEvents string
)

// addPlayground adds the page and its own routes, which may change with it.
func (s *site) addPlayground(mux *http.ServeMux) {
	mux.HandleFunc("GET /{$}", servePage)
	mux.Handle("GET /static/{file}", http.FileServerFS(static))
	mux.HandleFunc("GET /playground/setup", s.setup)
	mux.Handle("/playground/graph", pageRoute(s, s.explainGraph))
	mux.Handle("/playground/catalog", pageRoute(s, s.sayEvents))
	mux.Handle("/playground/pins", pageRoute(s, s.writePins))
	mux.Handle("/playground/draft", pageRoute(s, draftMessage))
}

// servePage admits one style element, which the editor makes, by a nonce.
func servePage(w http.ResponseWriter, _ *http.Request) {
	nonce := rand.Text()
	w.Header().Set("Content-Security-Policy", policy+"; style-src 'self' 'nonce-"+nonce+"'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
	_, _ = w.Write(bytes.Replace(indexPage, []byte("{{nonce}}"), []byte(nonce), 1)) // It fails only if the client has gone.
}

// pageRoute serves requests that hold one JSON object, within the bounds of any other request.
func pageRoute[Request any](s *site, do func(context.Context, Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request Request
		var answer any
		body, refused := readBytes(w, r)
		if refused == nil && json.Unmarshal(body, &request) != nil {
			refused = &refusal{status: http.StatusBadRequest, Cause: "the body is not the JSON object that the playground sends"}
		}
		if refused == nil {
			answer, refused = s.onWorker(r.Context(), func(ctx context.Context) (any, error) { return do(ctx, request) })
		}
		reply(w, answer, refused)
	}
}

// editorText has the line ends of an editor and no byte-order mark, so that all readers count its bytes alike.
type editorText string

func (t *editorText) UnmarshalText(text []byte) error {
	*t = editorText(withLF(strings.TrimLeft(string(text), "\ufeff")))
	return nil
}

var withLF = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace

type example struct {
	Title string `json:"title"`
	Lang  string `json:"lang"`
	Text  string `json:"text"`
}

// setup gives the page the stages, the languages that have a model, and the examples in those.
func (s *site) setup(w http.ResponseWriter, _ *http.Request) {
	examples := []example{}
	for text := range strings.SplitSeq(withLF(examplesText), "\n\n") {
		graph, err := schemas.ParseGraph([]byte(text))
		if err != nil {
			writeJSON(w, http.StatusInternalServerError, refusal{Cause: "an example is broken: " + err.Error()})
			return
		}
		if slices.Contains(s.pipeline.Languages(), graph.Lang) {
			examples = append(examples, example{strings.ReplaceAll(graph.ID, "-", " "), graph.Lang, strings.TrimSpace(text) + "\n"})
		}
	}
	writeJSON(w, http.StatusOK, map[string]any{
		"stages": topics.StageNames(), "languages": s.pipeline.Languages(),
		"examples": examples, "catalog": withLF(exampleCatalog), "events": withLF(exampleEvents),
	})
}

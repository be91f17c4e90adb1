// Package web serves the HTTP API and the playground. Both realize in process,
// with the models that the services use.
package web

import (
	"embed"
	"encoding/json"
	"net/http"
	"time"

	"utter/processors"
)

// timeout bounds the wait for a worker and the work. It lies below the server's
// write time-out, so that the client still gets an answer.
const timeout = 20 * time.Second

// policy lets the page load nothing but its own files, run no inline script, and make no markup of a string.
const policy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

//go:embed static
var static embed.FS

type site struct {
	pipeline *processors.Pipeline
	timeout  time.Duration
	// busy holds one token for each graph that is being worked on.
	busy chan struct{}
}

// NewHandler serves /v1/realize, /v1/messages, /v1/parse and the playground, and works on at most
// so many graphs at once. The playground's live view reads /metrics and /readyz of the same server.
func NewHandler(pipeline *processors.Pipeline, workers int) http.Handler {
	return (&site{pipeline: pipeline, timeout: timeout, busy: make(chan struct{}, max(workers, 1))}).handler()
}

func (s *site) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/v1/realize", s.route(parseGraph, s.realize))
	mux.Handle("/v1/messages", s.route(parseEvent, s.realize))
	mux.HandleFunc("/v1/parse", s.parse)
	mux.HandleFunc("/v1/", func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, http.StatusNotFound, refusal{Cause: "there is no such route; use POST /v1/realize, /v1/messages or /v1/parse"})
	})
	s.addPlayground(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		mux.ServeHTTP(w, r)
	})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It fails only if the client has gone.
}

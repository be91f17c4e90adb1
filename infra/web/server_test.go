package web

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"utter/infra"
	"utter/processors"
	"utter/topics"
)

// testServer is the server of "utter up", which can be made to hang, and be restarted.
type testServer struct {
	*httptest.Server
	metrics *infra.Metrics
	// client is what /readyz tells of, if it is set.
	client atomic.Pointer[topics.Client]
	hangs  atomic.Bool
}

func startServer(t *testing.T, pipeline *processors.Pipeline) *testServer {
	s := &testServer{metrics: infra.NewMetrics(topics.StageNames()...)}
	mux := infra.NewMux(s.metrics, func() error {
		if client := s.client.Load(); client != nil {
			return client.Ready()
		}
		return nil
	})
	mux.Handle("/", NewHandler(pipeline, 2))
	mux.HandleFunc("POST /v1/parse", parseKnownSentences)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !s.hangs.Load() {
			mux.ServeHTTP(w, r)
			return
		}
		_, _ = io.Copy(io.Discard, r.Body) // Only then does the server notice that the connection ends.
		<-r.Context().Done()
	}))
	t.Cleanup(s.stop)
	return s
}

func (s *testServer) stop() {
	_ = s.Config.Close()
	s.Close()
}

func (s *testServer) startAgain() error {
	listener, err := net.Listen("tcp", s.Listener.Addr().String())
	if err == nil {
		s.hangs.Store(false)
		s.Server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: s.Config.Handler}}
		s.Start()
	}
	return err
}

// parseKnownSentences stands in for the parser, with the sentences that the tests type.
func parseKnownSentences(w http.ResponseWriter, r *http.Request) {
	text, _ := io.ReadAll(r.Body)
	var sentences []object
	for _, known := range [][3]string{
		{"We shipped 2 cables.", "We shipped 2 cables.", "(s / ship :Tense Past\n   :A1 (w / we)\n   :A2 (c / cable :mod 2))"},
		{"Them dogs barked.", "The dogs barked.", "(b / bark :Tense Past\n   :A1 (d / dog :Number Plur :Definite Def))"},
	} {
		if typed, gives := known[0], known[1]; strings.Contains(string(text), typed) && r.URL.Query().Get("lang") == "en" {
			penman := "# ::snt " + typed + "\n" + known[2] + "\n"
			sentences = append(sentences, object{"text": typed, "penman": penman, "exact": typed == gives, "gives": gives})
		}
	}
	if sentences == nil {
		writeJSON(w, http.StatusBadRequest, refusal{Cause: "there is no sentence"})
		return
	}
	writeJSON(w, http.StatusOK, object{"sentences": sentences})
}

package web

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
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

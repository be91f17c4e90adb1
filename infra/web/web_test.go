package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"utter/processors"
	"utter/schemas"
)

const (
	barkPenman = "# ::id s1\n(b / bark :Tense Past :A1 (d / dog :Definite Def))"
	barkJSON   = `{"id": "s1", "top": "b", "edges": [{"from": "b", "to": "d", "role": "A1"}], "nodes": [
		{"id": "b", "lemma": "bark", "feats": {"Tense": "Past"}}, {"id": "d", "lemma": "dog", "feats": {"Definite": "Def"}}]}`
)

func newPipeline(t *testing.T) *processors.Pipeline {
	t.Helper()
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return pipeline
}

func post(target, body string) *http.Request {
	return httptest.NewRequest(http.MethodPost, target, strings.NewReader(body))
}

func postJSON(t *testing.T, target string, request object) *http.Request {
	t.Helper()
	body, err := json.Marshal(request)
	if err != nil {
		t.Fatal(err)
	}
	return post(target, string(body))
}

func expect(t *testing.T, handler http.Handler, request *http.Request, status int, part string) string {
	t.Helper()
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, request)
	body := w.Body.String()
	if w.Code != status || !strings.Contains(body, part) {
		t.Errorf("%s %s: got %d %.300s, want %d with %s", request.Method, request.URL, w.Code, body, status, part)
	}
	if !json.Valid(w.Body.Bytes()) || w.Header().Get("Content-Type") != "application/json" ||
		w.Header().Get("X-Content-Type-Options") != "nosniff" {
		t.Errorf("%s %s: the answer is not plainly JSON: %v", request.Method, request.URL, w.Header())
	}
	return body
}

func TestBothNotationsGiveOneAnswer(t *testing.T) {
	handler := NewHandler(newPipeline(t), 1)
	const want = `{"id":"s1","text":"The dog barked.","tokens":["The","dog","barked","."],"score":`
	fromPenman := expect(t, handler, post("/v1/realize", barkPenman), 200, want)
	if fromPenman != expect(t, handler, post("/v1/realize", "\ufeff"+barkJSON), 200, want) {
		t.Error("the answers differ")
	}
	expect(t, handler, post("/v1/realize?lang=xx", "# ::lang en\n"+barkPenman), 200, want)
}

func TestWarningsAreAnsweredOrRefused(t *testing.T) {
	const guessed, warning = "(z / zorch :Tense Past :A1 (w / we))", `"warnings":[{"node":"z","code":"form"`
	expect(t, NewHandler(newPipeline(t), 1), post("/v1/realize", barkPenman), 200, `"warnings":[]`)
	expect(t, NewHandler(newPipeline(t), 1), post("/v1/realize", guessed), 200, warning)
	strict, err := processors.NewPipeline(processors.Config{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, NewHandler(strict, 1), post("/v1/realize", guessed), 422, warning)
}

func TestParseAnswersWithAGraphForEachLine(t *testing.T) {
	handler := NewHandler(newPipeline(t), 1)
	body := expect(t, handler, post("/v1/parse?lang=de", "Das Paket kommt.\n\nWir warten."), 200, `"exact":true,"gives":"Wir warten."`)
	var answer struct{ Sentences []parsedLine }
	if err := json.Unmarshal([]byte(body), &answer); err != nil || len(answer.Sentences) != 2 {
		t.Fatal(body, err)
	}
	graph, _ := json.Marshal(answer.Sentences[0].Graph)
	for _, text := range []string{string(graph), answer.Sentences[0].Penman} {
		expect(t, handler, post("/v1/realize", text), 200, `"text":"Das Paket kommt."`)
	}
	expect(t, handler, post("/v1/parse", " \n"), 422, "no sentence")
	expect(t, handler, post("/v1/parse?lang=xx", "Hello."), 422, "no model")
	expect(t, handler, httptest.NewRequest(http.MethodGet, "/v1/parse", nil), 405, "use POST")
}

func TestRefusals(t *testing.T) {
	handler := NewHandler(newPipeline(t), 1)
	with := func(name, value string) *http.Request {
		request := post("/v1/realize", barkPenman)
		request.Header.Set(name, value)
		return request
	}
	for _, c := range []struct {
		request *http.Request
		status  int
		part    string
	}{
		{post("/v1/realize", ""), 400, "there is no graph"},
		{post("/v1/realize", "(s / see\n :Tense Pats)"), 400, `"line":2`},
		{post("/v1/realize", `{"nodes": [{"id": "a", "lema": "dog"}]}`), 400, "lema"},
		{post("/v1/realize", "(d / dog)\n\n(c / cat)"), 400, "a second graph"},
		{post("/v1/realize", "(c / caf\xe9)"), 400, "not UTF-8"},
		{post("/v1/realize?nbest=3", barkPenman), 400, "nbest"},
		{post("/v1/realise", barkPenman), 404, "POST /v1/realize"},
		{httptest.NewRequest(http.MethodGet, "/v1/realize", nil), 405, "use POST"},
		{httptest.NewRequest(http.MethodPost, "/v1/realize", iotest.ErrReader(os.ErrDeadlineExceeded)), 408, "too long"},
		{httptest.NewRequest(http.MethodPost, "/v1/realize", iotest.ErrReader(io.ErrUnexpectedEOF)), 400, "cannot read"},
		{post("/v1/realize", barkPenman+strings.Repeat(" ", schemas.MaxRecordBytes)), 413, "1 MiB"},
		{with("Content-Encoding", "gzip"), 415, "compressed"},
		{with("Content-Type", "multipart/form-data; boundary=x"), 415, "form"},
		{post("/v1/realize?lang=xx", barkPenman), 422, `{"id":"s1","error":"there is no model for the language`},
	} {
		expect(t, handler, c.request, c.status, c.part)
	}
	expect(t, handler, post("/v1/realize", barkPenman), 200, "The dog barked.")
}

func TestBusyServerSaysSo(t *testing.T) {
	s := &site{pipeline: newPipeline(t), timeout: time.Millisecond, busy: make(chan struct{}, 1)}
	s.busy <- struct{}{}
	expect(t, s.handler(), post("/v1/realize", barkPenman), 503, "busy")
}

func TestNoWorkIsDoneForAClientThatHasLeft(t *testing.T) {
	s := &site{pipeline: newPipeline(t), timeout: time.Hour, busy: make(chan struct{}, 1)}
	explain := func(ctx context.Context, _ schemas.Record) (any, error) {
		return s.explainGraph(ctx, graphRequest{barkPenman})
	}
	say := func(ctx context.Context, _ schemas.Record) (any, error) {
		return s.sayEvents(ctx, catalogRequest{Catalog: bark, Events: "{}"})
	}
	for name, do := range map[string]work{"realize": s.realize, "explain": explain, "say": say} {
		ctx, leave := context.WithCancel(t.Context())
		var err error
		s.route(parseGraph, func(ctx context.Context, graph schemas.Record) (answer any, _ error) {
			leave()
			answer, err = do(ctx, graph)
			return answer, err
		})(httptest.NewRecorder(), post("/", barkPenman).WithContext(ctx))
		if !errors.Is(err, context.Canceled) || len(s.busy) > 0 {
			t.Errorf("%s ended with %v, and %d workers are busy", name, err, len(s.busy))
		}
	}
}

func TestEveryExampleIsExplained(t *testing.T) {
	pipeline := newPipeline(t)
	handler := NewHandler(pipeline, 1)
	var setup struct{ Examples []example }
	answer := expect(t, handler, httptest.NewRequest(http.MethodGet, "/playground/setup", nil), 200, "rerank")
	if err := json.Unmarshal([]byte(answer), &setup); err != nil {
		t.Fatal(err)
	}
	count := map[string]int{}
	for _, e := range setup.Examples {
		count[e.Lang]++
		expect(t, handler, postJSON(t, "/playground/graph", object{"graph": e.Text}), 200, `"stages"`)
	}
	for _, lang := range pipeline.Languages() {
		if count[lang] == 0 {
			t.Errorf("there is no example in %s", lang)
		}
	}
}

func TestEventsAndDocuments(t *testing.T) {
	pipeline, err := processors.NewPipeline(processors.Config{Messages: "../../examples/orders"})
	if err != nil {
		t.Fatal(err)
	}
	handler := NewHandler(pipeline, 1)
	const placed = `{"order": "A-1", "kind": "placed"}`
	expect(t, handler, post("/v1/messages", placed), 200, `{"id":"A-1","text":"We have received your order A-1."`)
	expect(t, handler, post("/v1/messages?lang=fr", placed), 200, `"sentences":["Nous avons reçu votre commande A-1."]`)
	expect(t, handler, post("/v1/messages", barkPenman), 400, "not one JSON object")
	expect(t, handler, post("/v1/messages", "{}"), 422, "no message fits")
	expect(t, NewHandler(newPipeline(t), 1), post("/v1/messages", placed), 422, "--messages")

	const document = `(m / multi-sentence :snt1 (h / hello) :snt2 (n / "0.042" :Format Percent))`
	expect(t, handler, post("/v1/realize", document), 200, `"sentences":["Hello.","4.2%."]`)
	expect(t, handler, postJSON(t, "/playground/graph", object{"graph": document}), 200, `"sentences":[{"id":"","lang":"en","text":"Hello."`)
}

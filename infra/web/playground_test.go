package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"utter/internal/control"
	"utter/internal/explain"
	"utter/internal/formats/graphs"
	"utter/processors"
	"utter/schemas"
)

func ask[Answer any](t *testing.T, handler http.Handler, route string, request object) (answer Answer) {
	t.Helper()
	if err := json.Unmarshal([]byte(expect(t, handler, postJSON(t, "/playground/"+route, request), 200, "")), &answer); err != nil {
		t.Fatal(err)
	}
	return answer
}

func get(handler http.Handler, target string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, target, nil))
	return w
}

func alternativesOf(e *explain.Explanation) []explain.Alternative {
	all := e.Alternatives
	for _, sentence := range e.Sentences {
		all = append(all, sentence.Alternatives...)
	}
	return all
}

func TestPinsGiveTheirAlternativeAndEndTheirWarning(t *testing.T) {
	handler, tried := NewHandler(newPipeline(t), 1), 0
	for _, graph := range append(strings.Split(withLF(examplesText), "\n\n"), courier, guessedJSON,
		`(s / ship :Tense Past :A1 (w / we) :A2 (c / cable :mod 2) :TMP (d / "2027-05-01" :Format Date) :AM "Anna")`,
		`(m / multi-sentence :snt1 (a / arrive :Tense Past :A1 (c / courier :Definite Ind))
			:snt2 (s / say :Tense Past :A1 c :A2 (l / leave :Tense Past :A1 (p / parcel :Definite Def) :AM c)))`,
	) {
		with := func(pins []schemas.Pin) graphAnswer {
			tried++
			pinned := ask[struct{ Text string }](t, handler, "pins", object{"text": graph, "pins": pins})
			return ask[graphAnswer](t, handler, "graph", object{"graph": pinned.Text})
		}
		before := ask[graphAnswer](t, handler, "graph", object{"graph": graph})
		for _, other := range alternativesOf(before.Explanation) {
			if after := with(other.Pins); after.Explanation == nil || !strings.Contains(after.Explanation.Text, other.Text) {
				t.Errorf("%v do not give %q: %+v", other.Pins, other.Text, after)
			}
		}
		for _, warning := range before.Warnings {
			if after := with(warning.Pins); after.Explanation == nil || len(after.Warnings) >= len(before.Warnings) {
				t.Errorf("%v is not settled: %+v", warning, after)
			}
		}
	}
	if tried < 10 {
		t.Errorf("only %d lists of pins were tried", tried)
	}
}

func TestPinsThatCannotBeWrittenAreRefused(t *testing.T) {
	handler := NewHandler(newPipeline(t), 1)
	pin := func(node, name, value string) []schemas.Pin {
		return []schemas.Pin{{Node: node, Name: name, Value: value}}
	}
	for cause, request := range map[string]object{
		"no place":             {"text": bark, "pins": pin("x", "Front", "Yes")},
		"graph has no place":   {"text": barkJSON, "pins": pin("x", "Front", "Yes")},
		"no value of Front":    {"text": bark, "pins": pin("d", "Front", "Maybe")},
		"a name and a value":   {"text": bark, "pins": pin("d", "marker", "")},
		"at most 100":          {"text": bark, "pins": slices.Repeat(pin("d", "Front", "Yes"), mostPins+1)},
		"never closed":         {"text": "(b / bark", "pins": pin("b", "Front", "Yes")},
		"no message starts on": {"text": bark, "pins": pin("d", "Front", "Yes"), "message": 2},
	} {
		expect(t, handler, postJSON(t, "/playground/pins", request), 422, cause)
	}
}

func TestPlacesCountAsAnEditorDoes(t *testing.T) {
	handler := NewHandler(newPipeline(t), 1)
	for graph, want := range map[string]place{
		"# 😀é\r\n(c / cat\r\n :mod 18)":                    {"literal 1", "18", 3, 21, 23},
		"# 😀\n" + `{"nodes": [{"id": 7, "lemma": "cat"}]}`: {"7", "", 2, 35, 40},
	} {
		if got := ask[graphAnswer](t, handler, "graph", object{"graph": graph}).Places; !slices.Contains(got, want) {
			t.Errorf("%q: got %v, want %v", graph, got, want)
		}
	}
	const badValue = "(p / pay :A1 (w / we)\n :TMP (d / soon :Format Date))"
	if got := ask[graphAnswer](t, handler, "graph", object{"graph": badValue}).Faults; len(got) != 1 || got[0].Line != 2 {
		t.Errorf("a stage's fault is at %v", got)
	}
}

func TestADraftIsPenmanWithoutItsComments(t *testing.T) {
	handler := NewHandler(newPipeline(t), 1)
	for _, graph := range []string{"# ::snt The dog barked.\n" + barkPenman + "\n", barkJSON} {
		got := ask[draft](t, handler, "draft", object{"graph": graph})
		if strings.Join(strings.Fields(got.Penman), " ") != bark || len(got.Places) != 2 ||
			got.Penman[got.Places[1].From:got.Places[1].To] != "dog" {
			t.Errorf("%q gives %+v", graph, got)
		}
	}
}

func TestStrictRefusalsComeWithTheirPins(t *testing.T) {
	strict, err := processors.NewPipeline(processors.Config{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	handler := NewHandler(strict, 1)
	if got := ask[graphAnswer](t, handler, "graph", object{"graph": guessedJSON}); got.Faults == nil || len(got.Warnings) != 1 {
		t.Errorf("the graph gives %+v", got)
	}
	const guessed = "# ::message guessed\n# ::fallback plain\n(z / {verb} :Tense Past :A1 (w / we))\n# ::message plain\n(h / hello)"
	got := ask[catalogAnswer](t, handler, "catalog", object{"catalog": guessed, "events": `{"verb": "zorch"}`}).Outcomes[0]
	if got.Text != "Hello." || got.MessageLine != 4 || got.Fault == nil || got.Fault.Line != 1 || !strings.Contains(got.Fault.Text, "zorch") {
		t.Errorf("the event gives %+v, after %+v", got, got.Fault)
	}
}

func TestACatalogFromThePageIsBounded(t *testing.T) {
	pipeline := newPipeline(t)
	handler := NewHandler(pipeline, 1)
	example := "# ::event {}\n# ::snt Hello.\n"
	for part, request := range map[string]object{
		"up to 128 KiB":      {"catalog": bark + strings.Repeat(" ", mostCatalogBytes)},
		"the first 50":       {"catalog": bark, "events": strings.Repeat("{}\n", 10_000)},
		"the first 100":      {"catalog": strings.Repeat(example, mostExamples+1) + "(h / hello)"},
		"up to 2000 nodes":   {"catalog": "(m / multi-sentence :snt (h / hello :each {i in 1..3000}))", "events": "{}"},
		`"line":2,"text":"u`: {"catalog": "(a / a)\n(b / b :Tence Past)"},
	} {
		expect(t, handler, postJSON(t, "/playground/catalog", request), 200, part)
	}
	expect(t, handler, postJSON(t, "/playground/catalog", object{"events": strings.Repeat(" ", schemas.MaxRecordBytes)}), 413, "1 MiB")
	expect(t, handler, post("/playground/catalog", bark), 400, "not the JSON object")
	expect(t, handler, post("/v1/messages", "{}"), 422, "none is loaded")

	busy := &site{pipeline: pipeline, timeout: time.Millisecond, busy: make(chan struct{}, 1)}
	busy.busy <- struct{}{}
	for _, route := range []string{"graph", "catalog", "pins", "draft"} {
		expect(t, busy.handler(), post("/playground/"+route, "{}"), 503, "busy")
	}
}

func TestThePageHasAFreshNonceForItsStyleAlone(t *testing.T) {
	handler := NewHandler(newPipeline(t), 1)
	seen := map[string]bool{}
	for range 2 {
		page := get(handler, "/")
		nonce, _ := strings.CutPrefix(strings.TrimSuffix(page.Header().Get("Content-Security-Policy"), "'"), policy+"; style-src 'self' 'nonce-")
		if seen[nonce] || !strings.Contains(page.Body.String(), fmt.Sprintf("nonce=%q", nonce)) {
			t.Errorf("the policy is %s", page.Header().Get("Content-Security-Policy"))
		}
		seen[nonce] = true
	}
}

// The page links to the help by a pin's name or a warning's code.
func TestTheHelpKnowsEveryName(t *testing.T) {
	handler := NewHandler(newPipeline(t), 1)
	help := get(handler, "/static/help.html").Body.String()
	for _, name := range slices.Concat(graphs.GrammemeNames, control.Codes, []string{"pos", "marker", graphs.MentionName}) {
		if !strings.Contains(help, fmt.Sprintf("id=%q", name)) {
			t.Errorf("the help has no place for %s", name)
		}
	}
	for _, role := range graphs.RoleNames {
		if !strings.Contains(help, "<code>"+role+"</code>") {
			t.Errorf("the help lacks the role %s", role)
		}
	}
	for _, block := range regexp.MustCompile(`(?s)<pre>(.*?)</pre>`).FindAllStringSubmatch(help, -1) {
		said := ask[graphAnswer](t, handler, "graph", object{"graph": block[1]}).Explanation
		if said == nil || !strings.Contains(help, said.Text) {
			t.Errorf("the help does not say what this gives: %s", block[1])
		}
	}
}

func TestEveryLibraryHasItsLicence(t *testing.T) {
	var manifest struct{ Dependencies map[string]string }
	text, err := os.ReadFile("libraries/package.json")
	if err != nil || json.Unmarshal(text, &manifest) != nil || len(manifest.Dependencies) == 0 {
		t.Fatalf("cannot read the list of libraries: %v", err)
	}
	licences := get(NewHandler(newPipeline(t), 1), "/static/licences.txt").Body.String()
	for name, version := range manifest.Dependencies {
		if !strings.Contains(licences, "== "+name+" "+version+" ==") {
			t.Errorf("the bundle was not built with %s %s", name, version)
		}
	}
}

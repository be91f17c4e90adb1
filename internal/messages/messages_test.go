package messages_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"utter/internal/formats/records"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/models"
	"utter/processors"
)

// speaker says the messages of one catalog.
type speaker struct {
	*processors.Pipeline
	catalog *catalog.Catalog
}

func parse(t testing.TB, text string) speaker {
	t.Helper()
	path := filepath.Join(t.TempDir(), "c.penman")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return load(t, path)
}

var shippedModels = sync.OnceValue(func() (loaded []*models.Model) {
	for _, load := range models.Shipped() {
		if model, err := load(); err == nil {
			loaded = append(loaded, model)
		}
	}
	return loaded
})

func load(t testing.TB, path string) speaker {
	t.Helper()
	pipeline, err := processors.NewPipeline(processors.Config{Models: shippedModels(), Messages: path})
	c, loadErr := catalog.Load(path, "en")
	if err != nil || loadErr != nil {
		t.Fatal(err, loadErr)
	}
	return speaker{pipeline, c}
}

// message has the error's text, if there is one.
func (s speaker) message(event string) *records.Sentence {
	said, err := s.Realize(&records.Event{JSON: []byte(event)})
	if err != nil {
		return &records.Sentence{Text: err.Error()}
	}
	return said
}

func (s speaker) say(event string) string { return s.message(event).Text }

func (s speaker) plan(t testing.TB, in records.Record) *records.Document {
	planned, err := s.Step(records.PlanStage, in)
	if err != nil {
		t.Fatalf("%+v: %v", in, err)
	}
	return planned.(*records.Document)
}

func (s speaker) checkExamples(t *testing.T) {
	t.Helper()
	outcomes := messages.Check(s.catalog, s.Realize)
	for _, o := range outcomes {
		if !o.Passed() {
			t.Errorf("%v\ngot  %s %v\nwant %s", o.Place, o.Got, o.Err, o.Texts[0])
		}
	}
	if outcomes == nil {
		t.Error("the catalog has no examples")
	}
}

const shipped = `
# ::message shipped
# ::lang en
# ::when type == "shipped"
# ::event {"type": "shipped", "items": [{"name": "USB cable", "count": 2}, {"name": "lamp", "count": 1}], "eta": "2027-05-05"}
# ::snt We have shipped 2 USB cables and 1 lamp. They will arrive on May 5, 2027.
# ::event {"type": "shipped", "items": [{"name": "battery", "count": 1}]}
# ::snt We have shipped 1 battery.
(m / multi-sentence
   :snt (s / ship :Aspect Perf
      :A1 (w / we)
      :A2 (a / and
         :op (p / {item.name} :each {item in items} :pos NOUN :mod {item.count})))
   :snt (r / arrive :if {eta != nil} :Tense Fut
      :A1 a
      :TMP (d / {eta} :Format Date)))`

func TestACatalogChecksItsExamples(t *testing.T) {
	parse(t, shipped).checkExamples(t)
	hidden := parse(t, "# ::message all\n(h / hello)\n"+shipped)
	if o := messages.Check(hidden.catalog, hidden.Realize)[0]; o.Passed() || o.Of != "shipped" || o.By != "all" {
		t.Errorf("an example that an earlier message takes: %+v", o)
	}
}

func TestSpansFindHolesAndLaterMentions(t *testing.T) {
	s := parse(t, shipped)
	event := `{"type": "shipped", "items": [{"name": "crème brûlée", "count": 2}], "eta": "2027-05-05"}`
	text := s.message(event)
	var got []string
	for _, span := range text.Spans {
		if span.Hole != "" {
			got = append(got, span.Hole+"="+string([]rune(text.Text)[span.Start:span.End]))
		}
	}
	if want := []string{"item.count=2", "item.name=crème brûlées", "item.name=They", "eta=May 5, 2027"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnEventsTextStaysText(t *testing.T) {
	s := parse(t, `(t / thank :Tense Past :A1 (w / {oneOf("we")}) :A2 (n / {name}) :AM.for {gift})`)
	for _, name := range []string{"I", "she", "they", "_", "and", "multi-sentence", "who"} {
		gift := `a) :A3 (x / "y") {name} # ::snt`
		want := fmt.Sprintf("We thanked %s for %s.", name, gift)
		if got := s.say(fmt.Sprintf(`{"name": %q, "gift": %q}`, name, gift)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	own := parse(t, `(t / thank :Tense Past :A1 (w / we) :A2 (n / {many ? "they" : "she"}))`)
	if got := own.say(`{"many": true}`); got != "We thanked them." {
		t.Errorf("the catalog's own pronoun gave %q", got)
	}
}

func TestFallbacks(t *testing.T) {
	s := parse(t, `
# ::version 7
# ::message dated ::fallback plain
(a / arrive :Tense Fut :A1 {name} :TMP (d / {eta} :Format Date) :LOC (p / port :if {unsayable} :lin +1))
# ::message plain
(a / arrive :Tense Fut :A1 {name})`)
	for event, message := range map[string]string{
		`{"name": "Ada", "eta": "2027-05-05"}`:                    "dated",
		`{"name": "Ada", "eta": "soon"}`:                          "plain",
		`{"name": "Ada", "eta": "2027-05-05", "unsayable": true}`: "plain",
	} {
		got := s.message(event)
		if got.Message != message || got.CatalogVersion != "7" || (got.Text == "Ada will arrive.") != (message == "plain") {
			t.Errorf("%s: got %q by %q of version %q", event, got.Text, got.Message, got.CatalogVersion)
		}
	}
	// A late stage meets a fault, after the plan service has done its part.
	planned := s.plan(t, &records.Event{JSON: []byte(`{"name": "Ada", "eta": "2027-05-05"}`)})
	planned.Drafts[0].Parts[0].Record = &records.Surface{Forest: records.Forest{Header: records.Header{Lang: "xx"}}}
	late, err := s.Step("commas", planned)
	if err != nil || processors.StageFor(late) != "rerank" {
		t.Fatalf("got %+v, %v", late, err)
	}
	if got, err := s.Realize(late); err != nil || got.Text != "Ada will arrive." || got.Message != "plain" {
		t.Errorf("got %+v, %v", got, err)
	}
	if got := s.say(`{}`); !strings.Contains(got, `:4: message "dated": {name}`) || !strings.Contains(got, `:6: message "plain": {name}`) {
		t.Errorf("when both fail: %s", got)
	}
	if got := parse(t, `(d / {eta} :Format Date)`).say(`{"eta": "soon"}`); !strings.Contains(got, `{eta}: "soon" is no value`) {
		t.Errorf("a bad value does not name its field: %s", got)
	}
}

func TestOnePlannerServesManyGoroutines(t *testing.T) {
	s, events := load(t, example("orders")), linesOf(t, example("orders", "more-events.jsonl"))
	wanted := linesOf(t, example("orders", "more-messages.txt"))
	var group sync.WaitGroup
	for i := range 4 * len(events) {
		group.Go(func() {
			if got, want := s.say(events[i%len(events)]), wanted[i%len(events)]; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
	group.Wait()
}

package messages

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"utter/internal/formats/records"
	"utter/internal/messages/catalog"
	"utter/processors"
)

var pipeline = sync.OnceValues(func() (*processors.Pipeline, error) { return processors.NewPipeline(processors.Config{}) })

// speaker says the messages of one catalog.
type speaker struct {
	*Planner
	catalog *catalog.Catalog
	realize Realize
}

func speakerOf(t testing.TB, c *catalog.Catalog, loadErr error) speaker {
	t.Helper()
	stages, err := pipeline()
	if err != nil || loadErr != nil {
		t.Fatal(err, loadErr)
	}
	return speaker{NewPlanner(stages, nil, ""), c, stages.Realize}
}

func parse(t testing.TB, text string) speaker {
	t.Helper()
	c, err := catalog.Parse("en", catalog.File{Name: "c.penman", Text: text})
	return speakerOf(t, c, err)
}

func load(t testing.TB, path string) speaker {
	t.Helper()
	c, err := catalog.Load(path, "en")
	return speakerOf(t, c, err)
}

// say gives the text, or else the error's.
func (s speaker) say(event string) string {
	_, text, err := s.Say(s.catalog, []byte(event), s.realize)
	if err != nil {
		return err.Error()
	}
	return text.Text
}

func (s speaker) checkExamples(t *testing.T) {
	t.Helper()
	outcomes := s.Check(s.catalog, s.realize)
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
	if o := hidden.Check(hidden.catalog, hidden.realize)[0]; o.Passed() || o.Of != "shipped" || o.By != "all" {
		t.Errorf("an example that an earlier message takes: %+v", o)
	}
}

func TestSpansFindHolesAndLaterMentions(t *testing.T) {
	s := parse(t, shipped)
	event := `{"type": "shipped", "items": [{"name": "crème brûlée", "count": 2}], "eta": "2027-05-05"}`
	_, text, err := s.Say(s.catalog, []byte(event), s.realize)
	var got []string
	for _, span := range text.Spans {
		if span.Hole != "" {
			got = append(got, span.Hole+"="+string([]rune(text.Text)[span.Start:span.End]))
		}
	}
	if want := []string{"item.count=2", "item.name=crème brûlées", "item.name=They", "eta=May 5, 2027"}; !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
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
(a / arrive :Tense Fut :A1 {name} :TMP (d / {eta} :Format Date))
# ::message plain
(a / arrive :Tense Fut :A1 {name})`)
	strict := func(r records.Record) (*records.Sentence, error) {
		if len(r.(*records.SemGraph).Nodes) > 2 {
			return nil, fmt.Errorf("too long")
		}
		return s.realize(r)
	}
	for _, c := range []struct {
		event, message string
		realize        Realize
	}{
		{`{"name": "Ada", "eta": "2027-05-05"}`, "dated", s.realize},
		{`{"name": "Ada", "eta": "soon"}`, "plain", s.realize},
		{`{"name": "Ada", "eta": "2027-05-05"}`, "plain", strict},
	} {
		plan, text, err := s.Say(s.catalog, []byte(c.event), c.realize)
		if plan.Message != c.message || plan.Version != "7" || (text.Text == "Ada will arrive.") != (c.message == "plain") {
			t.Errorf("%s: got %q by %q of version %q, %v", c.event, text.Text, plan.Message, plan.Version, err)
		}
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

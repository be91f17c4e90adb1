package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/internal/formats/records"
	"utter/internal/testkit/brokertest"
	"utter/processors"
	"utter/schemas"
	"utter/topics"
)

const parcels = `# ::version 1
# ::message sent
# ::id {order.id}
# ::when kind == "sent"
# ::fallback soon
# ::event {"order": {"id": 7}, "kind": "sent", "eta": "2027-05-05"}
# ::snt We sent a parcel. It will arrive on May 5, 2027.
(m / multi-sentence
   :snt (s / send :Tense Past :A1 (w / we) :A2 (p / parcel :Definite Ind))
   :snt (a / arrive :Tense Fut :A1 p :TMP (d / {eta} :Format Date) :LOC (x / port :if {unsayable} :lin +1)))

# ::message soon
# ::id {order.id}
# ::when false
(s / send :Tense Past :A1 (w / we) :A2 (p / parcel :Definite Ind))
`

const parcelEvents = `{"order": {"id": 7}, "kind": "sent", "eta": "2027-05-05"}

{"order": {"id": 7}, "kind": "sent", "eta": "2027-05-05", "unsayable": true}
{"order": {"id": 7}, "kind": "lost"}
{"order": {"id": 7}, "kind": "sent", "eta": "2027-05-06", "lang": "en-GB"}
`

const parcelMessages = `We sent a parcel. It will arrive on May 5, 2027.
We sent a parcel.
We sent a parcel. It will arrive on 6 May 2027.
`

func TestEventsGiveOneOutputInProcessAndThroughTheTopics(t *testing.T) {
	t.Setenv("UTTER_MESSAGES", savedAs(t, "parcels.penman", parcels))
	events := parcelEvents + "not JSON\n" + `{"kind": "sent"}`
	inProcess := typeCommand(t, events, "realize", "--to", "json")
	inProcess.expect(t, 1, `"message":"soon","catalog_version":"1","sentences":["We sent a parcel."]`,
		`{"node":"d","hole":"eta","start":36,"end":47}`, ":4: no message fits", ":6: the event is not one JSON", "its fallback failed too")
	if through := typeCommand(t, events, "run", "--to", "json"); through != inProcess {
		t.Errorf("run gave %+v\nrealize gave %+v", through, inProcess)
	}
	for _, command := range []string{"realize", "run"} {
		if got := typeCommand(t, parcelEvents, command, "--skip-unmatched"); got != (commandResult{0, parcelMessages, ""}) {
			t.Errorf("%s gave %+v", command, got)
		}
	}
	typeCommand(t, parcelEvents, "explain", "--skip-unmatched").
		expect(t, 0, "sentence 2: It will arrive on 6 May 2027.", `a fallback, after: message "sent": sentence 2: node "x" has lin`)
}

func TestDocumentsAndValuesNeedNoCatalog(t *testing.T) {
	const graphs = `(m / multi-sentence
		:snt1 (p / multi-sentence :snt1 (a / arrive :Tense Past :A1 (c / courier :Definite Ind :A1-of (s / smile :Tense Past))))
		:snt2 (w / wait :Tense Past :A1 (r / _ :REF c :Mention Short)))

		# ::lang de-CH
		(k / kosten :A1 (b / Buch :Definite Def) :A2 (p / "12.5" :currency chf))

		(t / text :Definite Ind :mod (m / multi-sentence) :ClauseType Frag)`
	const want = "A courier who smiled arrived. The courier waited.\nDas Buch kostet CHF\u00a012.50.\nA multi-sentence text\n"
	for _, command := range []string{"realize", "run"} {
		if got := typeCommand(t, graphs, command); got != (commandResult{0, want, ""}) {
			t.Errorf("%s gave %+v", command, got)
		}
	}
	var long strings.Builder
	for i := range 600 {
		fmt.Fprintf(&long, " :snt%d (b%d / bark :A1 (d%d / dog :Number Plur))", i+1, i, i)
	}
	if got := typeCommand(t, "(m / multi-sentence"+long.String()+")", "run"); strings.Count(got.stdout, "Dogs bark.") != 600 {
		t.Errorf("a document past the limits of a sentence gave %.200q %s", got.stdout, got.stderr)
	}
}

func TestThePlanServiceAndItsReplay(t *testing.T) {
	brokertest.OnBoth(t, func(t *testing.T, broker string) {
		c, web := newCluster(t, "parcels", broker), brokertest.Local(brokertest.FreePort(t))
		c.command(t, "", "stage", "plan").expect(t, 1, "needs --messages")
		c.command(t, parcelEvents+`{"kind": "sent"}`, "publish", "--events", "--key-field", "order.id", "--header", "to=ann", "--origin", "day").
			expect(t, 1, `:6: the event has no text or number in the field "order.id"`)
		// Another client's document takes the same way.
		brokertest.Publish(t, c.Client, topics.Ingest,
			message.NewMessage("", []byte(`(m / multi-sentence :snt1 (h / hello) :snt2 (n / "1250.5" :Format Number))`)))
		c.start(t, "up", "--messages", savedAs(t, "parcels.penman", parcels), "--http", web)

		var texts string
		for _, msg := range brokertest.Await(t, c.Client, topics.Sentences, 4) {
			sentence := brokertest.Decode[*schemas.Sentence](t, c.Client, msg)
			if string(topics.EnvelopeOf(msg).Key) == "7" && msg.Metadata.Get("to") == "ann" && strings.HasPrefix(sentence.Origin, "day-") {
				texts += sentence.Text + "\n"
			} else if sentence.Text != "Hello. 1,250.5." {
				t.Errorf("got %+v", sentence)
			}
		}
		if texts != parcelMessages {
			t.Errorf("under the key, with the header:\n%s", texts)
		}
		awaitPage(t, web, "/metrics", `utter_failures_total{stage="plan"} 1`)
		c.command(t, "", "failed", "--resend").expect(t, 0, "\tplan\tparcels.events/", "no message fits")
		c.command(t, "", "consume", "--topic", "events", "--count", "5").expect(t, 0, `"kind":"lost"`)

		changed := savedAs(t, "new.penman", strings.Replace(parcels, ":Format Date", ":Format Date :Year No", 1))
		c.command(t, "", "replay", "--from-stage", "plan", "--to-prefix", "parcels2", "--messages", changed, "--skip-unmatched").
			expect(t, 0, "parcels2.sentences: 3 records", "parcels2.failed: 0 records")
		c.command(t, "", "eval", "--compare-prefix", "parcels2").
			expect(t, 0, "  second: We sent a parcel. It will arrive on 6 May.\n", "2 of 3 messages changed")
	})
}

func TestEvalChecksACatalogAndListsChanges(t *testing.T) {
	old, changed := savedAs(t, "old.penman", parcels), savedAs(t, "new.penman", strings.Replace(parcels, "/ arrive", "/ come", 1))
	typeCommand(t, "", "eval", old).expect(t, 0, "1 of 1 examples")
	typeCommand(t, "", "eval", "--messages", changed).expect(t, 1, "new.penman:6: sent\n  got:  We sent a parcel. It will come", "0 of 1")
	typeCommand(t, "", "eval", savedAs(t, "bad.penman", parcels+"\n(a / {1 +})")).expect(t, 1, "bad.penman:17: ")

	before := savedAs(t, "before.json", typeCommand(t, parcelEvents, "realize", "--messages", old, "--to", "json").stdout)
	typeCommand(t, "", "eval", "--messages", changed, before, savedAs(t, "events.jsonl", parcelEvents)).
		expect(t, 1, "no message fits", "7\n  first:  We sent a parcel. It will arrive on May 5", "2 of 4 messages changed")
}

// stageTimes adds up what utter_stage_seconds does.
type stageTimes struct {
	sync.Mutex
	plan, all time.Duration
}

func (s *stageTimes) Sentence(time.Duration) {}

func (s *stageTimes) Record(stage string, took time.Duration, _ bool) {
	s.Lock()
	defer s.Unlock()
	if s.all += took; stage == records.PlanStage {
		s.plan += took
	}
}

// BenchmarkPlanShare gives plan's share of the eight services' work. A replay runs them one at a time.
func BenchmarkPlanShare(b *testing.B) {
	for _, name := range []string{"orders", "report", "restaurants"} {
		b.Run(name, func(b *testing.B) {
			folder, broker := brokertest.Path("examples/"+name), brokertest.Embedded(b)
			events, _ := os.ReadFile(folder + "/events.jsonl")
			live, times := newCluster(b, "live", broker), new(stageTimes)
			timeCommand(b, strings.Repeat(string(events), 300), io.Discard, append([]string{"publish", "--events"}, live.flags...)...)
			pipeline, err := processors.NewPipeline(processors.Config{Messages: folder})
			for _, lang := range pipeline.Languages() {
				_, _ = pipeline.Model(lang) // Loading is no part of the work.
			}
			if err == nil {
				runner := processors.Runner{Client: newCluster(b, "trial", broker).Client, Steps: pipeline, Workers: 1, Observer: times}
				err = runner.Replay(b.Context(), live.Client, records.PlanStage, topics.Span{})
			}
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(100*times.plan.Seconds()/times.all.Seconds(), "%-in-plan")
		})
	}
}

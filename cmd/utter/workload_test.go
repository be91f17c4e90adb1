package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/internal/testkit/brokertest"
	"utter/processors"
	"utter/schemas"
	"utter/topics"
)

// The test binary is utter itself when this is set, so that tests can kill it.
const asUtter = "RUN_AS_UTTER"

func TestMain(m *testing.M) {
	if os.Getenv(asUtter) != "" {
		main()
	}
	m.Run()
}

func startUtter(t testing.TB, variables []string, args ...string) *brokertest.Process {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return brokertest.Start(t, append(variables, asUtter+"=1"), program, args...)
}

func (c cluster) start(t testing.TB, args ...string) *brokertest.Process {
	t.Helper()
	return startUtter(t, nil, append(args, c.flags...)...)
}

// orderEvent is a graph whose sentence no other number's has.
func orderEvent(number int) string {
	verbs := []string{"confirm", "pack", "ship", "deliver", "cancel", "pay", "send"}
	return fmt.Sprintf("# ::id %d\n(v / %s :Tense %s :A1 (w / we) :A2 (b / box :Number Plur :mod %d) :LOC (c / city :Definite Def))",
		number, verbs[number%len(verbs)], []string{"Past", "Fut", "Pres"}[number%3], number+2)
}

const workloadKeys = 53

// workload is numbered records in every ingest format, of which 1% are bad.
type workload struct {
	cluster
	records   []*message.Message
	published int
	// good has the in-process sentence of each id, and bad the value of each origin.
	good map[string]string
	bad  map[string][]byte
}

// newWorkload makes each graph from an event: a line with its number as the id, and PENMAN.
func newWorkload(t *testing.T, c cluster, size int, event func(number int) string) *workload {
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		t.Fatal(err)
	}
	w := &workload{cluster: c, good: map[string]string{}, bad: map[string][]byte{}}
	realized := map[string]string{}
	for number := range size {
		_, body, _ := strings.Cut(event(number), "\n")
		graph, err := schemas.ParseGraph([]byte(event(number)))
		if err != nil {
			t.Fatal(err)
		}
		avro, _ := schemas.Marshal(graph)
		text, _ := json.Marshal(graph.Graph())
		value, origin := [][]byte{avro, text, []byte(event(number))}[number/7%3], fmt.Sprint("load-", number)
		if number%100 == 50 {
			value = [][]byte{
				avro[:len(avro)/2], text[:len(text)/2], []byte("\xff\xfe"),
				[]byte("# ::lang xx\n(d / dog)"), []byte("\xc3\x01unknown schema"),
			}[number/100%5]
			w.bad[origin] = value
		} else if known := realized[body]; known != "" {
			w.good[strconv.Itoa(number)] = known
		} else if sentence, err := pipeline.Realize(graph); err != nil {
			t.Fatal(err)
		} else {
			w.good[strconv.Itoa(number)], realized[body] = sentence.Text, sentence.Text
		}
		record := topics.NewMessage(t.Context(), origin, value, topics.Envelope{Key: fmt.Append(nil, number%workloadKeys)})
		record.Metadata.Set(topics.OriginHeader, origin) // Our own retries must not count as new graphs.
		w.records = append(w.records, record)
	}
	return w
}

func (w *workload) count(t *testing.T, topic string) int64 {
	count, err := w.Count(t.Context(), w.Name(topic), nil)
	if err != nil {
		t.Fatal(err)
	}
	return count
}

// publishUntilBusy sends the next records, and returns as soon as a topic has grown.
func (w *workload) publishUntilBusy(t *testing.T, records int, topic string) {
	t.Helper()
	before, until := w.count(t, topic), min(w.published+records, len(w.records))
	brokertest.Publish(t, w.Client, topics.Ingest, w.records[w.published:until]...)
	w.published = until
	brokertest.Eventually(t, func() error {
		if w.count(t, topic) == before {
			return fmt.Errorf("nothing new reaches %s", topic)
		}
		return nil
	})
}

// awaitIdle returns once each stage has committed all that the one before it wrote.
func (c cluster) awaitIdle(t testing.TB) {
	t.Helper()
	for _, stage := range topics.Stages() {
		c.awaitStage(t, stage)
	}
}

func (c cluster) awaitStage(t testing.TB, stage topics.Stage) {
	t.Helper()
	brokertest.Eventually(t, func() error {
		lag, err := c.Lag(t.Context(), c.Name(stage.Name), c.Name(stage.Reads))
		if err == nil && lag > 0 {
			err = fmt.Errorf("%d records wait for %s", lag, stage.Name)
		}
		return err
	})
}

// checkSink expects each good graph's sentence once, in order within its key.
func (w *workload) checkSink(t *testing.T, jsonLines string) {
	t.Helper()
	lines, latest := 0, map[int]int{}
	for line := range strings.Lines(jsonLines) {
		var got struct{ ID, Text string }
		if err := json.Unmarshal([]byte(line), &got); err != nil || got.Text == "" || got.Text != w.good[got.ID] {
			t.Fatalf("the sink has %s (%v), want %q", line, err, w.good[got.ID])
		}
		number, _ := strconv.Atoi(got.ID)
		if before, seen := latest[number%workloadKeys]; seen && number <= before {
			t.Fatalf("graph %d comes after %d, which has the same key", number, before)
		}
		lines, latest[number%workloadKeys] = lines+1, number
	}
	if lines != len(w.good) {
		t.Errorf("the sink has %d of %d sentences", lines, len(w.good))
	}
}

// checkFailed expects each bad record once, with its bytes.
func (w *workload) checkFailed(t *testing.T) {
	t.Helper()
	listed := w.command(t, "", "failed", "--to", "json")
	for line := range strings.Lines(listed.stdout) {
		var got schemas.Failure
		if err := json.Unmarshal([]byte(line), &got); err != nil || got.Cause == "" || !bytes.Equal(got.Value, w.bad[got.Origin]) {
			t.Fatalf("failed has %s (%v)", line, err)
		}
	}
	if lines := strings.Count(listed.stdout, "\n"); lines != len(w.bad) {
		t.Errorf("failed has %d of %d bad records\n%s", lines, len(w.bad), listed.stderr)
	}
}

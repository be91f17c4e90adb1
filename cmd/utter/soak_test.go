package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"utter/internal/testkit/brokertest"
	"utter/topics"
)

var soakRecords = flag.Int("soak", 0, "run TestSoak with this many records")

// shortEvent leaves the time to the transport. Its sentences repeat after a prime number of graphs.
func shortEvent(number int) string {
	return fmt.Sprintf("# ::id %d\n(b / box :Number Plur :mod %d)", number, number%9973+2)
}

// TestSoak kills a process, in seeded turns, under each part of a long load.
func TestSoak(t *testing.T) {
	if *soakRecords == 0 {
		t.Skip("takes long; give -soak RECORDS to run it")
	}
	const parts = 45
	port := brokertest.FreePort(t)
	processes := map[string]*brokertest.Process{"broker": brokertest.StartKafka(t, port)}
	w := newWorkload(t, newCluster(t, "soak", brokertest.Local(port)), *soakRecords, shortEvent)
	file := filepath.Join(t.TempDir(), "sentences.jsonl")
	sinkArgs := []string{"consume", "--to", "json", "--out", file}
	processes["sink"] = w.start(t, sinkArgs...)
	victims := []topics.Stage{{Name: "broker", Writes: "pos"}, {Name: "sink", Writes: topics.Sentences}}
	for _, stage := range topics.Stages() {
		processes[stage.Name], victims = w.start(t, "stage", stage.Name), append(victims, stage)
	}

	start, random := time.Now(), rand.New(rand.NewPCG(1, 2))
	for part := range parts {
		if part%len(victims) == 0 {
			random.Shuffle(len(victims), func(i, j int) { victims[i], victims[j] = victims[j], victims[i] })
		}
		victim, earlier := victims[part%len(victims)], w.published
		w.publishUntilBusy(t, (len(w.records)+parts-1)/parts, victim.Writes)
		processes[victim.Name].Restart()
		t.Logf("%v: killed %s, with %d records published", time.Since(start).Round(time.Second), victim.Name, w.published)
		// The load stays a part or two ahead, so that the kills spread over the whole run.
		w.awaitResults(t, earlier)
	}
	w.awaitResults(t, w.published)
	w.awaitIdle(t)
	for name, process := range processes {
		if name != "broker" {
			process.Terminate()
		}
	}
	w.command(t, "", append(sinkArgs, "--to-end")...).expect(t, 0)
	written, _ := os.ReadFile(file)
	w.checkSink(t, string(written))
	w.checkFailed(t)
	t.Logf("%d sentences and %d dead letters in %v, under %d kills; the sink dropped %d duplicates", len(w.good), len(w.bad),
		time.Since(start).Round(time.Second), parts, int(w.count(t, topics.Sentences))-len(w.good))
}

// awaitResults waits for that many sentences and dead letters, for as long as more keep coming.
func (w *workload) awaitResults(t *testing.T, count int) {
	for finished := int64(0); finished < int64(count); time.Sleep(time.Second) {
		before := finished
		brokertest.Eventually(t, func() error {
			if finished = w.count(t, topics.Sentences) + w.count(t, topics.Failed); finished == before {
				return fmt.Errorf("stalled at %d records", finished)
			}
			return nil
		})
	}
}

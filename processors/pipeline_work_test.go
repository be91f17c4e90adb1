package processors_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"utter/internal/formats/records"
	"utter/internal/testkit/brokertest"
	"utter/processors"
	"utter/schemas"
	"utter/topics"
)

// outcome is a sentence, or the cause of its refusal.
func outcome(sentence *schemas.Sentence, err error) string {
	if err != nil {
		return "refused: " + err.Error()
	}
	return sentence.Text
}

func TestDenseGraphsEndAlikeInProcessAndInServices(t *testing.T) {
	const draws = 20
	p, client := newPipeline(t, processors.Config{}), embeddedClient(t, 1)
	startRunner(t, processors.Runner{Client: client, Steps: p}, topics.Stages()...)
	want, kinds := map[string]string{}, map[bool]int{}
	for seed := range draws {
		graph := drawDense(seed)
		graph.ID = strconv.Itoa(seed)
		brokertest.Publish(t, client, topics.Ingest, brokertest.Message(t, client, "", graph.Record()))
		sentence, err := p.Realize(graph.Record())
		if err != nil && !strings.Contains(err.Error(), "too tangled") && !strings.Contains(err.Error(), "no faithful sentence") {
			t.Errorf("seed %d: %v", seed, err)
		}
		want[graph.ID] = outcome(sentence, err)
		kinds[err == nil]++
	}
	if kinds[true] < draws/2 || kinds[false] == 0 {
		t.Fatalf("%d graphs were said and %d refused", kinds[true], kinds[false])
	}
	got := map[string]string{}
	for _, msg := range brokertest.Await(t, client, topics.Sentences, kinds[true]) {
		sentence := brokertest.Decode[*schemas.Sentence](t, client, msg)
		got[sentence.ID] = sentence.Text
	}
	for _, msg := range brokertest.Await(t, client, topics.Failed, kinds[false]) {
		failure := brokertest.Decode[*schemas.Failure](t, client, msg)
		got[failure.ID] = "refused: " + failure.Cause
	}
	for id := range want {
		if got[id] != want[id] {
			t.Errorf("seed %s: the services gave %.200q, and the pipeline %.200q", id, got[id], want[id])
		}
	}
}

func TestEachOfTheMostParallelEdgesIsSaid(t *testing.T) {
	graph := parallelEdges("AM", schemas.MaxEdges)
	sentence, err := newPipeline(t, processors.Config{Quality: "fast"}).Realize(graph.Record())
	if err != nil {
		t.Fatal(err)
	}
	for _, edge := range graph.Edges {
		if !slices.Contains(sentence.Tokens, edge.Marker) && !slices.Contains(sentence.Tokens, "M"+edge.Marker[1:]) {
			t.Fatalf("%s is missing from %.200q", edge.Marker, sentence.Text)
		}
	}
}

func TestWhatIsTooTangled(t *testing.T) {
	root, previous := func(int) int { return 0 }, func(i int) int { return i - 1 }
	member := func(i int) string { return "op" + strconv.Itoa(i) }
	sharedSubject := largeGraph("and", 301, root, member)
	sharedSubject.Nodes = append(sharedSubject.Nodes, schemas.Node{ID: "we", Lemma: "we"})
	for i := range sharedSubject.Nodes[1:301] {
		sharedSubject.Nodes[i+1].POS = "VERB"
		sharedSubject.Edges = append(sharedSubject.Edges, schemas.Edge{From: strconv.Itoa(i + 1), To: "we", Role: "A1"})
	}
	memberCycle := largeGraph("and", 200, previous, member)
	memberCycle.Edges = append(memberCycle.Edges, schemas.Edge{From: "199", To: "0", Role: "op1"})
	topless := largeGraph("sleep", schemas.MaxNodes, root, func(int) string { return "LOC" })
	topless.Top = ""
	p := newPipeline(t, processors.Config{})
	for name, c := range map[string]struct {
		graph schemas.Graph
		want  string
	}{
		"300 clauses with one subject": {sharedSubject, "We item1x, item2x"},
		"parallel arguments":           {parallelEdges("A1", 1000), "split it"},
		"a cycle of members":           {memberCycle, "split it"},
		"a star without a top":         {topless, "name the top"},
		"arguments for every member": {largeGraph("and", schemas.MaxNodes, root, func(i int) string {
			return []string{member(i), "A2"}[i%2]
		}), "split it"},
	} {
		if got := outcome(p.Realize(c.graph.Record())); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %.200q, want %q", name, got, c.want)
		}
	}
}

// swollen is the record that a stage reads, with copies of one word under its root.
func swollen(t *testing.T, p *processors.Pipeline, stage string, words int) schemas.Record {
	var record schemas.Record
	record, err := schemas.ParseGraph([]byte("(s / sleep :LOC (h / house))"))
	for err == nil && processors.StageFor(record) != stage {
		record, err = p.Step(processors.StageFor(record), record)
	}
	if err != nil {
		t.Fatal(err)
	}
	forest := records.ForestOf(record)
	tree := forest.Hypotheses[0]
	house := tree.Words[slices.IndexFunc(tree.Words, func(word schemas.Word) bool { return word.Lemma == "house" })]
	tree.Words = append(tree.Words, slices.Repeat([]schemas.Word{house}, words)...)
	forest.Hypotheses = []schemas.Hypothesis{tree}
	return record
}

func TestOtherProducersRecordsAreBoundedToo(t *testing.T) {
	p := newPipeline(t, processors.Config{})
	for _, c := range []struct {
		stage string
		words int
		want  string
	}{
		{"ssynt", 10_000, "too tangled"}, {"order", 5000, "too many words under one head"}, {"rerank", 20_000, "over the limit of 20000 words"},
	} {
		if _, err := p.Step(c.stage, swollen(t, p, c.stage, c.words)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.stage, err, c.want)
		}
	}
}

func TestAPanicCostsOnlyItsRecordInProcessToo(t *testing.T) {
	p := newPipeline(t, processors.Config{})
	record := swollen(t, p, "pos", 0)
	records.ForestOf(record).Hypotheses[0].Words[0].Head = 99
	if _, err := p.Realize(record); err == nil || !strings.Contains(err.Error(), "internal error in stage pos") {
		t.Errorf("got %v", err)
	}
}

func TestALongSentenceKeepsFewerHypotheses(t *testing.T) {
	p := newPipeline(t, processors.Config{NBest: 1000})
	graph := largeGraph("box", schemas.MaxNodes, func(i int) int { return (i - 1) / 3 }, func(int) string { return "LOC" })
	wordy := largeGraph("box", 200, func(i int) int { return (i - 1) / 3 }, func(int) string { return "LOC" })
	for i := range wordy.Nodes {
		wordy.Nodes[i].Lemma += strings.Repeat("ab", 450)
	}
	for most, graph := range map[int]schemas.Graph{60: graph, 5: wordy} {
		sentence, err := p.Realize(graph.Record())
		if err != nil {
			t.Fatal(err)
		}
		if count := len(sentence.NBest); count < 2 || count > most {
			t.Errorf("got %d candidates, want 2 to %d", count, most)
		}
	}
}

func BenchmarkParallelEdges(b *testing.B) {
	p := newPipeline(b, processors.Config{})
	for _, count := range []int{1000, schemas.MaxEdges} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			for graph := parallelEdges("AM", count); b.Loop(); {
				if _, err := p.Realize(graph.Record()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkDenseGraphs draws another graph for each turn, and reports the slowest too.
func BenchmarkDenseGraphs(b *testing.B) {
	p, seed, refused := newPipeline(b, processors.Config{}), 0, 0
	var slowest time.Duration
	for ; b.Loop(); seed++ {
		graph, start := drawDense(seed), time.Now()
		if _, err := p.Realize(graph.Record()); err != nil {
			refused++
		}
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(slowest.Seconds(), "slowest-s")
	b.ReportMetric(float64(refused), "refused")
}

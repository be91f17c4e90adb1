package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"utter/internal/testkit/brokertest"
	"utter/internal/testkit/shared"
)

// mixedGraphs has graphs that the reader refuses and one that only a stage does.
const mixedGraphs = `# ::id twin
(w / want :Tense Past :A1 (b / boy :Definite Def) :A2 (s / sleep :A1 b :AM.under (t / tree :Definite Ind)))

(s / see :Tense Pats)

# ::id foreign
# ::lang xx
(d / dog)

# ::id twin
(p / print :A1 (i / I) :A2 (x / "<script>%s" :Literal Yes))

(b / bark :A1 (d / dog :Number Plur))
`

func expectSameAsRealize(t *testing.T, stdin string, args, runArgs []string) commandResult {
	t.Helper()
	want := typeCommand(t, stdin, append([]string{"realize"}, args...)...)
	got := typeCommand(t, stdin, append(append([]string{"run"}, args...), runArgs...)...)
	gotLines, wantLines := strings.Split(got.stdout, "\n"), strings.Split(want.stdout, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d of run %q is\n%s\nand of realize\n%s\n%s", i+1, args, gotLines[i], wantLines[i], got.stderr)
		}
	}
	// On a busy machine, run may also log that it is retrying.
	var messages string
	for line := range strings.Lines(got.stderr) {
		if !strings.HasPrefix(line, "time=") {
			messages += line
		}
	}
	if got.stderr = messages; got != want {
		t.Fatalf("run %q gave status %d, %d lines and\n%s\nrealize gave %d, %d lines and\n%s",
			args, got.status, len(gotLines), got.stderr, want.status, len(wantLines), want.stderr)
	}
	return got
}

func TestRunPrintsWhatRealizePrints(t *testing.T) {
	for _, format := range []string{"text", "json", "conllu"} {
		expectSameAsRealize(t, mixedGraphs, []string{"--from", "penman", "--to", format}, nil).expect(t, 1, "tree", "Pats", "xx")
	}
	expectSameAsRealize(t, "", nil, nil).expect(t, 0)
}

func TestRunIgnoresOlderRecordsOfItsTopics(t *testing.T) {
	brokertest.OnBoth(t, func(t *testing.T, broker string) {
		c := newCluster(t, "shop", broker)
		c.command(t, "# ::id twin\n(o / older)\n\n# ::lang xx\n(d / dog)", "publish", "--from", "penman").expect(t, 0)
		for _, format := range []string{"avro", "json"} {
			runFlags := append(slices.Clone(c.flags), "--sentences-format", format)
			expectSameAsRealize(t, mixedGraphs, []string{"--from", "penman", "--to", "json"}, runFlags).expect(t, 1, "tree")
		}
	})
}

func TestRunTakesTheLargestGraph(t *testing.T) {
	var graph strings.Builder
	graph.WriteString("(a / and")
	for i := 1; i < 1000; i++ {
		fmt.Fprintf(&graph, ` :op%d (n%d / "%s" :Literal Yes)`, i, i, strings.Repeat(fmt.Sprintf("w%04d", i), 198))
	}
	expectSameAsRealize(t, graph.String()+")", []string{"--from", "penman"}, nil).expect(t, 0, "w0999")
}

func TestRunAgreesWithRealizeOnTheDevFiles(t *testing.T) {
	brokertest.Heavy(t, "realizes 6,000 inputs twice")
	graphs := typeCommand(t, "", "derive", shared.Path(t, "data/en/ewt-dev.conllu.gz"))
	graphs.expect(t, 0)
	for _, path := range []string{
		savedAs(t, "dev.json", graphs.stdout),
		shared.Path(t, "data/sr19/en_ewt-dev.deep.gz"), shared.Path(t, "data/sr19/en_ewt-dev.shallow.gz"),
	} {
		got := expectSameAsRealize(t, "", []string{"--to", "json", path}, nil)
		if got.expect(t, 0); strings.Count(got.stdout, "\n") < 1900 {
			t.Errorf("%s gave %d sentences", path, strings.Count(got.stdout, "\n"))
		}
	}
}

package main

import (
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"utter/schemas"
)

func TestRealizeKeepsOrderAndReadsLittleAhead(t *testing.T) {
	const workers = 4
	var read atomic.Int64
	endless := func(yield func(schemas.Input) bool) {
		for yield(schemas.Input{Record: schemas.Graph{ID: strconv.FormatInt(read.Add(1), 10)}.Record()}) {
			runtime.Gosched()
		}
	}
	uneven := func(in schemas.Record) (*schemas.Sentence, error) {
		for range in.Meta().ID[len(in.Meta().ID)-1] % 7 {
			runtime.Gosched()
		}
		return &schemas.Sentence{Text: in.Meta().ID}, nil
	}
	var taken int64
	for done := range realizeInOrder(endless, workers, uneven) {
		if taken++; done.sentence.Text != strconv.FormatInt(taken, 10) || read.Load() > taken+40*workers {
			t.Fatalf("result %d is %s, with %d inputs read", taken, done.sentence.Text, read.Load())
		}
		if taken == 5000 {
			break
		}
	}
}

func TestBadGraphsHoldTheirLines(t *testing.T) {
	path := savedAs(t, "bad.penman", "(s / see :A1 x)\n\n# ::id two\n(s / see :Tence Past)\n")
	result := typeCommand(t, "", "realize", path)
	if result.expect(t, 1, "bad.penman:1: ", `bad.penman:4: graph "two": `); result.stdout != "\n\n" {
		t.Errorf("printed %q", result.stdout)
	}
	t.Setenv("UTTER_TO", "json")
	typeCommand(t, "", "realize", path).expect(t, 1, `{"id":"two","error":"`)
	if result := typeCommand(t, "", "realize", "--to", "text", path); result.stdout != "\n\n" {
		t.Errorf("the variable beat the flag: %q", result.stdout)
	}
}

func TestMistakesOnTheCommandLine(t *testing.T) {
	typeCommand(t, "", "realize", "--to", "xml").expect(t, 1, "use one of text, tokens, json, conllu")
	typeCommand(t, "", "realize", filepath.Join(t.TempDir(), "absent.json")).expect(t, 1, "absent.json")
	typeCommand(t, "", "realize", t.TempDir()).expect(t, 1, "is a directory")
	t.Setenv("UTTER_WORKERS", "0")
	typeCommand(t, "", "realize").expect(t, 1, "UTTER_WORKERS", "from 1 to")
}

func TestLMFromTextToARPAAndBack(t *testing.T) {
	model := filepath.Join(t.TempDir(), "tiny.lm")
	typeCommand(t, "The dog barks.\nThe cat doesn't.\n", "lm", "build", "--out", model, "--order", "3").expect(t, 0, "3-grams")
	const queries = "The dog doesn't.\nA bird\n"
	want := typeCommand(t, queries, "lm", "query", model)
	want.expect(t, 0, "\tthe dog does n't .\n", "2 of 9 tokens that are unknown")
	arpa := savedAs(t, "tiny.arpa", typeCommand(t, "", "lm", "export", model).stdout)
	typeCommand(t, "", "lm", "import", "--out", model, arpa).expect(t, 0)
	for _, path := range []string{arpa, model} {
		if got := typeCommand(t, queries, "lm", "query", path); got != want {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	}
	t.Setenv("UTTER_OUT", filepath.Join(t.TempDir(), "small.lm"))
	small := typeCommand(t, "", "lm", "prune", "--max-size", "250", model)
	if small.status != 0 || strings.Contains(small.stderr, "3-grams") {
		t.Errorf("pruning gave %v", small)
	}
	typeCommand(t, "fine\ncaf\xe9\n", "lm", "build").expect(t, 1, "<stdin>:2: the text is not UTF-8")
}

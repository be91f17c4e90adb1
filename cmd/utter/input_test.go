package main

import (
	"errors"
	"io"
	"strings"
	"testing"

	"utter/internal/testkit/brokertest"
	"utter/schemas"
	"utter/topics"
)

func TestTheFirstGraphTellsTheNotation(t *testing.T) {
	const penman = "# ::snt The dog barked. ::id 7\n(b / bark~e.2 :Tense Past :A1 (d / dog~e.1 :Definite Def))\n"
	typeCommand(t, penman, "realize", "--to", "json").expect(t, 0, `{"id":"7","text":"The dog barked."`)
	typeCommand(t, "", "realize", savedAs(t, "graphs.txt", penman)).expect(t, 0, "The dog barked.")
	typeCommand(t, "# (\n"+`{"nodes": [{"id": "d", "lemma": "dog"}]}`, "realize").expect(t, 0, "og")
	typeCommand(t, penman, "realize", "--from", "json").expect(t, 1, "looks like PENMAN")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestCommandsStopWhenTheirOutputFails(t *testing.T) {
	for command, one := range map[string]string{"derive": twoTrees + "\n", "realize": "(d / dog)\n", "explain": "(d / dog)\n"} {
		var stderr strings.Builder
		stdin, feed := io.Pipe()
		go func() {
			for err := error(nil); err == nil; {
				_, err = io.WriteString(feed, one)
			}
		}()
		status := execute(t.Context(), []string{command}, stdin, fullDisk{}, &stderr)
		if _ = stdin.Close(); status != 1 || stderr.String() != "utter: no space left\n" {
			t.Errorf("%s gave status %d and %.200q", command, status, &stderr)
		}
	}
}

func TestPlainOutputHasNoBidirectionalOverride(t *testing.T) {
	const graph, override = `(p / pay :A2 "\u202e001")`, "\u202e"
	c := newCluster(t, "shop", brokertest.Embedded(t))
	brokertest.Publish(t, c.Client, topics.Sentences, brokertest.Message(t, c.Client, "", &schemas.Sentence{Text: override + "001"}))
	for _, got := range []commandResult{
		typeCommand(t, graph, "realize"), typeCommand(t, graph, "realize", "--to", "tokens"), typeCommand(t, graph, "realize", "--to", "conllu"),
		typeCommand(t, graph, "explain"), c.command(t, "", "consume", "--to-end"),
	} {
		if got.expect(t, 0, "001", "bidirectional control U+202E"); strings.Contains(got.stdout+got.stderr, override) {
			t.Errorf("got %+v", got)
		}
	}
	if got := typeCommand(t, graph, "realize", "--to", "json"); !strings.Contains(got.stdout, override+"001") || got.stderr != "" {
		t.Errorf("got %+v", got)
	}
}

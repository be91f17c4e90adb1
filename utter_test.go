package utter_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"utter"
	"utter/internal/testkit/brokertest"
	"utter/processors"
	"utter/topics"
)

// startServices runs a broker and the seven stages, and returns the broker's address.
func startServices(t *testing.T) string {
	t.Helper()
	broker := brokertest.Embedded(t)
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		t.Fatal(err)
	}
	client := brokertest.Connect(t, topics.Config{Brokers: []string{broker}, Prefix: "utter"})
	stopped := make(chan error)
	go func() {
		stopped <- processors.Runner{Client: client, Steps: pipeline}.Run(t.Context(), topics.Stages()...)
	}()
	t.Cleanup(func() {
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return broker
}

func load(t *testing.T) *utter.Realizer {
	t.Helper()
	realizer, err := utter.Load(utter.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return realizer
}

func TestMistakesAreNamed(t *testing.T) {
	realizer := load(t)
	for want, graph := range map[string]utter.Graph{
		"no nodes":       {},
		`"Tence"`:        utter.Word("see").With("Tence", "Past").Graph(),
		"unknown pos":    utter.Word("see").With("pos", "V").Graph(),
		"looks like AMR": utter.Word("see").Link("ARG0", utter.Word("dog")).Graph(),
		`role "A1"`:      utter.Word("see").Link("A1", nil).Graph(),
		"no lemma":       utter.Literal("").Graph(),
		"no model":       {Lang: "xx", Nodes: []utter.Node{{ID: "d", Lemma: "dog"}}},
	} {
		if _, err := realizer.Realize(graph); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	_, err := utter.Load(utter.Options{ModelFiles: []string{"absent.utter"}})
	if err == nil || !strings.Contains(err.Error(), "absent.utter") {
		t.Errorf("got %v", err)
	}
}

func TestGraphIsASnapshotAndMayHaveACycle(t *testing.T) {
	dog := utter.Word("dog").With("Number", "Sing")
	graph := dog.Link("A1-of", utter.Word("bark").Link("A1", dog)).Graph()
	dog.With("Number", "Plur")
	if len(graph.Nodes) != 2 || len(graph.Edges) != 2 || graph.Nodes[0].Feats["Number"] != "Sing" {
		t.Errorf("got %+v", graph)
	}
}

func TestTopicsGiveWhatRealizeGives(t *testing.T) {
	ctx, stop := context.WithTimeout(t.Context(), brokertest.Patience)
	defer stop()
	client, err := utter.Connect(ctx, utter.Cluster{Brokers: []string{startServices(t)}})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	err = client.Publish(ctx, "key", utter.Word("unsent").Graph(), utter.Graph{})
	if err == nil || !strings.Contains(err.Error(), "graph 2 of 2") {
		t.Errorf("a bad graph gave %v", err)
	}
	var want, got []string
	realizer := load(t)
	for i := range 5 {
		graph := utter.Word("bark").Link("A1", utter.Word("dog").Link("mod", utter.Literal(strconv.Itoa(i)))).Graph()
		graph.ID = strconv.Itoa(i)
		sentence, err := realizer.Realize(graph)
		if err = errors.Join(err, client.Publish(ctx, "key", graph)); err != nil {
			t.Fatal(err)
		}
		want = append(want, sentence.ID+sentence.Lang+sentence.Text)
	}
	refused := errors.New("the mail server is down")
	if err := client.Consume(ctx, "mail", func(utter.Sentence) error { return refused }); !errors.Is(err, refused) {
		t.Fatalf("got %v", err)
	}
	err = client.Consume(ctx, "mail", func(sentence utter.Sentence) error {
		if got = append(got, sentence.ID+sentence.Lang+sentence.Text); len(got) == len(want) {
			stop()
		}
		return nil
	})
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestAWarningsPinsSatisfyAStrictRealizer(t *testing.T) {
	realizer, err := utter.Load(utter.Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	graph := utter.Word("zorch").With("Tense", "Past").Link("A1", utter.Word("we")).Graph()
	_, err = realizer.Realize(graph)
	refusal, ok := errors.AsType[*utter.StrictError](err)
	if !ok || len(refusal.Warnings) != 1 || refusal.Warnings[0].Code != "form" {
		t.Fatalf("got %v", err)
	}
	sentence, err := realizer.Realize(utter.WithPins(graph, refusal.Warnings[0].Pins...))
	if err != nil || sentence.Text != "We zorched." || sentence.Warnings == nil || len(graph.Nodes[0].Feats) != 1 {
		t.Errorf("got %+v, %v; the graph is now %v", sentence, err, graph)
	}
}

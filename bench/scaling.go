package main

import (
	"fmt"
	"path/filepath"
	"strconv"

	"utter/processors"
	"utter/schemas"
)

func (b *bench) stages() error {
	records, err := b.devGraphs()
	if err != nil {
		return err
	}
	for _, quality := range []string{"fast", "default", "best"} {
		m, err := b.realizing(quality, 1, records)
		if err != nil {
			return err
		}
		fmt.Printf("dev graphs, %s: %v\n", quality, m)
	}
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		return err
	}
	for stage := processors.StageFor(records[0]); stage != ""; stage = processors.StageFor(records[0]) {
		var next []schemas.Record
		m, err := b.measure(1, records, func(record schemas.Record) error {
			out, err := pipeline.Step(stage, record)
			if len(next) < len(records) {
				next = append(next, out)
			}
			return err
		})
		if err != nil {
			return err
		}
		fmt.Printf("  %s: %v\n", stage, m)
		records = next
	}
	return b.sharedTaskInputs()
}

func (b *bench) sharedTaskInputs() error {
	for _, track := range []string{"shallow", "deep"} {
		inputs, err := readInputs(filepath.Join(b.data, "sr19", "en_ewt-dev."+track+".gz"))
		if err != nil {
			return err
		}
		var records []schemas.Record
		for _, in := range inputs {
			records = append(records, in.Record)
		}
		m, err := b.realizing("default", 1, records)
		if err != nil {
			return err
		}
		fmt.Printf("SR'19 %s: %v\n", track, m)
	}
	return nil
}

// graphSize joins dev graphs of about ten nodes with "and", into graphs of 20 and of 200.
func (b *bench) graphSize() error {
	records, err := b.devGraphs()
	if err != nil {
		return err
	}
	var parts []*schemas.SemGraph
	for _, record := range records {
		if graph, ok := record.(*schemas.SemGraph); ok && len(graph.Nodes) >= 9 && len(graph.Nodes) <= 11 {
			parts = append(parts, graph)
		}
	}
	parts = parts[:len(parts)/20*20]
	var secondsForAll [2]float64
	for i, each := range []int{2, 20} {
		var joined []schemas.Record
		for start := 0; start < len(parts); start += each {
			joined = append(joined, coordinate(parts[start:start+each]))
		}
		m, err := b.realizing("default", 1, joined)
		if err != nil {
			return err
		}
		secondsForAll[i] = float64(len(joined)) / m.rate
	}
	fmt.Printf("time a word at 200 nodes: %.2fx that at 20\n", secondsForAll[1]/secondsForAll[0])
	return nil
}

func coordinate(parts []*schemas.SemGraph) schemas.Record {
	whole := schemas.Graph{Top: "and", Nodes: []schemas.Node{{ID: "and", Lemma: "and"}}}
	for i, part := range parts {
		prefix := strconv.Itoa(i + 1)
		for _, node := range part.Nodes {
			node.ID = prefix + node.ID
			whole.Nodes = append(whole.Nodes, node)
		}
		for _, edge := range part.Edges {
			edge.From, edge.To = prefix+edge.From, prefix+edge.To
			whole.Edges = append(whole.Edges, edge)
		}
		whole.Edges = append(whole.Edges, schemas.Edge{From: "and", To: prefix + part.Top, Role: "op" + prefix})
	}
	return whole.Record()
}

// Package topics connects the stages through Kafka: the topology, a Watermill
// Publisher and Subscriber over kafka-go, and the records' wire formats.
package topics

import (
	"fmt"
	"slices"
	"strings"
)

// The topics at the ends of the pipeline, without prefix.
const (
	Ingest    = "semgraph"
	Sentences = "sentences"
	Failed    = "failed"
)

// Stage is one service: it reads one topic and writes the next, or Failed.
type Stage struct {
	Name, Reads, Writes string
}

// Stages returns the topology, in the order that a sentence passes it.
func Stages() []Stage {
	return []Stage{
		{"dsynt", Ingest, "dsynt"},
		{"ssynt", "dsynt", "ssynt"},
		{"pos", "ssynt", "pos"},
		{"order", "pos", "order"},
		{"surface", "order", "surface"},
		{"commas", "surface", "commas"},
		{"rerank", "commas", Sentences},
	}
}

// StageNames lists the names of Stages.
func StageNames() []string {
	var names []string
	for _, stage := range Stages() {
		names = append(names, stage.Name)
	}
	return names
}

// StagesFrom returns the named stage and those after it.
func StagesFrom(name string) ([]Stage, error) {
	at := slices.Index(StageNames(), name)
	if at < 0 {
		return nil, fmt.Errorf("unknown stage %q: the stages are %s", name, strings.Join(StageNames(), ", "))
	}
	return Stages()[at:], nil
}

// All lists every topic, without prefix.
func All() []string {
	all := []string{Ingest}
	for _, stage := range Stages() {
		all = append(all, stage.Writes)
	}
	return append(all, Failed)
}

// Package topics connects the stages through Kafka: the topology, a Watermill
// Publisher and Subscriber over kafka-go, and the records' wire formats.
package topics

import (
	"fmt"
	"slices"
	"strings"

	"utter/internal/formats/records"
)

// The topics at the ends of the pipeline, without prefix.
const (
	Events    = "events"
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
	var stages []Stage
	for _, kind := range records.Kinds() {
		if name := kind.Reader(); name != "" {
			stages = append(stages, Stage{Name: name, Reads: kind.Topic(), Writes: (kind + 1).Topic()})
		}
	}
	return stages
}

// StageNames lists the names of Stages.
func StageNames() []string { return records.Stages() }

// StagesFrom returns the named stage and those after it. It also knows "plan",
// which comes before Stages where there is a catalog of messages.
func StagesFrom(name string) ([]Stage, error) {
	if name == records.PlanStage {
		return append([]Stage{{Name: name, Reads: Events, Writes: Ingest}}, Stages()...), nil
	}
	at := slices.Index(StageNames(), name)
	if at < 0 {
		return nil, fmt.Errorf("unknown stage %q: the stages are %s, and with a catalog plan", name, strings.Join(StageNames(), ", "))
	}
	return Stages()[at:], nil
}

// All lists every topic but Events, without prefix.
func All() []string {
	var all []string
	for _, kind := range records.Kinds() {
		all = append(all, kind.Topic())
	}
	return all
}

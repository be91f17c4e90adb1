package records

import (
	"fmt"
	"reflect"
)

// Kind is a type of record. The kinds count up in the order that a sentence passes
// their topics: this file is the one statement of the stages' order.
type Kind int

// The kinds of record. A Failure stands outside the chain.
const (
	KindSemGraph Kind = iota
	KindDSynt
	KindSSynt
	KindTagged
	KindOrdered
	KindSurface
	KindPunctuated
	KindSentence
	KindFailure
)

// KindEvent comes before the chain, and PlanStage reads it. Both exist only where there is a catalog, so no list has them.
const (
	KindEvent = KindSemGraph - 1
	PlanStage = "plan"
)

// A stage writes one kind, and reads the kind before it.
var kinds = [...]struct {
	record        reflect.Type
	topic, writer string
}{
	KindSemGraph:   {reflect.TypeFor[*SemGraph](), "semgraph", ""},
	KindDSynt:      {reflect.TypeFor[*DSynt](), "dsynt", "dsynt"},
	KindSSynt:      {reflect.TypeFor[*SSynt](), "ssynt", "ssynt"},
	KindTagged:     {reflect.TypeFor[*Tagged](), "pos", "pos"},
	KindOrdered:    {reflect.TypeFor[*Ordered](), "order", "order"},
	KindSurface:    {reflect.TypeFor[*Surface](), "surface", "surface"},
	KindPunctuated: {reflect.TypeFor[*Punctuated](), "commas", "commas"},
	KindSentence:   {reflect.TypeFor[*Sentence](), "sentences", "rerank"},
	KindFailure:    {reflect.TypeFor[*Failure](), "failed", ""},
}

// ForestKinds counts the kinds that hold a Forest. The stage that writes one adds to Hypothesis.Scores.
const ForestKinds = int(KindPunctuated-KindDSynt) + 1

// Kinds lists every kind, in order.
func Kinds() []Kind {
	all := make([]Kind, len(kinds))
	for i := range all {
		all[i] = Kind(i)
	}
	return all
}

// Lookup finds a record's kind. A type from another package has none.
func Lookup(record Record) (Kind, bool) {
	switch record := record.(type) {
	case *Event:
		return KindEvent, true
	case *Document:
		return Lookup(record.Drafts[0].Parts[0].Record)
	}
	found := reflect.TypeOf(record)
	for i := range kinds {
		if kinds[i].record == found {
			return Kind(i), true
		}
	}
	return 0, false
}

// KindOf is Lookup for a record that must be one of ours.
func KindOf(record Record) Kind {
	kind, ok := Lookup(record)
	if !ok {
		panic(fmt.Sprintf("schemas: %T is the record of no topic", record))
	}
	return kind
}

// New makes an empty record.
func (k Kind) New() Record { return reflect.New(kinds[k].record.Elem()).Interface().(Record) }

// Name is the record's name, in Go and in Avro.
func (k Kind) Name() string { return kinds[k].record.Elem().Name() }

// Topic names the topic, without prefix.
func (k Kind) Topic() string {
	if k == KindEvent {
		return "events"
	}
	return kinds[k].topic
}

// String is the Topic.
func (k Kind) String() string { return k.Topic() }

// Writer names the stage that makes this kind from the one before, or is "".
func (k Kind) Writer() string { return kinds[k].writer }

// Reader names the stage that makes the next kind from this one, or is "".
func (k Kind) Reader() string {
	switch {
	case k == KindEvent:
		return PlanStage
	case k >= KindSentence:
		return ""
	}
	return (k + 1).Writer()
}

// ScoreIndex is the place in Hypothesis.Scores of the stage that writes this kind of Forest.
func (k Kind) ScoreIndex() int { return int(k - KindDSynt) }

// Stages names the stages, in the order that a sentence passes them.
func Stages() []string {
	var names []string
	for _, kind := range kinds {
		if kind.writer != "" {
			names = append(names, kind.writer)
		}
	}
	return names
}

// ScoringStages names the stages in the order of Hypothesis.Scores.
func ScoringStages() []string {
	names := make([]string, ForestKinds)
	for i := range names {
		names[i] = (KindDSynt + Kind(i)).Writer()
	}
	return names
}

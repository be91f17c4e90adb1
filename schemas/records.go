// Package schemas holds the record of every topic, its Avro codec, and the
// readers of the notations that graphs are written in.
//
// The types are aliases. For their fields and methods, run go doc on the type that an alias names.
package schemas

import (
	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

// What a user publishes.
type (
	// Graph holds content words, and who does what to whom.
	Graph = records.Graph
	// Node is one content word.
	Node = graphs.Node
	// Edge runs from a predicate to its argument.
	Edge = graphs.Edge
)

// The limits of one input. Past them it is refused.
const (
	MaxRecordBytes = graphs.MaxRecordBytes
	MaxNodes       = graphs.MaxNodes
	MaxEdges       = graphs.MaxEdges
	MaxLemmaBytes  = graphs.MaxLemmaBytes
)

// Dialect names the kind of input that a record came from. Each has its own labels and values.
type Dialect = dialects.Dialect

// The input dialects.
const (
	DialectGraph   = dialects.Graph
	DialectDeep    = dialects.Deep
	DialectShallow = dialects.Shallow
)

// The records of the topics.
type (
	// Record is a pointer to the record of one topic.
	Record = records.Record
	// SemGraph is a Graph with its header.
	SemGraph = records.SemGraph
	// DSynt holds deep trees: content words only.
	DSynt = records.DSynt
	// SSynt holds unordered surface trees, with function words.
	SSynt = records.SSynt
	// Tagged holds surface trees with fine tags.
	Tagged = records.Tagged
	// Ordered holds trees whose words stand in sentence order.
	Ordered = records.Ordered
	// Surface holds ordered, inflected words.
	Surface = records.Surface
	// Punctuated holds finished words, with punctuation, casing and spacing.
	Punctuated = records.Punctuated
	// Sentence is the record of the sentences topic.
	Sentence = records.Sentence
	// Failure is the record of the failed topic: a record that a stage refused.
	Failure = records.Failure
)

// The parts of the records.
type (
	// Header travels with a sentence through every topic.
	Header = records.Header
	// Forest holds an input and the hypotheses about its sentence, best first.
	Forest = records.Forest
	// Source is the input in canonical order, which all hypotheses share.
	Source = records.Source
	// Concept is a node of the input, as the user stated it.
	Concept = records.Concept
	// Link is an edge of the input between two indexes of Source.Concepts.
	Link = records.Link
	// Hypothesis is one tree for the input.
	Hypothesis = records.Hypothesis
	// Word is a node of a tree.
	Word = records.Word
	// Feats is a set of grammemes as CoNLL-U writes it: "Definite=Def|Number=Plur".
	Feats = records.Feats
	// Candidate is one way to say a graph.
	Candidate = records.Candidate
	// Warning names a guess that could make a sentence wrong.
	Warning = records.Warning
	// Pin is a grammeme, a tag or a marker to add to a graph.
	Pin = records.Pin
	// Span is a run of a text's words that say one node.
	Span = records.Span
)

// None stands for a missing index: no head, no source node, no parent.
const None = records.None

// NewFeats joins grammemes whose names hold no "=" or "|" and whose values hold no "|".
func NewFeats(values map[string]string) Feats { return records.NewFeats(values) }

// TopicOf names the topic, without prefix, that carries records of this type.
func TopicOf(record Record) string { return records.KindOf(record).Topic() }

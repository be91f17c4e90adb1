package brokertest

import (
	"errors"

	"utter/schemas"
)

// Graph is a graph of one word.
func Graph(id, lemma string) *schemas.SemGraph {
	return schemas.Graph{ID: id, Nodes: []schemas.Node{{ID: "a", Lemma: lemma}}}.Record()
}

// Steps stands in for a pipeline: a graph's sentence is its first lemma and
// then Suffix. The stage that such a lemma names refuses the graph.
type Steps struct {
	Suffix string
	// Before, if set, is called with each stage and lemma.
	Before func(stage, lemma string)
}

// Step runs one stage.
func (s Steps) Step(stage string, in schemas.Record) (schemas.Record, error) {
	var forest schemas.Forest
	switch in := in.(type) {
	case *schemas.SemGraph:
		word := schemas.Word{Node: schemas.None, Head: schemas.None, MovedFrom: schemas.None, Lemma: in.Nodes[0].Lemma}
		forest = schemas.Forest{Header: in.Header, Hypotheses: []schemas.Hypothesis{{Words: []schemas.Word{word}}}}
	case *schemas.DSynt:
		forest = in.Forest
	case *schemas.SSynt:
		forest = in.Forest
	case *schemas.Tagged:
		forest = in.Forest
	case *schemas.Ordered:
		forest = in.Forest
	case *schemas.Surface:
		forest = in.Forest
	case *schemas.Punctuated:
		forest = in.Forest
	}
	lemma := forest.Hypotheses[0].Words[0].Lemma
	if s.Before != nil {
		s.Before(stage, lemma)
	}
	if lemma == stage {
		return nil, errors.New("refused by " + stage)
	}
	return map[string]schemas.Record{
		"dsynt": &schemas.DSynt{Forest: forest}, "ssynt": &schemas.SSynt{Forest: forest}, "pos": &schemas.Tagged{Forest: forest},
		"order": &schemas.Ordered{Forest: forest}, "surface": &schemas.Surface{Forest: forest},
		"commas": &schemas.Punctuated{Forest: forest}, "rerank": &schemas.Sentence{Header: forest.Header, Text: lemma + s.Suffix},
	}[stage], nil
}

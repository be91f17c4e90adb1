package control

import (
	"errors"

	"utter/schemas"
)

// Realizer gives the first sentence of a graph.
type Realizer func(schemas.Graph) (Sentence, error)

// Candidates takes a graph through the stages, by a function that runs a record's next one, and lists its sentences.
func Candidates(graph schemas.Graph, step func(schemas.Record) (schemas.Record, error)) (all []Sentence, err error) {
	var record schemas.Record = graph.Record()
	for {
		last := record
		if record, err = step(record); err != nil {
			return nil, err
		}
		said, isDone := record.(*schemas.Sentence)
		if !isDone {
			continue
		}
		punctuated, isSingle := last.(*schemas.Punctuated)
		if !isSingle {
			return nil, errors.New("pins are looked for in one sentence at a time, once its values are written")
		}
		for _, candidate := range said.NBest {
			all = append(all, hypothesis(punctuated, candidate.Text))
		}
		return all, nil
	}
}

// First is the Realizer of a function that lists one candidate or more.
func First(list func(schemas.Graph) ([]Sentence, error)) Realizer {
	return func(graph schemas.Graph) (Sentence, error) {
		all, err := list(graph)
		if err != nil {
			return Sentence{}, err
		}
		return all[0], nil
	}
}

// hypothesis finds a candidate's tree, which has the gaps and the notes that a finished sentence lacks.
func hypothesis(in *schemas.Punctuated, text string) (s Sentence) {
	for _, h := range in.Hypotheses {
		if s = NewSentence(in.Source, h.Words); s.Text() == text {
			break
		}
	}
	return s
}

package control

import (
	"errors"

	"utter/schemas"
)

// Realizer gives the first sentence of a graph.
type Realizer func(schemas.Graph) (Sentence, error)

// Through is the Realizer of a function that takes a record through its next stage.
func Through(step func(schemas.Record) (schemas.Record, error)) Realizer {
	return func(graph schemas.Graph) (_ Sentence, err error) {
		var record schemas.Record = graph.Record()
		for {
			last := record
			if record, err = step(record); err != nil {
				return Sentence{}, err
			}
			said, isDone := record.(*schemas.Sentence)
			if !isDone {
				continue
			}
			if punctuated, isSingle := last.(*schemas.Punctuated); isSingle {
				return hypothesis(punctuated, said.Text), nil
			}
			return Sentence{}, errors.New("pins are looked for in one sentence at a time, once its values are written")
		}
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

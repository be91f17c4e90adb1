package notation

import (
	"cmp"
	"errors"
	"io"
	"strconv"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

// readSR gives a sentence that has no sent_id its number in the file, from 1.
func readSR(r io.Reader, dialect dialects.Dialect, yield func(Input) bool) {
	number := 0
	for sentence, err := range conllu.Read(r, "") {
		number++
		var in Input
		if fault, ok := errors.AsType[*conllu.Error](err); ok {
			in = Input{ID: cmp.Or(fault.ID, strconv.Itoa(number)), Line: fault.Line, Err: fault.Err}
		} else {
			sentence.ID = cmp.Or(sentence.ID, strconv.Itoa(number))
			// The deep form has the same nodes, so it checks the limits of both.
			in = graphInput(fromDeep(sentence), sentence.Line)
			if in.Err == nil && dialects.Of(dialect).WordsGiven {
				in.Record = fromShallow(sentence)
			}
		}
		if !yield(in) {
			return
		}
	}
}

// FromSR turns a sentence in the SR'19 columns, where Token.Form holds the lemma,
// into an *SSynt if its words are given and else into a *SemGraph.
func FromSR(s *conllu.Sentence, dialect dialects.Dialect) records.Record {
	if dialects.Of(dialect).WordsGiven {
		return fromShallow(s)
	}
	return fromDeep(s)
}

func fromDeep(s *conllu.Sentence) *records.SemGraph {
	graph := &records.SemGraph{Header: records.Header{ID: s.ID, Dialect: dialects.Deep}, Nodes: make([]graphs.Node, len(s.Tokens))}
	for i, token := range s.Tokens {
		id := strconv.Itoa(token.ID)
		graph.Nodes[i] = graphs.Node{ID: id, Lemma: token.Form, POS: token.UPOS, Feats: withoutAnswers(token.Feats)}
		if token.Head == 0 {
			graph.Top = id
		} else {
			graph.Edges = append(graph.Edges, graphs.Edge{From: strconv.Itoa(token.Head), To: id, Role: token.Rel})
		}
	}
	return graph
}

func fromShallow(s *conllu.Sentence) *records.SSynt {
	concepts, words := make([]records.Concept, len(s.Tokens)), make([]records.Word, len(s.Tokens))
	for i, token := range s.Tokens {
		feats := records.NewFeats(withoutAnswers(token.Feats))
		concepts[i] = records.Concept{ID: strconv.Itoa(token.ID), Lemma: token.Form, POS: token.UPOS, Feats: feats}
		words[i] = records.Word{
			Node: i, Head: token.Head - 1, Lemma: token.Form, POS: token.UPOS, Tag: token.XPOS,
			Feats: feats, Rel: token.Rel, MovedFrom: records.None,
		}
	}
	return &records.SSynt{Forest: records.Forest{
		Header:     records.Header{ID: s.ID, Dialect: dialects.Shallow},
		Source:     records.Source{Concepts: concepts},
		Hypotheses: []records.Hypothesis{{Parent: records.None, Scores: make([]float32, records.KindSSynt.ScoreIndex()+1), Words: words}},
	}}
}

// withoutAnswers drops original_id and id1, id2…, which give the word order away.
func withoutAnswers(column string) map[string]string {
	var feats map[string]string
	for name, value := range records.Feats(column).All() {
		if name == "" || value == "" || name == "original_id" || strings.TrimRight(name, "0123456789") == "id" {
			continue
		}
		if feats == nil {
			feats = map[string]string{}
		}
		feats[name] = value
	}
	return feats
}

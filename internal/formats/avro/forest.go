package avro

import (
	"errors"
	"fmt"
	"slices"

	"utter/internal/formats/records"
)

// wordSet holds each distinct word of a forest once.
type wordSet struct {
	rows []records.Word
	// A word is compared only with the rows of its node, or of its lemma if it
	// has no node: hashing all its fields would cost more than the rest of encoding.
	latestOfNode  []int
	latestOfLemma map[string]int
	// earlier chains those rows. Like the two above it counts from 1, so that 0 is the end.
	earlier []int
}

func (s *wordSet) reset(nodes int) {
	if s.latestOfLemma == nil {
		s.latestOfLemma = map[string]int{}
	}
	clear(s.latestOfLemma)
	s.rows, s.earlier, s.latestOfNode = s.rows[:0], s.earlier[:0], append(s.latestOfNode[:0], make([]int, nodes)...)
}

func (s *wordSet) row(of *records.Word) int {
	word := *of
	word.Head, word.MovedFrom = 0, 0
	hasNode := word.Node >= 0 && word.Node < len(s.latestOfNode)
	var latest int
	if hasNode {
		latest = s.latestOfNode[word.Node]
	} else {
		latest = s.latestOfLemma[word.Lemma]
	}
	for at := latest; at > 0; at = s.earlier[at-1] {
		if s.rows[at-1] == word {
			return at - 1
		}
	}
	s.rows, s.earlier = append(s.rows, word), append(s.earlier, latest)
	if hasNode {
		s.latestOfNode[word.Node] = len(s.rows)
	} else {
		s.latestOfLemma[word.Lemma] = len(s.rows)
	}
	return len(s.rows) - 1
}

func (w *tableWriter) forest(forest *records.Forest) (object, error) {
	if len(forest.Hypotheses) == 0 {
		return nil, errors.New("it has no hypothesis")
	}
	w.words.reset(len(forest.Concepts))
	out := writeHeader(&forest.Header)
	out["hypotheses"] = writeList(forest.Hypotheses, func(h records.Hypothesis) any {
		rows := w.cells(len(h.Words))
		for i := range h.Words {
			rows[i] = w.words.row(&h.Words[i])
		}
		hypothesis := object{"parent": h.Parent, "scores": writeList(h.Scores, boxed), "words": rows}
		w.writeHeads(hypothesis, h.Words)
		return hypothesis
	})
	out["nodes"] = writeTable(w, conceptColumns, forest.Concepts)
	out["edges"] = writeTable(w, linkColumns, forest.Links)
	out["words"] = writeTable(w, wordColumns, w.words.rows)
	out["strings"] = w.strings()
	return out, w.err
}

func (w *tableWriter) writeHeads(into object, words []records.Word) {
	heads, moved := w.cells(len(words)), false
	for i := range words {
		heads[i], moved = words[i].Head, moved || words[i].MovedFrom != records.None
	}
	into["heads"] = heads
	if !moved {
		return
	}
	if w.kind < records.KindSSynt {
		w.refuse("moved_from")
	}
	into["moved_from"] = writeList(words, func(word records.Word) any { return word.MovedFrom })
}

func (r *nativeReader) forest(from object) records.Forest {
	r.readStrings(from)
	forest := records.Forest{Header: r.header(from), Source: records.Source{
		Concepts: readTable(r, from, "nodes", conceptColumns),
		Links:    readTable(r, from, "edges", linkColumns),
	}}
	nodes := len(forest.Concepts)
	for i, link := range forest.Links {
		if min(link.From, link.To) < 0 || max(link.From, link.To) >= nodes {
			r.fail("edge %d joins nodes %d and %d of %d", i, link.From, link.To, nodes)
		}
	}
	distinct, total := readTable(r, from, "words", wordColumns), 0
	forest.Hypotheses = readObjects(r, from, "hypotheses", func(h object) records.Hypothesis {
		rows := r.list(h, "words")
		if total += len(rows); total > records.MaxForestWords {
			r.fail("its hypotheses are over the limit of %d words", records.MaxForestWords)
			return records.Hypothesis{}
		}
		words := make([]records.Word, len(rows))
		for i, value := range rows {
			row := int(as[int32](r, "words", value))
			if row < 0 || row >= len(distinct) {
				r.fail("a hypothesis refers to word %d of %d", row, len(distinct))
				return records.Hypothesis{}
			}
			words[i] = distinct[row]
		}
		r.readHeads(h, words, nodes)
		return records.Hypothesis{
			Parent: int(as[int32](r, "parent", h["parent"])),
			Scores: readList(r, h, "scores", func(score any) float32 { return as[float32](r, "scores", score) }),
			Words:  words,
		}
	})
	if len(forest.Hypotheses) == 0 {
		r.fail("it has no hypothesis")
	}
	if slices.ContainsFunc(forest.Hypotheses, func(h records.Hypothesis) bool { return h.Parent < records.None }) {
		r.fail("a hypothesis has a parent below %d", records.None)
	}
	return forest
}

// readHeads completes the words to a tree, and checks it.
func (r *nativeReader) readHeads(from object, words []records.Word, nodes int) {
	heads, moved := r.list(from, "heads"), r.list(from, "moved_from")
	if len(heads) != len(words) || len(moved) != 0 && len(moved) != len(words) {
		r.fail("a tree of %d words has %d heads and %d moved_from", len(words), len(heads), len(moved))
		return
	}
	for i := range words {
		words[i].Head, words[i].MovedFrom = int(as[int32](r, "heads", heads[i])), records.None
		if len(moved) > 0 {
			words[i].MovedFrom = int(as[int32](r, "moved_from", moved[i]))
		}
	}
	if err := checkDecodedTree(words, nodes); err != nil {
		r.fail("%w", err)
	}
}

// checkDecodedTree makes sure that a stage can follow every index of the words.
func checkDecodedTree(words []records.Word, nodes int) error {
	roots := 0
	for i := range words {
		switch word := &words[i]; {
		case word.Node < records.None || word.Node >= nodes:
			return fmt.Errorf("word %d (%q) refers to node %d of %d", i, word.Lemma, word.Node, nodes)
		case word.Head < records.None || word.Head >= len(words):
			return fmt.Errorf("word %d (%q) has head %d in a tree of %d words", i, word.Lemma, word.Head, len(words))
		case word.MovedFrom < records.None || word.MovedFrom >= len(words):
			return fmt.Errorf("word %d (%q) moved from %d in a tree of %d words", i, word.Lemma, word.MovedFrom, len(words))
		case word.TokenSpan < 0 || word.TokenSpan > len(words)-i:
			return fmt.Errorf("word %d (%q) opens a token of %d words in a tree of %d", i, word.Lemma, word.TokenSpan, len(words))
		case word.Head == records.None:
			roots++
		}
	}
	if roots != 1 {
		return fmt.Errorf("a tree has %d roots", roots)
	}
	// Each climb stops at a word that an earlier one passed, so this is linear.
	climbOf := make([]int32, len(words))
	for start := range words {
		at, climb := start, int32(start+1)
		for ; at != records.None && climbOf[at] == 0; at = words[at].Head {
			climbOf[at] = climb
		}
		if at != records.None && climbOf[at] == climb {
			return fmt.Errorf("the heads form a cycle through word %d (%q)", at, words[at].Lemma)
		}
	}
	return nil
}

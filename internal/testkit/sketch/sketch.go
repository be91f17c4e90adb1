// Package sketch builds the small trees of tests from one line each:
//
//	the DET det 2; dog>dogs NOUN:NNS nsubj 3 Number=Plur; bark VERB root 0
//
// A word is a lemma, a UD tag, a relation, the number of its head and perhaps grammemes.
// A form may follow the lemma, and a fine tag the UD tag.
package sketch

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/packs"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// Words reads a line. Each word is a node of its own, and its form is its lemma unless one is given.
func Words(t testing.TB, line string) []schemas.Word {
	t.Helper()
	var words []schemas.Word
	for item := range strings.SplitSeq(line, ";") {
		fields := append(strings.Fields(item), "")
		if len(fields) < 5 {
			t.Fatalf("%q lacks a lemma, a tag, a relation or a head", item)
		}
		head, err := strconv.Atoi(fields[3])
		if err != nil {
			t.Fatal(err)
		}
		lemma, form, _ := strings.Cut(fields[0], ">")
		pos, tag, _ := strings.Cut(fields[1], ":")
		words = append(words, schemas.Word{
			Node: len(words), Head: head - 1, MovedFrom: schemas.None,
			Lemma: lemma, Form: cmp.Or(form, lemma), POS: pos, Tag: tag, Rel: fields[2], Feats: schemas.Feats(fields[4]),
		})
	}
	return words
}

// Sentence reads a line as a treebank's sentence.
func Sentence(t testing.TB, line string) *ud.Sentence {
	t.Helper()
	s := &conllu.Sentence{}
	for i, w := range Words(t, line) {
		s.Tokens = append(s.Tokens, conllu.Token{
			ID: i + 1, Form: w.Form, Lemma: w.Lemma, UPOS: w.POS, XPOS: w.Tag, Feats: string(w.Feats), Head: w.Head + 1, Rel: w.Rel,
		})
	}
	return ud.Link(s)
}

// Forest has a hypothesis for each line. The words of the first are the input's concepts.
func Forest(t testing.TB, dialect schemas.Dialect, lines ...string) schemas.Forest {
	t.Helper()
	forest := schemas.Forest{Header: schemas.Header{Dialect: dialect}}
	for _, w := range Words(t, lines[0]) {
		forest.Concepts = append(forest.Concepts, schemas.Concept{ID: w.Lemma, Lemma: w.Lemma, POS: w.POS, Feats: w.Feats})
	}
	for _, line := range lines {
		words := Words(t, line)
		for i, w := range words {
			words[i].Node = slices.IndexFunc(forest.Concepts, func(c schemas.Concept) bool { return c.Lemma == w.Lemma })
		}
		forest.Hypotheses = append(forest.Hypotheses, schemas.Hypothesis{Parent: schemas.None, Words: words})
	}
	return forest
}

// Graph reads a graph in PENMAN.
func Graph(t testing.TB, penman string) *schemas.SemGraph {
	t.Helper()
	graph, err := schemas.ParseGraph([]byte(penman))
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

// Language is a language with an empty lexicon. The code "xx" has no pack.
func Language(code string) grammar.Language { return packs.Language(code, &lexicon.Lexicon{}) }

// Line shows each word, in order.
func Line(words []schemas.Word, show func(schemas.Word) string) string {
	shown := make([]string, len(words))
	for i, w := range words {
		shown[i] = show(w)
	}
	return strings.Join(shown, " ")
}

// Brackets shows a tree as "head(dependent, dependent)", with the dependents sorted.
func Brackets(words []schemas.Word, show func(schemas.Word) string) string {
	var under func(head int) string
	under = func(head int) string {
		var phrases []string
		for i, w := range words {
			if w.Head == head {
				phrases = append(phrases, strings.TrimSuffix(show(w)+"("+under(i)+")", "()"))
			}
		}
		slices.Sort(phrases)
		return strings.Join(phrases, ", ")
	}
	return under(schemas.None)
}

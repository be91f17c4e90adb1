package sketch

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/processors/dsynt"
)

var classLetters = map[string]upos.Tag{
	"n": upos.Noun, "N": upos.Propn, "v": upos.Verb, "a": upos.Adj, "r": upos.Adv, "p": upos.Pron, "d": upos.Det, "m": upos.Num,
	"c": upos.Cconj,
}

// firstOption answers every choice by its default.
type firstOption struct{}

func (firstOption) Choose(_ grammar.Decision, _ *tree.Node, options ...string) string {
	return options[0]
}

// Surface is the surface tree that grammar alone makes of a graph, with no model and no lexicon.
// Each lemma ends in a letter for its class, as in "bark.v" and "Anna.N".
func Surface(t testing.TB, language grammar.Language, penman string) *tree.Tree {
	t.Helper()
	graph := Graph(t, penman)
	for i, node := range graph.Nodes {
		lemma, letter, _ := strings.Cut(node.Lemma, ".")
		graph.Nodes[i].Lemma, graph.Nodes[i].POS = lemma, string(classLetters[letter])
	}
	graph, err := graph.Normalize()
	if err != nil {
		t.Fatal(err)
	}
	deep, err := dsynt.Example{Graph: graph, Language: language}.Gold()
	if err != nil {
		t.Fatal(err)
	}
	surface := tree.New(deep.Hypotheses[0].Words)
	language.Generator.Transduce(surface, firstOption{})
	return surface
}

// Say gives the words of Surface, each in the last slot that it may take, with no marks.
func Say(t testing.TB, code, penman string) string {
	t.Helper()
	language := Language(code)
	words := inLastSlots(language, Surface(t, language, penman).Root)
	inflect.Sentence(language, nil, words)
	var said []string
	for i := 0; i < len(words); i += max(words[i].TokenSpan, 1) {
		said = append(said, cmp.Or(words[i].Token, words[i].Form))
	}
	return strings.Join(said, " ")
}

func inLastSlots(language grammar.Language, head *tree.Node) (words []*tree.Node) {
	items := append([]*tree.Node{head}, head.Children...)
	slices.SortStableFunc(items, func(a, b *tree.Node) int {
		return bits.Len64(uint64(language.Slots(a, head))) - bits.Len64(uint64(language.Slots(b, head)))
	})
	for _, n := range items {
		switch {
		case n.Silent():
		case n == head:
			words = append(words, n)
		default:
			words = append(words, inLastSlots(language, n)...)
		}
	}
	return words
}

package facts

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
	"utter/internal/learners/reader"
)

// The slots of a node's token. Stored networks depend on these, and on the kinds of the features.
const (
	ownSlot = 1 + iota
	headSlot
	grandSlot
	childrenSlot
	siblingsSlot

	// NodeSlots is how many slots Token fills.
	NodeSlots = siblingsSlot
	// SequenceSlots is how many Sequence does.
	SequenceSlots = headSlot
)

// LongestSequence is the most words that a network is given to read.
const LongestSequence = 250

func withWord(t reader.Token, slot int, words *lexicon.Lexicon, lower string) reader.Token {
	return t.Word(slot, "word", lower).Word(slot, "class", words.Class(lower))
}

func withGrammemes(t reader.Token, kind string, n *tree.Node) reader.Token {
	for name, value := range n.Feats.All() {
		t = t.Fact(kind, string(name), string(value))
	}
	return t
}

// Token describes a node of an unordered tree to a network.
func Token(words *lexicon.Lexicon, n *tree.Node) reader.Token {
	f, head := Of(words, n), orNobody(n.Parent)
	t := make(reader.Token, 0, 96)
	for i, atom := range Atoms {
		if f.Values[i] != "" && !strings.HasSuffix(atom, "lemma") && !strings.HasSuffix(atom, "class") && atom != "suffix" {
			t = t.Fact(atom, f.Values[i])
		}
	}
	for _, member := range f.Bag {
		t = t.Fact("bag", member)
	}
	t = withWord(withGrammemes(t, "head", head), ownSlot, words, n.Lower()).Word(ownSlot, "suffix", lexicon.Suffix(n.Lower(), 3))
	t = withWord(withWord(t, headSlot, words, head.Lower()), grandSlot, words, head.Parent.Lower())
	for _, child := range few(n.Children) {
		t = withWord(t, childrenSlot, words, child.Lower()).Fact("child", string(child.Role), string(child.Rel), string(child.Feats))
	}
	for _, sibling := range few(head.Children) {
		if sibling != n {
			t = withWord(t, siblingsSlot, words, sibling.Lower()).Fact("sibling", string(sibling.Rel), Link(sibling))
		}
	}
	return slices.Clip(t)
}

// Sequence describes each word of an ordered, inflected tree to a network, with the phrases that start and end there.
// One more token stands for the end.
func Sequence(words *lexicon.Lexicon, t *tree.Tree) []reader.Token {
	const deepest = 6
	spoken, spans := t.Spoken(), t.Spans()
	tokens := make([]reader.Token, len(spoken)+1)
	for at, n := range spoken {
		token := tokens[at].Fact("tag", n.Tag).Fact("rel", string(n.Rel)).Fact("role", string(n.Role)).Fact("shape", lexicon.Shape(n.Lemma))
		token = withWord(withGrammemes(token, "own", n), ownSlot, words, strings.ToLower(n.Form))
		if n.Parent != nil {
			token = withWord(token, headSlot, words, n.Parent.Lower()).Fact("head", n.Parent.Tag).Fact("head rel", string(n.Parent.Rel))
		}
		for i, p := 0, n; i < deepest && p.Parent != nil && spans.First[p.Index] == at; i, p = i+1, p.Parent {
			token = withPhrase(token, "opens", p, spans)
		}
		for i, p := 0, n; i < deepest && p.Parent != nil && spans.Last[p.Index] == at; i, p = i+1, p.Parent {
			token, tokens[at+1] = withPhrase(token, "closes", p, spans), withPhrase(tokens[at+1], "follows", p, spans)
		}
		tokens[at] = slices.Clone(token)
	}
	tokens[len(spoken)] = tokens[len(spoken)].Fact("end", string(t.Root.Feat(feat.ClauseType)))
	return tokens
}

func withPhrase(t reader.Token, kind string, n *tree.Node, spans tree.Spans) reader.Token {
	side := "left"
	if n.Index > n.Parent.Index {
		side = "right"
	}
	return t.Fact(kind, string(n.Rel), side).Fact(kind, string(n.Rel), learn.Bucket(spans.Size(n)))
}

package grammar

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// PlainChecker is embedded in a Checker, for what the dictionary answers alike in every language.
type PlainChecker struct {
	Words *lexicon.Lexicon
	// Links are the pack's lists whose first field is a preposition.
	Links []wordlist.List
}

// Knows implements Checker.
func (c PlainChecker) Knows(n *tree.Node, fact readback.Fact) bool {
	switch fact {
	case readback.Mass:
		return c.Words.About(n.Lemma).IsMass()
	case readback.TakesArticle:
		return n.POS == upos.Propn && c.Words.About(n.Lemma).Is(lexicon.Article)
	case readback.PerfectWithBe:
		return c.Words.About(n.Lemma).Is(lexicon.PerfectWithBe)
	case readback.AlwaysReflexive:
		return c.Words.User.StatesTraits(n.Lemma) && c.Words.About(n.Lemma).Is(lexicon.Reflexive)
	}
	return false
}

// Governs implements Checker.
func (c PlainChecker) Governs(n *tree.Node, preposition string) bool {
	about := c.Words.About(n.Lemma)
	listed := []string{about.Locative, about.Infinitive}
	for _, list := range c.Links {
		listed = append(listed, list.Field(n.Lower(), 0))
	}
	for _, class := range []upos.Tag{upos.Noun, upos.Propn, upos.Verb, upos.Adj, upos.Adv} {
		word, _, _ := strings.Cut(about.Governs(class), "+")
		listed = append(listed, word)
	}
	return slices.ContainsFunc(listed, func(word string) bool { return readback.Unelided(readback.Spelling(word)) == preposition })
}

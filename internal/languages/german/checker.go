package german

import (
	_ "embed"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

//go:embed data/readback.table
var readbackText string

var readbackTable = readback.Load(readbackText, readback.Traits{
	Copula: "sein", Existential: "geben", FusedMarker: "zu", VerbFinal: true, PoliteCapital: true,
})

// checker implements grammar.Checker. Of the generator it uses only what looks up facts about words.
type checker struct {
	grammar.PlainChecker
	facts *generator
}

func newChecker(g *generator) checker {
	links := []wordlist.List{lists.Governs, lists.GovernsFurther, lists.Places, lists.Times}
	return checker{grammar.PlainChecker{Words: g.words, Links: links}, g}
}

// Table implements grammar.Checker.
func (checker) Table() *readback.Table { return readbackTable() }

// Gender implements grammar.Checker.
func (c checker) Gender(n *tree.Node) readback.Signs {
	gender, _ := c.facts.gender(n)
	return readback.Named(gender)
}

// Knows implements grammar.Checker.
func (c checker) Knows(n *tree.Node, fact readback.Fact) bool {
	switch word := n.Lower(); fact {
	case readback.PluralOnly:
		about := c.Words.About(n.Lemma)
		return lists.PluralNouns.Has(word) || about.Is(lexicon.PluralOnly) && about.Gender == ""
	case readback.Uncounted:
		return word == "uhr" || lists.Months.Has(word)
	case readback.Mass:
		return false
	case readback.Counts:
		return isNotOne(n)
	case readback.Determines:
		return lists.Determiners.Has(word) && !n.IsWord(tables.All...)
	case readback.Numeral:
		return lists.Numbers.Has(word) || isDigits(word) && word[len(word)-1] != '.'
	case readback.TakesArticle:
		return c.PlainChecker.Knows(n, fact) || date.MatchString(word)
	case readback.TakesArticleAsTime:
		return n.POS != upos.Pron
	case readback.NoPassive:
		return tables.Engine.NoPassive.Has(word)
	case readback.DativeObject:
		about := c.Words.About(n.Lemma)
		return lists.Dative.Has(strings.TrimPrefix(word, "weiter")) && !about.Denies(lexicon.TakesDative) ||
			about.Is(lexicon.TakesDative) && !about.Is(lexicon.Transitive)
	case readback.ObliqueObject:
		return wordlist.In(word, lists.DativeOfPersons, lists.Genitive)
	case readback.DirectRecipient:
		return lists.AccusativeRecipient.Has(word)
	}
	return c.PlainChecker.Knows(n, fact)
}

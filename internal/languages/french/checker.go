package french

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
	Copula: "être", Existential: "avoir", Clitics: true, Elides: true,
	Partitive: true, NegatesTwice: true, SuperlativeByArticle: true,
})

// checker implements grammar.Checker. Of the generator it uses only what looks up facts about words.
type checker struct {
	grammar.PlainChecker
	facts *generator
	forms lexicon.Analyser
}

func newChecker(g *generator) checker {
	links := []wordlist.List{lists.Governs, lists.GovernsFurther, lists.Places, lists.Times}
	return checker{grammar.PlainChecker{Words: g.words, Links: links}, g, lexicon.NewAnalyser(g.words)}
}

// Table implements grammar.Checker.
func (checker) Table() *readback.Table { return readbackTable() }

// Gender implements grammar.Checker.
func (c checker) Gender(n *tree.Node) readback.Signs {
	gender, _ := c.facts.genderOf(n)
	return readback.Named(gender)
}

// Knows implements grammar.Checker.
func (c checker) Knows(n *tree.Node, fact readback.Fact) bool {
	listed, word := false, n.Lower()
	switch fact {
	case readback.PluralOnly:
		listed = lists.PluralNouns.Has(word) || wordlist.EndsWith(word, "s", "x") && c.Words.About(n.Lemma).Is(lexicon.PluralOnly)
	case readback.Uncounted:
		listed = lists.Months.Has(word)
	case readback.Mass:
		listed = lists.MassNouns.Has(wordlist.FirstWord(word))
	case readback.Share:
		listed = wordlist.In(word, lists.Shares, lists.Magnitudes) || strings.HasSuffix(word, "%")
	case readback.Counts:
		listed = isTwoOrMore(n) || lists.Quantities.Has(word)
	case readback.Determines:
		listed = lists.Determiners.Has(word) && word != tables.All
	case readback.Numeral:
		listed = lists.Numbers.Has(word) && n.POS == upos.Num || strings.Trim(word, "0123456789") == ""
	case readback.TakesArticle:
		listed = date.MatchString(n.Lemma)
	case readback.TakesArticleAsTime:
		listed = n.POS != upos.Pron
	case readback.TakesArticleAsPlace:
		listed = n.POS == upos.Propn
	case readback.NoPassive:
		listed = tables.Engine.NoPassive.Has(word)
	case readback.PerfectWithBe:
		listed = lists.TakesÊtre.Has(word)
	}
	return listed || c.PlainChecker.Knows(n, fact)
}

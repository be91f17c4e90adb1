package english

import (
	_ "embed"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

//go:embed data/readback.table
var readbackText string

var readbackTable = readback.Load(readbackText, readback.Traits{Copula: "be", Existential: "be"})

// checker implements grammar.Checker. Of the generator it uses only what looks up facts about words.
type checker struct {
	grammar.PlainChecker
	facts *sentence
}

func newChecker(g *generator) checker {
	plain := grammar.PlainChecker{Words: g.words, Links: []wordlist.List{lists.Governs, lists.GovernsFurther, lists.Places, lists.Times}}
	return checker{plain, &sentence{Sentence: &engine.Sentence{}, generator: g}}
}

// Table implements grammar.Checker.
func (checker) Table() *readback.Table { return readbackTable() }

// Gender implements grammar.Checker.
func (c checker) Gender(n *tree.Node) readback.Signs {
	switch sex := c.facts.sex(n); {
	case sex != "":
		return readback.Named(sex)
	case c.facts.isPerson(n):
		return readback.Common
	}
	return readback.Neut
}

// Knows implements grammar.Checker.
func (c checker) Knows(n *tree.Node, fact readback.Fact) bool {
	switch word := n.Lower(); fact {
	case readback.PluralOnly:
		return (strings.HasSuffix(word, "s") || lists.PluralOnly.Has(wordlist.LastWord(word))) && c.facts.isPluralOnly(word)
	case readback.Uncounted:
		return c.facts.isUncountable(word) || isUnitSymbol(n.Lemma)
	case readback.Mass:
		return c.facts.isUncountable(word)
	case readback.Share:
		return lists.TransparentMeasures.Has(word) || strings.HasSuffix(word, "%")
	case readback.Counts:
		return isPluralQuantity(n)
	case readback.Determines:
		return lists.Determiners.Has(word)
	case readback.KeepsArticle:
		return lists.KeepsIndefinite.Has(word)
	case readback.BarePlace:
		return lists.BarePlaces.Has(word)
	case readback.Numeral:
		return isNumber(word) && !strings.HasSuffix(word, "+")
	case readback.NoPassive:
		return word == "be"
	}
	return c.PlainChecker.Knows(n, fact)
}

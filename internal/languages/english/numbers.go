package english

import (
	"slices"
	"strings"
	"unicode"

	"utter/internal/languages/grammar"
)

func startsWithDigit(word string) bool { return word != "" && unicode.IsDigit(rune(word[0])) }

// isNumber reports whether a lower-case lemma is a cardinal, in digits or words.
func isNumber(lemma string) bool {
	if grammar.IsCount(lemma, lists.Numbers) || grammar.IsWordedCount(lemma, lists.Numbers) && !endsInPronounOne(lemma) {
		return true
	}
	if !strings.ContainsAny(lemma, " -") {
		return lists.Numbers.Has(lemma)
	}
	parts := strings.FieldsFunc(lemma, func(r rune) bool { return r == ' ' || r == '-' })
	return len(parts) > 0 && lists.Numbers.Has(parts[len(parts)-1]) &&
		!slices.ContainsFunc(parts, func(part string) bool {
			return !lists.Numbers.Has(part) && part != "and" && part != "a" && !startsWithDigit(part)
		})
}

// endsInPronounOne tells "this one" from "at least one".
func endsInPronounOne(lemma string) bool {
	return strings.Count(lemma, " ") == 1 && strings.HasSuffix(lemma, " one")
}

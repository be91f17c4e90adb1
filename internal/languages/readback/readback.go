// Package readback has the terms in which a pack says what a written word means to a reader.
// Nothing that generates a sentence uses it, so a fault there cannot hide itself here.
package readback

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// Spelling is the one spelling of a word under which its variants compare as equal.
func Spelling(word string) string {
	for i := range len(word) {
		if letter := word[i]; letter >= utf8.RuneSelf || 'A' <= letter && letter <= 'Z' {
			return strings.ReplaceAll(strings.Map(plainLetter, word), "ß", "ss")
		}
	}
	return word
}

// plainLetter goes through the capital, which two small letters may share: "µ" and "μ".
func plainLetter(letter rune) rune {
	if letter == '’' {
		return '\''
	}
	return unicode.ToLower(unicode.ToUpper(letter))
}

// Word is a written word, with the node of the graph that it should say.
type Word struct {
	// Written and Cited are the Spelling of the word and of Lemma.
	Written, Cited string
	// Particle is the Spelling of a verb's part that stands apart: the "auf" of "steht auf".
	Particle string
	Lemma    string
	Class    upos.Tag
	// Rel is the relation of its phrase.
	Rel dep.Relation
	// Stated has the node's grammemes.
	Stated feat.Set
}

// Is reports whether the word is written as a form that a lexicon gives. "" is no form.
func (w Word) Is(form string) bool { return form != "" && Spelling(form) == w.Written }

// Adds reports whether a text is a stem and one of the endings.
func Adds(text, stem string, endings ...string) bool {
	ending, ok := strings.CutPrefix(text, stem)
	return ok && slices.Contains(endings, ending)
}

// Unelided writes out each elided e, so that "jusqu'à" and "parce qu'" compare as their words.
func Unelided(text string) string {
	if !strings.Contains(text, "'") {
		return text
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "'", "e ")), " ")
}

// Fact is something that the lexicon may know of a word.
type Fact int

// The facts that a reader needs.
const (
	// PluralOnly nouns are plural though the graph does not say so.
	PluralOnly Fact = iota
	// Uncounted nouns keep their form after a number: "2 kg".
	Uncounted
	// Mass nouns need no indefinite article, or take a partitive one.
	Mass
	// Share nouns may agree like what they are a part of: "a lot of apples are".
	Share
	// Counts is a modifier that lets its noun be plural, and Determines one that takes the article's place.
	Counts
	Determines
	// KeepsArticle is a modifier before which a plural has its indefinite article: "a few days".
	KeepsArticle
	// BarePlace nouns need no preposition: "home".
	BarePlace
	// Numeral is a cardinal that has an ordinal.
	Numeral
	// A word may have a definite article that the graph does not state: anywhere, as a time, or as a place.
	TakesArticle
	TakesArticleAsTime
	TakesArticleAsPlace
	// NoPassive verbs stay active whatever the graph says.
	NoPassive
	// PerfectWithBe verbs make a perfect with the auxiliary of the passive.
	PerfectWithBe
	// AlwaysReflexive verbs have a pronoun by the user's lexicon.
	AlwaysReflexive
	// DativeObject verbs have their object in that case, and ObliqueObject verbs may have it in any but the
	// nominative. DirectRecipient verbs may have their recipient in the accusative.
	DativeObject
	ObliqueObject
	DirectRecipient
)

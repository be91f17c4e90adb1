package main

import "utter/internal/languages/lexicon"

// measureReader finds units and spans of time, for the languages whose lexicons do not say what a noun means.
type measureReader struct {
	nouns lemmas
	// later reports whether the words from a place on say "later" or "earlier".
	later func(s sentence, at int) bool
	seen  tally[string]
}

const (
	afterNumber = "number"
	beforeLater = "later"
)

var millions = setOf("Millionen Milliarden millions milliards")

func (r *measureReader) read(s sentence) {
	const digitsOfYear = 4
	for i, word := range s {
		if lemma := r.nouns[word]; lemma != "" {
			counted := isNumber(s.at(i-1)) && len(s.at(i-1)) != digitsOfYear || millions[s.at(i-1)] || millions[s.at(i-2)] && s.at(i-1) == "d'"
			r.seen.note(lemma, when(counted, afterNumber), when(r.later(s, i+1), beforeLater))
		}
	}
}

func (r *measureReader) addMeasures(b book, months set) {
	for lemma, c := range r.seen {
		if e := b[lemma]; e.has(noun) && !e.is(lexicon.Person) {
			e.mark(lexicon.Time, months[lemma] || c.often(beforeLater, 3, 1))
			e.mark(lexicon.Unit, !months[lemma] && c.often(afterNumber, 8, 45))
		}
	}
}

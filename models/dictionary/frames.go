package main

import (
	"cmp"

	"utter/internal/languages/lexicon"
)

// use is a lemma in one word class.
type use struct{ lemma, class string }

// usage counts what comes with each use. Treebanks and text give the same events.
type usage = tally[use]

const (
	withObject    = "object"
	withRecipient = "recipient"
	withDative    = "dative"
	withClause    = "clause"
	withGerund    = "gerund"
	withReflexive = "reflexive"
	beforeItsNoun = "before"
	afterItsNoun  = "after"

	// These are followed by the word in question.
	withPreposition = "preposition "
	withInfinitive  = "infinitive "
	// withCase is followed by a preposition, "+" and the case that it was seen with.
	withCase = "case "

	noWord = "none"
)

// addFrames states what was seen often enough not to be chance. A preposition that an entry already has is kept.
func (b book) addFrames(seen usage, times int) {
	for u, c := range seen {
		e := b[u.lemma]
		if !e.has(u.class) {
			continue
		}
		if preposition := governed(c, u.class, times); preposition != "" {
			e.govern(u.class, preposition)
		}
		switch u.class {
		case verb:
			e.addVerbFrames(c, times)
		case adjective:
			e.mark(lexicon.BeforeNoun, c[beforeItsNoun] >= times && c[beforeItsNoun] > c[afterItsNoun])
		}
	}
}

func (e *entry) addVerbFrames(c counts, times int) {
	const plentyOfUses = 8
	transitive := c.often(withObject, times, 10)
	e.mark(lexicon.Transitive, transitive)
	e.mark(lexicon.Intransitive, c[always] >= plentyOfUses*times && !c.often(withObject, 1, 4) && !c.often(withClause, 1, 10))
	e.mark(lexicon.Ditransitive, c.often(withRecipient, times, 4) || transitive && c.often(withDative, times, 8))
	e.mark(lexicon.TakesDative, !transitive && c.often(withDative, times, 12))
	e.mark(lexicon.TakesClause, c.often(withClause, times, 6))
	e.mark(lexicon.TakesGerund, c.often(withGerund, times, 8))
	e.mark(lexicon.Reflexive, c.often(withReflexive, times, 70))
	if marker := c.commonest(withInfinitive); c.often(withInfinitive+marker, times, 12) {
		e.traits, e.infinitive = e.traits|lexicon.TakesInfinitive, cmp.Or(e.infinitive, marker)
	}
}

// governed is the preposition that a word has much of the time, and far more often than a plain object.
func governed(c counts, class string, times int) string {
	percent := map[string]int{verb: 30, adjective: 30, noun: 20}[class]
	preposition := c.commonest(withPreposition)
	event := withPreposition + preposition
	if percent == 0 || !c.often(event, times+1, percent) || c[event] < 2*c[withObject] {
		return ""
	}
	if wanted := c.commonest(withCase + preposition + "+"); wanted != "" {
		return preposition + "+" + wanted
	}
	return preposition
}

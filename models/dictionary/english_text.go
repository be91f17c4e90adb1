package main

import (
	"strings"

	"utter/internal/languages/lexicon"
)

var (
	englishPrepositions = setOf("about against at between for from in into of on to upon with")
	englishPlaces       = setOf("at for from in on to")
	englishDeterminers  = setOf("the a an his its their your our my this these every several")
	englishSubjects     = setOf("he she they we I you who will would can could should must not")
	englishHave         = setOf("has have had")
	englishRecipients   = setOf("him them us me")
	englishCopulas      = setOf("is are was were be been become became remain remains not very")
	englishFollowers    = setOf("and or but is was are were has have had which who where when that as by after before during until")
)

// englishReader counts what follows words, in places that leave no doubt about their class.
type englishReader struct {
	words        book
	nouns, verbs lemmas
	usage        usage
	// classes has the classes that each lemma was seen in, and relatives the pronouns after each noun.
	classes, relatives tally[string]
}

func newEnglishReader(b book, nouns lemmas, s sources) (*englishReader, error) {
	r := &englishReader{b, nouns, lemmas{}, usage{}, tally[string]{}, tally[string]{}}
	for lemma, e := range b {
		if e.has(noun) && nouns[lemma] == "" {
			nouns[lemma] = lemma
		}
	}
	return r, eachLine(s.file("unimorph.tsv.gz"), func(line string) {
		if fields := strings.Split(line, "\t"); len(fields) > 1 && b[fields[0]].has(verb) {
			r.verbs.add(fields[0], fields[0])
			r.verbs.add(fields[1], fields[0])
		}
	})
}

func endsPhrase(next string) bool {
	return isMark(next) || englishPrepositions[next] || englishFollowers[next]
}

func (r *englishReader) read(s sentence) {
	for i, word := range s {
		before, next := s.lower(i-1), s.at(i+1)
		if next == "who" || next == "which" {
			r.relatives.note(r.nouns[word], next)
		}
		isInfinitive := before == "to" && r.verbs[word] == word && (!r.words[word].has(noun) || englishDeterminers[next])
		isPerfect := englishHave[before] && r.nouns[word] == ""
		switch {
		case r.verbs[word] != "" && (englishSubjects[before] || isInfinitive || isPerfect) && next != "by":
			r.classes.note(r.verbs[word], verb)
			r.usage.note(use{r.verbs[word], verb}, r.afterVerb(s, i+1))
		case englishCopulas[before] && r.words[word].has(adjective) && endsPhrase(next):
			r.classes.note(word, adjective)
			r.usage.note(use{word, adjective}, r.preposition(s, i+1))
		case englishDeterminers[before] && r.nouns[word] != "" && endsPhrase(next):
			r.classes.note(r.nouns[word], noun)
			r.usage.note(use{r.nouns[word], noun}, when(next != "of", r.preposition(s, i+1)))
		case englishDeterminers[before] && r.words[word].has(adjective) && r.nouns[next] != "":
			r.classes.note(word, adjective)
		}
	}
}

func (r *englishReader) isBareVerb(word string) bool {
	e := r.words[word]
	return word == "be" || e.has(verb) && e.classes[verb] >= e.classes[noun]
}

func (r *englishReader) afterVerb(s sentence, at int) string {
	switch next := s.at(at); {
	case englishRecipients[next] && englishDeterminers[s.at(at+1)]:
		return withRecipient
	case englishDeterminers[next] || englishRecipients[next] || next == "it":
		return withObject
	case next == "that":
		return withClause
	case next == "to" && r.isBareVerb(s.at(at+1)):
		return withInfinitive + next
	case strings.HasSuffix(next, "ing") && r.verbs[next] != "" && r.verbs[next] != next:
		return withGerund
	}
	return r.preposition(s, at)
}

func (r *englishReader) preposition(s sentence, at int) string {
	word, next := s.at(at), s.at(at+1)
	if next == "the" {
		next = s.at(at + 2)
	}
	saysWhereOrWhen := englishPlaces[word] && (isNumber(next) || isCapitalized(next))
	opensInfinitive := word == "to" && r.isBareVerb(s.at(at+1))
	return when(englishPrepositions[word] && !saysWhereOrWhen && !opensInfinitive, withPreposition+word)
}

// addClasses helps the words that the tagged sources have seldom. Its contexts are a skewed sample, so they count for few uses.
func (r *englishReader) addClasses() {
	const mostUses = 10
	for lemma, c := range r.classes {
		for _, class := range openClasses {
			if e := r.words[lemma]; e.has(class) {
				e.classes[class] += c[class] * mostUses / max(c[always], mostUses)
			}
		}
	}
}

// addPersons corrects WordNet's first sense by "who" and "which".
func (r *englishReader) addPersons(devices set) {
	for lemma, e := range r.words {
		c := r.relatives[lemma]
		if devices[lemma] && c["who"] <= c["which"] {
			e.traits &^= lexicon.Person
		}
		e.mark(lexicon.Person, c.often("who", 8, 85) && !e.is(lexicon.Organization|lexicon.Place|lexicon.Time|lexicon.Unit))
	}
}

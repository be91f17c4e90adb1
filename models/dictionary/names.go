package main

import (
	"cmp"
	"strings"

	"utter/internal/languages/lexicon"
)

const (
	afterPreposition = "after a preposition"
	withArticle      = "article"
	// withLocative is followed by the preposition.
	withLocative = "locative "
)

// nameReader counts what stands before names. It looks only behind prepositions, where an article can be nothing else.
type nameReader struct {
	prepositions, locatives, articles set
	// contractions map a preposition that holds an article to the plain one.
	contractions map[string]string
	// ends reports whether a word shows that the name before it is no mere part of a compound.
	ends func(next string) bool
	// trustsLexicon is set where a listed article is surer than the text.
	trustsLexicon bool

	seen tally[string]
}

func (r *nameReader) read(s sentence) {
	s.eachName(func(start, end int) {
		if !r.ends(s.at(end)) {
			return
		}
		preposition, hasArticle := s.lower(start-1), false
		if plain := r.contractions[preposition]; plain != "" {
			preposition, hasArticle = plain, true
		} else if r.articles[preposition] {
			preposition, hasArticle = s.lower(start-2), true
		}
		isGoverned := r.prepositions[preposition]
		r.seen.note(strings.Join(s[start:end], " "), when(isGoverned, afterPreposition), when(isGoverned && hasArticle, withArticle),
			when(r.locatives[preposition], withLocative+preposition))
	})
}

// takesArticle reports whether most uses have the article, and whether there are enough to tell.
func takesArticle(c counts) (takes, told bool) {
	return 100*c[withArticle] >= 60*c[afterPreposition], c[afterPreposition] >= 3
}

// addPlaces lets the text overrule the lexicons on a listed place's article and preposition.
func (r *nameReader) addPlaces(b book) {
	for lemma, c := range r.seen {
		e := b[lemma]
		if !e.has(name) || !e.is(placeNames|lexicon.Place) {
			continue
		}
		if takes, told := takesArticle(c); told {
			isSettled := r.trustsLexicon && e.is(lexicon.Article)
			e.traits &^= lexicon.Article
			e.mark(lexicon.Article, takes || isSettled)
		}
		if preposition := c.commonest(withLocative); c.often(withLocative+preposition, 3, 5) {
			e.locative = preposition
		}
	}
}

// titleReader finds the nouns that stand before people's names: "the painter Anna Weber".
type titleReader struct {
	words book
	seen  tally[string]
}

const beforeFirstName = "first name "

func (r *titleReader) read(s sentence) {
	for i, word := range s {
		if e := r.words[word]; e.has(noun) && !e.is(lexicon.FirstName|lexicon.Place) {
			next := r.words[s.at(i+1)]
			r.seen.note(word, when(next.is(lexicon.FirstName) && !next.has(noun), beforeFirstName+s.at(i+1)))
		}
	}
}

func (r *titleReader) addPersons() {
	for word, c := range r.seen {
		// A film or a ship may bear one or two first names, but not many.
		const fewestNames, leastPercent = 4, 2
		names, e := len(c)-1, r.words[word]
		isOnlyNoun := !e.has(verb) && !e.has(adverb)
		e.mark(lexicon.Person, isOnlyNoun && names >= fewestNames && 100*names >= leastPercent*c[always])
	}
}

// addFirstName leaves alone a name that is better known as a place.
func (b book) addFirstName(lemma, gender string) {
	if e := b.add(lemma, name); !e.is(lexicon.Country | lexicon.Region | lexicon.Time) {
		e.traits, e.gender = e.traits|lexicon.FirstName, cmp.Or(e.gender, gender)
	}
}

// settlePlacesAndPeople decides by the text whether a name that is both, such as Paris or Laura, is the place or the person.
func (r *nameReader) settlePlacesAndPeople(b book, placeGender string) {
	for lemma, e := range b {
		if !e.is(lexicon.FirstName) || !e.is(placeNames|lexicon.Place) {
			continue
		}
		if c := r.seen[lemma]; c.often(withLocative+c.commonest(withLocative), 3, 15) {
			e.traits, e.gender = e.traits&^lexicon.FirstName, placeGender
		} else {
			e.traits, e.locative = e.traits&^(placeNames|lexicon.Place|lexicon.Article), ""
		}
	}
}

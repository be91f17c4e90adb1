package main

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
)

var (
	frenchDeterminers  = setOf("le la l' les un une son sa ses leur leurs ce cet cette ces")
	frenchPrepositions = setOf("à de sur avec contre pour en")
	frenchContractions = map[string]string{"au": "à", "aux": "à", "du": "de", "d'": "de"}
	frenchHave         = setOf("a ont avait avaient avoir ayant aurait")
	frenchSubjects     = setOf("il elle ils elles on qui ne n' se s'")
	frenchElided       = setOf("l' d' s' n' qu' cet")
	frenchUnelided     = setOf("le la de du au se ne ce")
)

// frenchReader counts what stands beside words, in places that leave no doubt about their class.
type frenchReader struct {
	words                                 book
	nouns, adjectives, verbs, participles lemmas
	usage                                 usage
	elisions                              tally[string]
}

const withoutElision = "unelided"

func newFrenchReader(b book, s sources) (*frenchReader, error) {
	r := &frenchReader{b, lemmas{}, lemmas{}, lemmas{}, lemmas{}, usage{}, tally[string]{}}
	return r, eachLine(s.file("dicollecte.tsv.gz"), func(line string) {
		fields := strings.Split(line, "\t")
		if len(fields) < 3 {
			return
		}
		lemma, form, tags := fields[0], fields[1], strings.Fields(strings.ReplaceAll(fields[2], "!", ""))
		has := func(tag string) bool { return slices.Contains(tags, tag) }
		switch {
		case has("ppas"):
			r.participles.add(form, lemma)
		case has("infi"), has("3sg"), has("3pl"), has("ppre"):
			r.verbs.add(form, lemma)
		}
		if has("nom") {
			r.nouns.add(form, lemma)
		}
		if has("adj") && !has("ppas") {
			r.adjectives.add(form, lemma)
		}
	})
}

func (r *frenchReader) read(s sentence) {
	for i, word := range s {
		before := s.lower(i - 1)
		if strings.ContainsAny(word[:1], "hHyY") && (frenchElided[before] || frenchUnelided[before]) {
			r.elisions.note(cmp.Or(r.nouns[word], r.adjectives[word], r.verbs[word], word), when(frenchUnelided[before], withoutElision))
		}
		if frenchDeterminers[before] {
			r.readNounPhrase(word, s.at(i+1))
		}
		_, isNoun := r.nouns[word]
		switch {
		case frenchHave[before] && r.participles[word] != "":
			r.usage.note(use{r.participles[word], verb}, r.afterVerb(s, i+1))
		case r.verbs[word] != "" && (!isNoun && r.adjectives[word] == "" || frenchSubjects[before]):
			r.usage.note(use{r.verbs[word], verb}, r.afterVerb(s, i+1), when(before == "se" || before == "s'", withReflexive))
		case r.adjectives[word] != "" && (before == "est" || before == "sont") && s.lower(i-2) != "il":
			r.usage.note(use{r.adjectives[word], adjective}, r.preposition(s, i+1))
		}
	}
}

func (r *frenchReader) readNounPhrase(first, second string) {
	isOnlyNoun := func(word string) bool {
		return r.nouns[word] != "" && r.adjectives[word] == "" && r.participles[word] == ""
	}
	// "Son", "par" and "est" are nouns too.
	const shortestNoun = 4
	switch {
	case r.adjectives[first] != "" && isOnlyNoun(second) && len(second) >= shortestNoun && !frenchPrepositions[second]:
		r.usage.note(use{r.adjectives[first], adjective}, beforeItsNoun)
	case isOnlyNoun(first) && r.adjectives[second] != "":
		r.usage.note(use{r.adjectives[second], adjective}, afterItsNoun)
	}
}

func (r *frenchReader) isInfinitive(word string) bool { return word != "" && r.verbs[word] == word }

func (r *frenchReader) afterVerb(s sentence, at int) string {
	if s.at(at) == "pas" || r.words[s.at(at)].has(adverb) && strings.HasSuffix(s.at(at), "ment") {
		at++
	}
	next := cmp.Or(frenchContractions[s.at(at)], s.at(at))
	switch {
	case frenchDeterminers[next]:
		return withObject
	case next == "que" || next == "qu'":
		return withClause
	case r.isInfinitive(next):
		return withInfinitive + noWord
	case (next == "à" || next == "de") && r.isInfinitive(s.at(at+1)):
		return withInfinitive + next
	}
	return r.preposition(s, at)
}

func (r *frenchReader) preposition(s sentence, at int) string {
	word, next := cmp.Or(frenchContractions[s.at(at)], s.at(at)), s.at(at+1)
	return when(frenchPrepositions[word] && !isNumber(next) && !isCapitalized(next), withPreposition+word)
}

func (r *frenchReader) addAspirates() {
	for lemma, c := range r.elisions {
		if e := r.words[lemma]; e != nil {
			e.mark(lexicon.AspirateH, c.often(withoutElision, 2, 70))
		}
	}
}

package main

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
)

func german(s sources) (book, error) {
	b := book{}
	attested := counts{}
	err := eachSentence(s.text(), func(words sentence) {
		for _, word := range words {
			attested[word]++
		}
	})
	if err != nil {
		return nil, err
	}
	forms := &germanForms{words: b, attested: attested, nouns: lemmas{}, verbs: lemmas{}, shapes: map[string]shape{}, names: tally[string]{}}
	if err := cmp.Or(b.addGermanNouns(s), eachGermanForm(s, forms.add), b.addGermanVerbs(s)); err != nil {
		return nil, err
	}
	forms.addNames()
	trees, err := b.addTreebanks(s.treebanks, habits{places: setOf("in an auf bei nach aus von"), owner: "von", cased: true})
	if err != nil {
		return nil, err
	}
	text, titles := &germanReader{forms, usage{}}, &titleReader{b, tally[string]{}}
	names := &nameReader{
		prepositions: germanPrepositions, locatives: setOf("in auf an"), articles: setOf("der die das dem den"),
		contractions: germanContractions, ends: func(string) bool { return true }, seen: tally[string]{},
	}
	later := setOf("später zuvor früher")
	measures := &measureReader{forms.nouns, func(s sentence, at int) bool { return later[s.at(at)] }, tally[string]{}}
	if err := eachSentence(s.text(), text.read, names.read, titles.read, measures.read); err != nil {
		return nil, err
	}
	text.dropCircumstances()
	b.addFrames(text.usage, 3)
	b.addFrames(trees, 4)
	text.addAuxiliaries()
	names.settlePlacesAndPeople(b, neuter)
	names.addPlaces(b)
	titles.addPersons()
	b.addGermanPersons()
	measures.addMeasures(b, nil)
	for _, e := range b {
		e.infinitive = ""
		if e.is(placeNames|lexicon.Place) && !e.is(lexicon.PluralOnly) {
			e.gender = cmp.Or(e.gender, neuter)
		}
	}
	return b, nil
}

// addGermanPersons finds the nouns that have a feminine in -in, and then their compounds.
func (b book) addGermanPersons() {
	plain := strings.NewReplacer("ä", "a", "ö", "o", "ü", "u", "Ä", "A")
	for lemma, e := range b {
		stem, ok := strings.CutSuffix(lemma, "in")
		if !ok || e.gender != feminine || !e.has(noun) {
			continue
		}
		for _, male := range []string{stem, stem + "e", plain.Replace(stem), plain.Replace(stem) + "e"} {
			if b[male].has(noun) && b[male].gender == masculine {
				e.traits, b[male].traits = e.traits|lexicon.Person, b[male].traits|lexicon.Person
				break
			}
		}
	}
	var compounds []*entry
	for lemma, e := range b {
		if head := b.germanHead(lemma); e.has(noun) && !e.has(name) && head.is(lexicon.Person) && head.gender == e.gender {
			compounds = append(compounds, e)
		}
	}
	for _, e := range compounds {
		e.traits |= lexicon.Person
	}
}

// germanHead is the longest noun that ends a compound.
func (b book) germanHead(lemma string) *entry {
	const shortestStart, shortestHead = 3, 4
	for at := range lemma {
		if at < shortestStart || len(lemma)-at < shortestHead {
			continue
		}
		if e := b[lexicon.Capitalize(lemma[at:])]; e.has(noun) && !e.has(name) {
			return e
		}
	}
	return nil
}

func genderIn(tags []string) string {
	for tag, gender := range map[string]string{"MAS": masculine, "FEM": feminine, "NEU": neuter} {
		if slices.Contains(tags, tag) {
			return gender
		}
	}
	return ""
}

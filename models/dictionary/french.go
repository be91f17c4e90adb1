package main

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"utter/internal/languages/lexicon"
)

func french(s sources) (book, error) {
	b := book{}
	if _, err := b.addPyrealb(s, "fr"); err != nil {
		return nil, err
	}
	if err := cmp.Or(b.addDicollecte(s), b.addKindsOfPlace(s)); err != nil {
		return nil, err
	}
	trees, err := b.addTreebanks(s.treebanks, habits{places: setOf("à en dans"), owner: "de", adjectivesMove: true, onlyArguments: true})
	if err != nil {
		return nil, err
	}
	text, err := newFrenchReader(b, s)
	if err != nil {
		return nil, err
	}
	// "En" and "de" drop the article of a name that has one, so they prove nothing.
	names := &nameReader{
		prepositions: setOf("à dans par pour avec sur vers entre contre"), locatives: setOf("à en dans"), articles: setOf("le la l' les"),
		contractions: map[string]string{"au": "à", "aux": "à"}, ends: func(string) bool { return true }, seen: tally[string]{},
		trustsLexicon: true,
	}
	titles := &titleReader{b, tally[string]{}}
	later := func(s sentence, at int) bool {
		return s.at(at) == "auparavant" || s.at(at) == "plus" && (s.at(at+1) == "tard" || s.at(at+1) == "tôt")
	}
	measures := &measureReader{text.nouns, later, tally[string]{}}
	if err := eachSentence(s.text(), text.read, names.read, titles.read, measures.read); err != nil {
		return nil, err
	}
	b.addFrames(trees, 2)
	b.addFrames(text.usage, 3)
	text.addAspirates()
	b.addFrenchPlaces(names.seen)
	names.settlePlacesAndPeople(b, "")
	names.addPlaces(b)
	titles.addPersons()
	measures.addMeasures(b, setOf("janvier février mars avril mai juin juillet août septembre octobre novembre décembre"))
	for lemma, e := range b {
		// Any adjective can be said of a person: "les grands".
		if e.classes[adjective] > e.classes[noun] {
			e.traits &^= lexicon.Person
		}
		if e.is(placeNames) && !e.is(lexicon.River) {
			e.locative = cmp.Or(e.locative, frenchLocative(lemma, e))
		}
	}
	return b, nil
}

func frenchLocative(lemma string, e *entry) string {
	startsWithVowel := strings.ContainsRune("AEÉIÎOU", []rune(lemma)[0])
	if e.is(lexicon.Article) && !e.is(lexicon.PluralOnly|lexicon.City) && (e.gender == feminine || startsWithVowel) {
		return "en"
	}
	return "à"
}

// addKindsOfPlace takes from WordNet what kind of place a name is, where French spells it alike.
func (b book) addKindsOfPlace(s sources) error {
	w, err := readWordnet(s, "noun")
	if err != nil {
		return err
	}
	for lemma, senses := range w.spellings() {
		if e, kind := b[lemma], w.meaning(w.likeliestName(senses), kindsOfName)&placeNames; e.has(name) && kind != 0 {
			e.traits = e.traits&^placeNames | kind
		}
	}
	return nil
}

func (b book) addFrenchPlaces(seen tally[string]) {
	for lemma, c := range seen {
		isOpen := b[lemma] == nil && b[strings.ToLower(lemma)] == nil || b[lemma].has(name) && !b[lemma].is(placeNames|lexicon.Article)
		if isOpen && c[withArticle] == 0 && c.often(withLocative+"à", 3, 30) {
			b.add(lemma, name).traits |= lexicon.City
		}
		if e := b[lemma]; e.is(lexicon.Article) && !e.is(placeNames) {
			e.mark(lexicon.Region, c.often(withLocative+"en", 3, 15))
			e.mark(lexicon.Place, c.often(withLocative+"à", 3, 30))
		}
	}
}

// dicollecteWord is a line of the Hunspell dictionary: "client/F.() po:nom po:adj".
type dicollecteWord struct {
	lemma, flags string
	tags         []string
}

func (w dicollecteWord) has(tag string) bool { return slices.Contains(w.tags, tag) }

func (w dicollecteWord) gender() string {
	return when(w.has("is:mas"), masculine) + when(w.has("is:fem"), feminine)
}

func (b book) addDicollecte(s sources) error {
	nouns := map[string][]dicollecteWord{}
	err := eachLine(s.packaged("usr/share/hunspell/fr.dic"), func(line string) {
		fields := strings.Fields(strings.ReplaceAll(line, "’", "'"))
		if len(fields) < 2 {
			return
		}
		w := dicollecteWord{tags: fields[1:]}
		w.lemma, w.flags, _ = strings.Cut(fields[0], "/")
		isForm := slices.ContainsFunc(w.tags, func(tag string) bool { return strings.HasPrefix(tag, "st:") })
		switch {
		case isForm:
		case isCapitalized(w.lemma):
			b.addFrenchName(w)
		case w.has("po:nom"):
			nouns[w.lemma] = append(nouns[w.lemma], w)
			fallthrough
		default:
			b.addFrenchWord(w)
		}
	})
	for lemma, senses := range nouns {
		b.add(lemma, noun).addFrenchNoun(senses)
	}
	return err
}

func (b book) addFrenchWord(w dicollecteWord) {
	for tag, class := range map[string]string{"po:adj": adjective, "po:adv": adverb} {
		if w.has(tag) {
			b.add(w.lemma, class)
		}
	}
	// "po:v1_it_q__a": the group, then a letter for each way to use the verb, and last the auxiliaries.
	const auxiliariesAt = len("po:v1_it_q_")
	if code := w.tags[0]; strings.HasPrefix(code, "po:v") && len(code) == auxiliariesAt+2 {
		uses, e := code[len("po:v1"):auxiliariesAt], b.add(w.lemma, verb)
		e.mark(lexicon.Transitive, strings.Contains(uses, "t"))
		e.mark(lexicon.Intransitive, strings.Contains(uses, "i"))
		e.mark(lexicon.Reflexive, strings.Trim(uses, "_") == "p")
		if !e.is(lexicon.PerfectWithBe | lexicon.PerfectWithHave) {
			e.mark(lexicon.PerfectWithBe, code[auxiliariesAt] == 'e')
			e.mark(lexicon.PerfectWithHave, code[auxiliariesAt:] != "e_")
		}
	}
}

var frenchPersonEndings = strings.Fields("iste aire logue graphe naute crate phile ète eur er ant ent cin ecte istre ègue ève")

// addFrenchNoun takes a noun for a person if all its senses have both genders. Things such as "livre" do too, but not the endings.
func (e *entry) addFrenchNoun(senses []dicollecteWord) {
	isThing := func(w dicollecteWord) bool {
		endsLikePerson := slices.ContainsFunc(frenchPersonEndings, func(end string) bool { return strings.HasSuffix(w.lemma, end) })
		return !strings.HasPrefix(w.flags, "F") && !(w.has("is:epi") && endsLikePerson)
	}
	first := senses[0]
	e.mark(lexicon.Person, !slices.ContainsFunc(senses, isThing))
	e.mark(lexicon.PluralOnly, !slices.ContainsFunc(senses, func(w dicollecteWord) bool { return !w.has("is:pl") }))
	e.mark(lexicon.Unit, strings.HasPrefix(first.flags, "U"))
	e.gender = cmp.Or(e.gender, first.gender(), when(strings.HasPrefix(first.flags, "F"), masculine))
}

// addFrenchName relies on Dicollecte's listing a name as a common noun if it takes an article.
func (b book) addFrenchName(w dicollecteWord) {
	isAcronym := strings.ToUpper(w.lemma) == w.lemma
	firstWord, _, _ := strings.Cut(w.lemma, "-")
	isFormula := !isAcronym && (len(w.lemma) < 3 || strings.ContainsFunc(string([]rune(firstWord)[1:]), unicode.IsUpper))
	switch {
	case w.has("po:prn"):
		b.addFirstName(w.lemma, w.gender())
	case w.has("po:npr"), w.has("po:patr"):
		b.add(w.lemma, name)
	case w.has("po:nom") && !isFormula:
		e := b.add(w.lemma, name)
		e.traits, e.gender = e.traits&^lexicon.FirstName|lexicon.Article, w.gender()
		e.mark(lexicon.PluralOnly, w.has("is:pl"))
		// Countries, regions and rivers are the names that it marks as having no singular of their own.
		e.mark(lexicon.Region, !isAcronym && (w.has("is:inv") || w.has("is:pl")))
	}
}

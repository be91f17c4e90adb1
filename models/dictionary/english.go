package main

import (
	"slices"
	"strconv"
	"strings"

	"utter/internal/languages/lexicon"
)

func english(s sources) (book, error) {
	b := book{}
	nouns, err := b.addPyrealb(s, "en")
	if err != nil {
		return nil, err
	}
	devices, err := b.addWordnet(s)
	if err != nil {
		return nil, err
	}
	trees, err := b.addTreebanks(s.treebanks, habits{places: setOf("in at on to from for"), owner: "of"})
	if err != nil {
		return nil, err
	}
	text, err := newEnglishReader(b, nouns, s)
	if err != nil {
		return nil, err
	}
	names, people := newEnglishNameReader(), &firstNameReader{words: b, seen: tally[string]{}, inLowerCase: counts{}}
	if err := eachSentence(s.text(), text.read, names.read, people.read); err != nil {
		return nil, err
	}
	b.addFrames(text.usage, 8)
	b.addFrames(trees, 4)
	text.addClasses()
	text.addPersons(devices)
	people.addFirstNames()
	if err := b.addGermanFirstNames(s); err != nil {
		return nil, err
	}
	b.addEnglishNames(names.seen)
	names.settlePlacesAndPeople(b, "")
	names.addPlaces(b)
	for _, e := range b {
		// English has one word for it, and the article of "an hour" is the pack's business.
		e.infinitive, e.traits = "", e.traits&^(lexicon.AspirateH|lexicon.Reflexive)
	}
	return b, nil
}

// addWordnet returns the nouns that name a device as well as a person: "printer".
func (b book) addWordnet(s sources) (devices set, err error) {
	devices = set{}
	for file, class := range map[string]string{"noun": noun, "verb": verb, "adj": adjective, "adv": adverb} {
		w, err := readWordnet(s, file)
		if err != nil {
			return nil, err
		}
		for lemma, senses := range w.spellings() {
			switch {
			case class == noun && isCapitalized(lemma):
				b.addWordnetName(w, lemma, w.likeliestName(senses))
			case class == noun && strings.Contains(lemma, " "):
				// A compound behaves like its head, which has more facts.
			case class == noun:
				b.add(lemma, noun).traits |= w.meaning(senses[0], kindsOfNoun)
				isThing := func(id string) bool { return w.isKindOf(id, "artifact", 1) || w.isKindOf(id, "software", 1) }
				devices[lemma] = (strings.HasSuffix(lemma, "er") || strings.HasSuffix(lemma, "or")) && slices.ContainsFunc(senses, isThing)
			default:
				// Nearly every verb has some rare sense with each frame.
				const commonSenses = 4
				for _, id := range senses[:min(len(senses), commonSenses)] {
					b.add(lemma, class).traits |= w.synsets[id].verbTraits(lemma)
				}
			}
		}
	}
	return devices, eachLine(s.packaged(wordnetFolder+"/cntlist.rev"), b.addSenseCount)
}

// addWordnetName leaves out single people, whose surnames are brands as often as not.
func (b book) addWordnetName(w *wordnet, lemma, id string) {
	if traits := w.meaning(id, kindsOfName); traits != 0 {
		b.add(lemma, name).traits |= traits
	} else if !w.synsets[id].isInstance && w.isKindOf(id, "person", 1) {
		b.add(lemma, noun).traits |= lexicon.Person | lexicon.Countable
	}
}

// addSenseCount reads "close%2:35:00:: 1 32": a lemma, its class, and last how often the sense was met.
func (b book) addSenseCount(line string) {
	lemma, rest, _ := strings.Cut(line, "%")
	number, _, _ := strings.Cut(rest, ":")
	class := map[string]string{"1": noun, "2": verb, "3": adjective, "4": adverb, "5": adjective}[number]
	count, err := strconv.Atoi(rest[strings.LastIndexByte(rest, ' ')+1:])
	if e := b[strings.ReplaceAll(lemma, "_", " ")]; err == nil && e.has(class) {
		e.classes[class] += count
	}
}

// addGermanFirstNames adds names that the text has too seldom, unless they are English words too.
func (b book) addGermanFirstNames(s sources) error {
	genders := lemmas{}
	err := eachGermanForm(s, func(form, _ string, tags []string) {
		if tags[0] == "EIG" && slices.Contains(tags, "NOM") && slices.Contains(tags, "VOR") {
			genders.add(form, genderIn(tags))
		}
	})
	for lemma, gender := range genders {
		if b[lemma] == nil && b[strings.ToLower(lemma)] == nil {
			b.addFirstName(lemma, gender)
		}
	}
	return err
}

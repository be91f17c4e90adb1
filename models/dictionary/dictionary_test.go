package main

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"utter/internal/languages/lexicon"
)

func readAll(text string, times int, read func(sentence)) {
	for range times {
		for line := range strings.Lines(text) {
			read(split(line))
		}
	}
}

func checkBook(t *testing.T, b book, want string) {
	t.Helper()
	var got strings.Builder
	if err := b.write(&got); err != nil || got.String() != want {
		t.Errorf("got (%v)\n%swant\n%s", err, &got, want)
	}
}

func TestTheTextShowsWhatAnEnglishVerbGoverns(t *testing.T) {
	b := book{}
	for _, lemma := range []string{"rely", "visit", "live"} {
		b.add(lemma, verb)
	}
	r := &englishReader{b, lemmas{}, lemmas{"rely": "rely", "visit": "visit", "live": "live"}, usage{}, tally[string]{}, tally[string]{}}
	readAll("We rely on luck.\nWe visit the zoo.\nWe visit the zoo.\nWe visit on foot.\nWe live in Leeds.", 3, r.read)
	b.addFrames(r.usage, 2)
	checkBook(t, b, "live pos=VERB:1\nrely pos=VERB:1 governs=VERB:on\nvisit pos=VERB:1 is=transitive\n")
}

func TestTheTextShowsAGermanVerbsCaseAndPreposition(t *testing.T) {
	b := book{}
	for _, lemma := range []string{"helfen", "warten", "wohnen"} {
		b.add(lemma, verb)
	}
	r := &germanReader{&germanForms{words: b, verbs: lemmas{"hilft": "helfen", "wartet": "warten", "wohnt": "wohnen"}}, usage{}}
	readAll("Sie hilft dem Gast.\nEr wartet auf die Post.\nEr wartet darauf.\nEr wohnt auf dem Land.", 3, r.read)
	r.dropCircumstances()
	b.addFrames(r.usage, 2)
	checkBook(t, b, "helfen pos=VERB:1 is=takes-dative\nwarten pos=VERB:1 governs=VERB:auf+Acc\nwohnen pos=VERB:1\n")
}

func TestTheTextShowsAPlacesArticle(t *testing.T) {
	b := book{}
	b.add("Bahamas", name).traits, b.add("Peru", name).traits = lexicon.Country, lexicon.Country
	r := newEnglishNameReader()
	readAll("She lives on the Bahamas.\nHe lives in Peru.\nHe plays in the Peru team.\nHe plays in the Peru league.", 3, r.read)
	r.addPlaces(b)
	checkBook(t, b, "Bahamas pos=PROPN:1 is=country,article locative=on\nPeru pos=PROPN:1 is=country locative=in\n")
}

func TestThePronounShowsAFirstNamesGender(t *testing.T) {
	b := book{}
	r := &firstNameReader{words: b, seen: tally[string]{}, inLowerCase: counts{}}
	for _, surname := range []string{"Roy", "Rao", "Das"} {
		readAll("Priya "+surname+" sings.\nShe is known.\nIt ended when Tomas "+surname+" lost his seat.\nIt is the Acme "+surname+".", 1, r.read)
	}
	r.addFirstNames()
	checkBook(t, b, "Priya pos=PROPN:1 gender=Fem is=first-name\nTomas pos=PROPN:1 gender=Masc is=first-name\n")
}

func TestASeparablePrefixShowsInTheForms(t *testing.T) {
	for got, want := range map[string]string{
		prefixBeforeZu("hinzuzufügen", "hinzufügen"):     "hinzu",
		prefixBeforeGe("gutgeschrieben", "gutschreiben"): "gut",
		prefixBeforeGe("vergessen", "vergessen"):         "",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAutomatonListsItsEntries(t *testing.T) {
	whole := []byte(automatonMagic + "\x02\x00a" + "\xc0^" + "\xe1" + "\x20b\x00" + "\x61\x00")
	var entries []string
	err := eachEntryOf(whole, func(entry []byte) { entries = append(entries, string(entry)) })
	if want := []string{"a", "ab", "aa"}; err != nil || !slices.Equal(entries, want) {
		t.Errorf("got %q (%v), want %q", entries, err, want)
	}
	for size := range whole {
		if err := eachEntryOf(whole[:size], func([]byte) {}); !errors.Is(err, errDamagedAutomaton) {
			t.Errorf("cut to %d bytes: got %v", size, err)
		}
	}
}

func TestAMissingSourceIsNamed(t *testing.T) {
	err := run([]string{"-lang", "fr", "-packages", t.TempDir(), "-data", t.TempDir()}, &strings.Builder{})
	if err == nil || !strings.Contains(err.Error(), "lexicon-fr.json") {
		t.Errorf("got %v", err)
	}
}

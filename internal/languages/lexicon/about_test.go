package lexicon_test

import (
	"strings"
	"testing"

	"utter/internal/languages/lexicon"
)

func lexiconOf(t *testing.T, lang, dictionary, user string) *lexicon.Lexicon {
	t.Helper()
	entries, err := readUser(t, dictionary)
	if err != nil {
		t.Fatal(err)
	}
	own, err := readUser(t, user)
	if err != nil {
		t.Fatal(err)
	}
	return &lexicon.Lexicon{Dictionary: lexicon.NewDictionary(entries), Compounding: lexicon.CompoundingOf(lang), User: own}
}

const facts = `card pos=NOUN:9,VERB:1 is=countable
point pos=NOUN is=countable
sale pos=NOUN is=mass
Anna pos=PROPN is=first-name gender=Fem
Paris pos=PROPN is=city
* River pos=PROPN is=place,article
Konto pos=NOUN gender=Neut
Ion pos=NOUN gender=Neut
Essen pos=NOUN gender=Neut
essen pos=VERB is=transitive
hausse pos=NOUN gender=Fem is=aspirate-h
prix pos=NOUN gender=Masc
`

func TestAnUnlistedLemmaBehavesLikeItsHead(t *testing.T) {
	for _, c := range []struct{ lang, lemma, head, want string }{
		{"en", "card", "", "pos=NOUN:90,VERB:10 is=countable"},
		{"en", "Card", "", "pos=NOUN:90,VERB:10 is=countable"},
		{"en", "gift card", "card", "pos=NOUN:90,VERB:10 is=countable"},
		{"en", "point of sale", "point", "pos=NOUN:100 is=countable"},
		{"en", "Anna Weber", "Anna", "pos=PROPN:100 gender=Fem is=person"},
		{"en", "Anna River", "River", "pos=PROPN:100 is=place,article"},
		{"en", "Kundenkonto", "", ""},
		{"en", "- -", "", ""},
		{"de", "Kundenkonto", "Konto", "pos=NOUN:100 gender=Neut"},
		{"de", "Online-Kundenkonto", "Konto", "pos=NOUN:100 gender=Neut"},
		{"de", "Nation", "", ""},
		{"fr", "hausse des prix", "hausse", "pos=NOUN:100 gender=Fem is=aspirate-h"},
	} {
		if got := lexiconOf(t, c.lang, facts, "").About(c.lemma); got.String() != c.want || got.Head != c.head {
			t.Errorf("%s %q: got %q from %q, want %q from %q", c.lang, c.lemma, got, got.Head, c.want, c.head)
		}
	}
}

func TestTheUserOverrulesTheDictionary(t *testing.T) {
	for _, c := range []struct{ user, lemma, want string }{
		{"card is=mass", "gift card", "pos=NOUN:90,VERB:10 is=mass"},
		{"card pos=verb governs=on", "card", "pos=VERB:100 is=countable governs=NOUN:on,PROPN:on,VERB:on,ADJ:on,ADV:on"},
		{"Paris is=first-name gender=fem", "Paris", "pos=PROPN:100 gender=Fem is=person,first-name"},
		{"hausse not=aspirate-h", "hausse", "pos=NOUN:100 gender=Fem not=aspirate-h"},
		{"essen is=reflexive", "Essen", "pos=NOUN:100 gender=Neut"},
		{"Zoë is=first-name gender=Fem", "Zoë Weber", "pos=PROPN:100 gender=Fem is=person"},
		{"Togo is=country\nTogo is=article locative=à", "Togo", "is=place,country,article locative=à"},
		{"zuwarten prefix=zu infinitive=zu governs=VERB:auf+acc", "zuwarten", "governs=VERB:auf+Acc infinitive=zu prefix=zu"},
	} {
		if got := lexiconOf(t, "en", facts, c.user).About(c.lemma).String(); got != c.want {
			t.Errorf("%q: got %q, want %q", c.user, got, c.want)
		}
	}
}

func TestABadFactNamesItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"card is=heavy":           `"heavy" is no value of is`,
		"card pos=NOUN:many":      "needs a whole number",
		"card pos=DET":            `"DET" is no value of pos`,
		"warten governs=auf+Nom":  `"Nom" is no value of a preposition's case`,
		"warten governs=auf,an":   "one for each word class",
		"gutschreiben prefix=ein": `"ein" is no prefix of "gutschreiben"`,
	} {
		if _, err := readUser(t, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestASpoiledDictionaryIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*lexicon.Dictionary){
		"found dictionary version 2, expected 1": func(d *lexicon.Dictionary) { d.Version++ },
		"names facts that it does not have":      func(d *lexicon.Dictionary) { d.Profiles = d.Profiles[:1] },
	} {
		words := lexiconOf(t, "en", facts, "")
		spoil(words.Dictionary)
		if err := words.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

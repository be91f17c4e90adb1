package models_test

import (
	"strings"
	"testing"

	"utter/internal/languages/lexicon"
	"utter/models"
)

// The golden file is v2.utter with a dictionary of three lemmas. It is never rewritten.
func TestTheFirstDictionaryFormatOpens(t *testing.T) {
	words := load(t, "testdata/v2-dictionary.utter").Lexicon
	for lemma, want := range map[string]string{
		"Togo":         "pos=PROPN:100 gender=Masc is=place,country,article locative=à",
		"close":        "pos=VERB:70,ADJ:30 is=transitive,gradable governs=ADJ:to",
		"gutschreiben": "is=perfect-with-have,aspirate-h infinitive=zu prefix=gut",
	} {
		if got := words.About(lemma).String(); got != want {
			t.Errorf("%s: got %q, want %q", lemma, got, want)
		}
	}
}

// shippedFacts samples each kind of fact from each source. A "!" marks what must not be stated.
var shippedFacts = map[string]map[string]string{
	"en": {
		"furniture": "mass !countable", "scissors": "plural-only", "nurse": "person", "router": "!person", "litre": "unit",
		"Philippines": "country article", "Spain": "country !article", "Lisbon": "city", "Danube River": "article",
		"Susan Okafor": "Fem person", "Robert": "Masc first-name", "Then": "!first-name", "rely": "VERB:on", "fond": "ADJ:of",
		"send": "ditransitive", "avoid": "takes-gerund", "refuse": "takes-infinitive", "tall": "gradable", "famous": "!gradable",
	},
	"de": {
		"abbuchen": "prefix=ab", "gutschreiben": "prefix=gut", "besuchen": "!prefix", "ankommen": "perfect-with-be",
		"zustimmen": "takes-dative", "verzichten": "VERB:auf+Acc", "bedanken": "reflexive", "Ferien": "plural-only",
		"Bankkundin": "Fem person", "Lieferant": "person", "Türkei": "Fem article", "Spanien": "country !article", "Sylt": "locative=auf",
		"Sabine": "Fem first-name", "Zentimeter": "unit", "Monat": "time",
	},
	"fr": {
		"honte": "aspirate-h", "heure": "!aspirate-h", "petit": "before-noun", "rapide": "!before-noun", "partir": "perfect-with-be",
		"tenter": "infinitive=de", "disposer": "VERB:de", "neiger": "impersonal", "vacancier": "person", "funérailles": "plural-only",
		"Italie": "Fem article locative=en", "Portugal": "Masc article locative=à", "Lyon": "city !article", "Sophie": "Fem first-name",
	},
}

func TestShippedDictionariesHoldEachKindOfFact(t *testing.T) {
	for lang, samples := range shippedFacts {
		model, err := models.Shipped()[lang]()
		if err != nil {
			t.Fatal(err)
		}
		for lemma, facts := range samples {
			checkFacts(t, lemma, model.Lexicon.About(lemma), facts)
		}
	}
}

func checkFacts(t *testing.T, lemma string, word lexicon.Word, facts string) {
	t.Helper()
	for fact := range strings.FieldsSeq(facts) {
		if text, denied := strings.CutPrefix(fact, "!"); strings.Contains(word.String(), text) == denied {
			t.Errorf("%s: got %q, want %s", lemma, word, fact)
		}
	}
}

package morphology_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"utter/internal/parser/morphology"
	"utter/models"
)

// Each form has a reading that starts with the first word, and has the others in it. After a "!", it has none.
var readings = map[string]map[string]string{
	"en": {"shipped": "ship VERB VBN", "cables": "cable NOUN NNS", "bigger": "big ADJ JJR", "went": "go VBD", "news": "! new"},
	"de": {
		"versandt": "versenden VerbForm=Part", "abzubuchen": "abbuchen VerbForm=Inf", "ankommt": "ankommen Person=3 Number=Sing",
		"kommt": "! ankommen", "gib": "geben Mood=Imp", "hattest": "haben Person=2 Tense=Past", "seid": "sein Person=2 Number=Plur",
		"Kundenkonten": "Kundenkonto Number=Plur Gender=Neut", "Paketen": "Paket Case=Dat", "größeren": "groß Degree=Cmp",
		"bestellten": "bestellt ADJ", "sein": "! sein VerbForm=Fin",
	},
	"fr": {
		"recevrez": "recevoir Tense=Fut Person=2 Number=Plur", "expédiées": "expédier Gender=Fem Number=Plur VerbForm=Part",
		"belles": "beau ADJ Gender=Fem Number=Plur", "journaux": "journal NOUN Number=Plur", "soyez": "être Mood=Imp",
	},
}

func TestFormsAreReadWithTheShippedLexicons(t *testing.T) {
	for lang, cases := range readings {
		model, err := models.Shipped()[lang]()
		if err != nil {
			t.Fatal(err)
		}
		analyzer := morphology.New(lang, model.Lexicon)
		for form, want := range cases {
			text, denied := strings.CutPrefix(want, "! ")
			parts, got := strings.Fields(text), analyzer.Readings(form)
			if denied == slices.ContainsFunc(got, func(r morphology.Reading) bool {
				return r.Lemma == parts[0] && !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(fmt.Sprint(r), part) })
			}) {
				t.Errorf("%s: got %v, want %s", form, got, want)
			}
		}
	}
}

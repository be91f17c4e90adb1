package recast_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"utter/internal/formats/conllu"
	"utter/internal/parser/morphology"
	"utter/internal/parser/recast"
	"utter/internal/testkit/shared"
	"utter/models"
)

func recaster(t *testing.T, lang string) recast.Recaster {
	t.Helper()
	model, err := models.Shipped()[lang]()
	if err != nil {
		t.Fatal(err)
	}
	return recast.New(lang, morphology.New(lang, model.Lexicon))
}

// texts draws again and again, and passes each tree through the checks of the CoNLL-U reader.
func texts(t *testing.T, r recast.Recaster, sentences []*conllu.Sentence, draws int) map[string]bool {
	t.Helper()
	found, random := map[string]bool{}, rand.New(rand.NewPCG(1, 2))
	for range draws {
		for _, s := range r.Draw(sentences, random) {
			text, _ := conllu.Spell(s.Written())
			found[text] = true
			var file bytes.Buffer
			if err := conllu.Write(&file, s); err != nil {
				t.Fatal(err)
			}
			for _, err := range conllu.Read(&file, text) {
				if err != nil {
					t.Error(err)
				}
			}
		}
	}
	return found
}

func TestAStatementBecomesCommandsAndQuestions(t *testing.T) {
	const third = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
	for lang, c := range map[string]struct {
		rows string
		want []string
	}{
		"de": {
			"1 Anna Anna PROPN _ _ 2 nsubj _ _\n2 liest lesen VERB _ " + third + " 0 root _ _\n" +
				"3 den der DET _ Case=Acc|Gender=Masc|Number=Sing|PronType=Art 4 det _ _\n" +
				"4 Brief Brief NOUN _ Case=Acc 2 obj _ SpaceAfter=No\n5 . . PUNCT _ _ 2 punct _ _",
			[]string{"Bitte lesen Sie den Brief.", "Lies den Brief!", "Liest du den Brief?", "Anna liest Ihren Brief.", "Wir lesen den Brief."},
		},
		"fr": {
			"1 Anne Anne PROPN _ _ 2 nsubj _ _\n2 lit lire VERB _ " + third + " 0 root _ _\n3 la le DET _ Number=Sing|PronType=Art 4 det _ _\n" +
				"4 lettre lettre NOUN _ Gender=Fem 2 obj _ SpaceAfter=No\n5 . . PUNCT _ _ 2 punct _ _",
			[]string{"Veuillez lire la lettre.", "Lisez la lettre.", "Lisez-vous la lettre ?", "Anne lit ta lettre.", "Vous lirez la lettre."},
		},
	} {
		for s, err := range conllu.Read(strings.NewReader(strings.ReplaceAll(c.rows, " ", "\t")), lang) {
			if err != nil {
				t.Fatal(err)
			}
			got := texts(t, recaster(t, lang), []*conllu.Sentence{s}, 3000)
			for _, want := range c.want {
				if !got[want] {
					t.Errorf("%q is not among %d sentences", want, len(got))
				}
			}
		}
	}
}

func TestTheTreebanksAreRecastAsSoundTrees(t *testing.T) {
	for _, name := range []string{"en/gum", "de/gsd", "de/pud", "fr/sequoia", "fr/gsd"} {
		sentences, err := conllu.ReadFile(shared.Path(t, "data/"+name+"-train.conllu.gz"))
		if err != nil {
			t.Fatal(err)
		}
		if got := len(texts(t, recaster(t, name[:2]), sentences, 8)); got < len(sentences)/2 {
			t.Errorf("%s: only %d recast sentences", name, got)
		}
	}
}

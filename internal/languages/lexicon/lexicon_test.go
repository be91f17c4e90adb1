package lexicon_test

import (
	"slices"
	"testing"

	"utter/internal/languages/lexicon"
	"utter/internal/learners/ngram"
)

func TestAScriptCarriesOverToOtherLemmas(t *testing.T) {
	// want is empty where the script must not fit.
	for _, c := range []struct{ lemma, form, other, want string }{
		{"walk", "walked", "jump", "jumped"},
		{"city", "cities", "Party", "Parties"},
		{"machen", "gemacht", "lachen", "gelacht"},
		{"lever", "levé", "aimer", "aimé"},
		{"sheep", "sheep", "NASA", "NASA"},
		{"I", "me", "I", "me"},
		{"city", "cities", "dog", ""},
		{"cats", "cat", "s", ""},
	} {
		if got, ok := lexicon.NewScript(c.lemma, c.form).Apply(c.other); got != c.want || ok != (c.want != "") {
			t.Errorf("%s is to %s as %s is to %q (%v), want %q", c.lemma, c.form, c.other, got, ok, c.want)
		}
	}
}

func TestStoredForms(t *testing.T) {
	table := lexicon.Table{}
	table.Put("Dog", "NNS", "dogs")
	table.Put("cat", "NNS", "cats")
	table.Offer("mouse", "NNS", "mice")
	table.Offer("mouse", "NNS", "mouses")
	var words lexicon.Lexicon
	words.SetForms(table)
	for _, c := range []struct{ lemma, tag, want string }{
		{"dog", "NNS", "dogs"}, {"Cat", "NNS", "Cats"}, {"mouse", "NNS", "mice"}, {"dog", "VBD", ""}, {"owl", "NNS", ""},
	} {
		if got, ok := words.Form(c.lemma, c.tag); got != c.want || ok != (c.want != "") || ok != words.Has(c.lemma, c.tag) {
			t.Errorf("%s as %s: got %q (%v), want %q", c.lemma, c.tag, got, ok, c.want)
		}
	}
	if err := words.Check(); err != nil || len(words.Paradigms) != 2 {
		t.Errorf("dog and cat should share one of two paradigms: %v (%v)", words.Paradigms, err)
	}
	if words.Paradigms = words.Paradigms[:1]; words.Check() == nil {
		t.Error("a missing paradigm passed the check")
	}
}

func TestAWordWithNoClassHasItsShape(t *testing.T) {
	words := lexicon.Lexicon{Classes: map[string]uint16{"dog": 7}}
	for word, want := range map[string]string{"dog": "7", "Émile": "Aa", "14:30": "0:0", "e-mail": "a-a", "a1b2c3d4": "a0a0a0", "€": "?"} {
		if got := words.Class(word); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestTextTellsWhichWordsGoTogether(t *testing.T) {
	text := [][]string{{"relies", "on", "it"}, {"relies", "on", "us"}, {"goes", "to", "it"}, {"goes", "to", "us"}, {"went", "to", "us"}}
	lm, err := ngram.Build(slices.Values(text), ngram.Options{})
	if err != nil {
		t.Fatal(err)
	}
	words := lexicon.Lexicon{LM: lm}
	words.SetForms(lexicon.Table{"rely": {"VBZ": "relies"}})
	if words.Affinity("relies", "on") <= words.Affinity("relies", "to") {
		t.Error(`"relies to" is as likely as "relies on"`)
	}
	if rely := words.Contexts("rely"); words.After(rely, "on") <= words.After(rely, "to") {
		t.Error(`"to" is as likely as "on" after the forms of "rely"`)
	}
	if !words.InText("goes") || words.InText("rely") {
		t.Error(`the text has "goes" and not "rely"`)
	}
}

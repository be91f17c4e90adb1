package trainer_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"utter/trainer"
)

func TestADictionaryIsStoredAndKept(t *testing.T) {
	options := tinyOptions(t)
	options.Dictionaries = []string{writeFile(t, "a.txt", "card is=countable"), writeFile(t, "b.txt", "card pos=NOUN")}
	base, err := trainer.Train(options)
	if err != nil {
		t.Fatal(err)
	}
	options.Dictionaries = nil
	again, err := trainer.Retrain(options, trainer.Reuse{Base: base, Keep: []string{"dsynt", "graph"}})
	if err != nil {
		t.Fatal(err)
	}
	if got := again.Lexicon.About("gift card").String(); got != "pos=NOUN:100 is=countable" {
		t.Errorf("got %q", got)
	}
	for text, want := range map[string]string{"card is=flat": "c.txt:1: ", "ox plural=oxen": `holds no plural, as it is given for "ox"`} {
		options.Dictionaries = []string{writeFile(t, "c.txt", text)}
		if _, err := trainer.Train(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestFrenchReadsUniMorphAsItReadsDicollecte(t *testing.T) {
	rows := [][4]string{
		{"boire", "buvons", "V;IND;PRS;1;PL", "v3 ipre 1pl"}, {"boire", "buvait", "V;IND;PST;3;SG;IPFV", "v3 iimp 3sg"},
		{"boire", "but", "V;IND;PST;3;SG;PFV", "v3 ipsi 3sg"}, {"boire", "boira", "V;IND;FUT;3;SG", "v3 ifut 3sg"},
		{"boire", "boirais", "V;COND;1;SG", "v3 cond 1sg"}, {"boire", "boive", "V;SBJV;PRS;3;SG", "v3 spre 3sg"},
		{"boire", "bût", "V;SBJV;PST;3;SG", "v3 simp 3sg"}, {"boire", "buvez", "V;POS;IMP;2;PL", "v3 impe 2pl"},
		{"boire", "bu", "V.PTCP;PST", "v3 ppas mas sg"}, {"boire", "buvant", "V.CVB;PRS", "v3 ppre"},
		{"bail", "bail", "N;MASC;SG", "nom mas sg"}, {"bail", "baux", "N;MASC;PL", "nom mas pl"},
		{"sec", "sèche", "ADJ;FEM;SG", "adj fem sg"},
	}
	var paradigms [2][]map[string]string
	for i := range paradigms {
		var lines string
		for _, row := range rows {
			lines += row[0] + "\t" + row[1] + "\t" + row[2+i] + "\n"
		}
		model, err := trainer.Train(trainer.Options{
			Lang: "fr", Treebanks: []string{"../testdata/tiny.conllu"}, Lexicons: []string{writeFile(t, "forms.tsv", lines)},
		})
		if err != nil {
			t.Fatal(err)
		}
		for _, lemma := range []string{"boire", "bail", "sec"} {
			forms := map[string]string{}
			for tag := range model.Lexicon.Paradigms[model.Lexicon.Forms[lemma]] {
				forms[tag], _ = model.Lexicon.Form(lemma, tag)
			}
			paradigms[i] = append(paradigms[i], forms)
		}
	}
	if len(paradigms[0][0]) != 9 || !slices.EqualFunc(paradigms[0], paradigms[1], maps.Equal) {
		t.Errorf("UniMorph gave %v, and Dicollecte %v", paradigms[0], paradigms[1])
	}
}

func TestALexiconThatGivesNothingIsReported(t *testing.T) {
	for _, lang := range []string{"en", "de", "fr", "xx"} {
		var findings string
		_, err := trainer.Train(trainer.Options{
			Lang: lang, Treebanks: []string{"../testdata/tiny.conllu"}, Lexicons: []string{writeFile(t, "odd.tsv", "glive\tglove\tq7\n")},
			Warn: func(finding string) { findings += finding },
		})
		if err != nil || !strings.Contains(findings, "odd.tsv is not used") {
			t.Errorf("%s: got %q (%v)", lang, findings, err)
		}
	}
}

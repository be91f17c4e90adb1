package morphology

import (
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// frenchTenses gives the mood and tense for the start of a paradigm's tag, whose rest is an agreement.
var frenchTenses = map[string][2]feat.Value{
	"Pres": {feat.Ind, feat.Pres}, "Impf": {feat.Ind, feat.Imp}, "Past": {feat.Ind, feat.Past}, "Fut": {feat.Ind, feat.Fut},
	"Cnd": {feat.Cnd, feat.Pres}, "Sub": {feat.Sub, feat.Pres}, "Imp": {feat.Imp, feat.Pres},
}

var participleEndings = []struct {
	ending string
	feats  feat.Set
}{
	{"", "Gender=Masc|Number=Sing"}, {"e", "Gender=Fem|Number=Sing"}, {"s", "Gender=Masc|Number=Plur"}, {"es", "Gender=Fem|Number=Plur"},
}

func french(a *Analyzer, _, lower string) (readings []Reading) {
	for _, found := range a.reverse.Inflections(lower) {
		readings = append(readings, a.frenchInflection(found)...)
	}
	if a.Words.Has(lower, "Part") {
		readings = append(readings, Reading{Lemma: lower, Class: upos.Verb, Feats: infinitive})
	}
	for _, p := range participleEndings {
		stem, ok := strings.CutSuffix(lower, p.ending)
		if !ok {
			continue
		}
		for _, found := range a.reverse.Inflections(stem) {
			switch {
			case found.Tag == "Part":
				feats := p.feats.With(feat.VerbForm, feat.Part).With(feat.Tense, feat.Past)
				// "pris" is plural too.
				feats = feats.WithIf(p.ending == "" && strings.HasSuffix(stem, "s"), feat.Number, "")
				readings = append(readings, Reading{Lemma: found.Lemma, Class: upos.Verb, Feats: feats})
			case p.ending == "s" && strings.HasPrefix(found.Tag, "Fem") && found.Tag != "Fem":
				for _, r := range a.frenchInflection(found) {
					r.Feats = r.Feats.With(feat.Number, feat.Plur)
					readings = append(readings, r)
				}
			}
		}
	}
	return readings
}

func (a *Analyzer) frenchInflection(found lexicon.Inflection) (readings []Reading) {
	add := func(class upos.Tag, feats feat.Set) {
		readings = append(readings, Reading{Lemma: found.Lemma, Class: class, Feats: feats})
	}
	feminine, _ := a.Words.Form(found.Lemma, "FemSing")
	adjectiveGender := feat.Set("").WithIf(feminine != found.Lemma && feminine != "", feat.Gender, feat.Masc)
	switch tag, person := found.Tag, strings.IndexAny(found.Tag, "123"); {
	case person > 0:
		add(upos.Verb, Finite(frenchTenses[tag[:person]][0], frenchTenses[tag[:person]][1], tag[person:]))
	case tag == "PresPart":
		add(upos.Verb, "Tense=Pres|VerbForm=Part")
	case tag == "Masc", tag == "Fem":
		add(upos.Noun, singular.With(feat.Gender, feat.Value(tag)).WithIf(a.hasBothGenders(found.Lemma), feat.Gender, ""))
	case tag == "FemNoun":
		add(upos.Noun, singular.With(feat.Gender, feat.Fem))
	case tag == "FemSing":
		add(upos.Adj, singular.With(feat.Gender, feat.Fem))
	case tag == "Adj":
		add(upos.Adj, adjectiveGender.With(feat.Number, feat.Sing))
	case tag == "Plur":
		if a.Words.Has(found.Lemma, "Adj") {
			add(upos.Adj, adjectiveGender.With(feat.Number, feat.Plur))
		}
		for _, gender := range []feat.Value{feat.Masc, feat.Fem} {
			if a.Words.Has(found.Lemma, string(gender)) {
				add(upos.Noun, plural.WithIf(!a.hasBothGenders(found.Lemma), feat.Gender, gender))
			}
		}
	}
	return readings
}

// hasBothGenders finds "le" and "la destinataire".
func (a *Analyzer) hasBothGenders(noun string) bool {
	return a.Words.About(noun).Is(lexicon.Person) && strings.HasSuffix(noun, "e")
}

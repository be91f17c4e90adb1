package morphology

import (
	"slices"
	"strings"
	"unicode/utf8"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

func german(a *Analyzer, form, lower string) []Reading {
	readings := append(a.germanVerbs(lower), a.germanAdjectives(lower)...)
	if lexicon.Capitalized(form) {
		readings = append(readings, a.germanCompounds(form, lower)...)
	}
	return readings
}

// germanCompounds reads a noun by the longest end of it that is a noun.
func (a *Analyzer) germanCompounds(form, lower string) []Reading {
	const shortestStart, shortestHead = 3, 4
	readings := a.germanNouns(lower)
	for at := shortestStart; readings == nil && at <= len(lower)-shortestHead && len(form) == len(lower); at++ {
		if !utf8.RuneStart(lower[at]) || slices.Contains(a.Words.Compounding.FalseHeads, lower[at:]) {
			continue
		}
		readings = a.germanNouns(lower[at:])
		for i := range readings {
			if form[at-1] != '-' {
				readings[i].Lemma = strings.ToLower(readings[i].Lemma)
			}
			readings[i].Lemma = form[:at] + readings[i].Lemma
		}
	}
	return readings
}

func (a *Analyzer) germanNouns(lower string) (readings []Reading) {
	add := func(lemma string, feats feat.Set) {
		lemma = lexicon.Capitalize(lemma)
		if w := a.Words.About(lemma); w.IsOwn() && w.Classes.Has(upos.Noun) {
			readings = append(readings, Reading{Lemma: lemma, Class: upos.Noun, Feats: feats.With(feat.Gender, feat.Value(w.Gender))})
		}
	}
	if !a.Words.About(lexicon.Capitalize(lower)).Is(lexicon.PluralOnly) {
		add(lower, singular)
	}
	for _, found := range a.reverse.Inflections(lower) {
		switch found.Tag {
		case "Plur":
			add(found.Lemma, plural)
		case "Obl":
			add(found.Lemma, singular)
		}
	}
	for _, stem := range stems(lower, "n", "") {
		for _, found := range a.reverse.Inflections(stem) {
			if found.Tag == "Plur" && !strings.HasSuffix(stem, "n") && !strings.HasSuffix(stem, "s") {
				add(found.Lemma, plural.With(feat.Case, feat.Dat))
			}
		}
	}
	for _, lemma := range slices.Concat(stems(lower, "s", ""), stems(lower, "es", ""), stems(lower, "ses", "")) {
		if a.Words.Has(lemma, "Gen") {
			add(lemma, singular.With(feat.Case, feat.Gen))
		}
	}
	return readings
}

var (
	withoutUmlaut = strings.NewReplacer("ä", "a", "ö", "o", "ü", "u")
	germanDegrees = []struct {
		ending string
		degree feat.Value
	}{{"", feat.Pos}, {"er", feat.Cmp}, {"st", feat.Sup}, {"est", feat.Sup}}
)

func (a *Analyzer) germanAdjectives(lower string) (readings []Reading) {
	add := func(lemma string, degree feat.Value) {
		readings = append(readings, Reading{Lemma: lemma, Class: upos.Adj, Feats: feat.Set("").With(feat.Degree, degree)})
	}
	for _, ending := range []string{"", "e", "en", "em", "er", "es"} {
		for _, d := range germanDegrees {
			for _, stem := range stems(lower, d.ending+ending, "") {
				lemmas := slices.Concat([]string{stem}, stems(stem, "r", "er"), stems(stem, "l", "el"))
				if d.degree != feat.Pos {
					lemmas = append(lemmas, withoutUmlaut.Replace(stem))
				}
				if d.ending+ending != "" {
					lemmas = append(lemmas, stem+"e")
				}
				if at := slices.IndexFunc(lemmas, func(lemma string) bool { return a.has(lemma, upos.Adj) }); at >= 0 {
					add(lemmas[at], d.degree)
				} else if ending != "" && d.degree == feat.Pos && a.isGermanParticiple(stem) {
					add(stem, feat.Pos)
				}
			}
		}
	}
	return readings
}

func (a *Analyzer) isGermanParticiple(word string) bool {
	verb, isPresent := strings.CutSuffix(word, "d")
	return isPresent && a.Words.Has(verb, "Part") ||
		slices.ContainsFunc(a.reverse.Inflections(word), func(found lexicon.Inflection) bool { return found.Tag == "Part" })
}

package french

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// genderOf also reports whether it is more than a guess. A lemma of several words has that of its first.
func (g *generator) genderOf(n *tree.Node) (gender feat.Value, known bool) {
	word := wordlist.FirstWord(n.Lower())
	listed := cmp.Or(g.words.User.Get(n.Lemma, lexicon.Gender), lists.FirstNames.Field(word, 0), lists.Countries.Field(word, 0))
	stated, isNoun := cmp.Or(n.Feat(feat.Gender), feat.Value(listed)), n.IsA(upos.Noun, upos.Propn) && !date.MatchString(n.Lemma)
	switch {
	case stated == feat.Fem, stated == "" && !isNoun && strings.HasPrefix(strings.TrimPrefix(word, "c"), "elle"):
		return feat.Fem, true
	case stated == "" && !isNoun && n.POS != upos.Adj && engine.WholeOf(n, "de").Core().IsPlural():
		// "chacune des gagnantes"
		return g.genderOf(engine.WholeOf(n, "de").Core())
	case stated != "", !isNoun:
		return feat.Masc, true
	}
	if about := g.words.About(n.Lemma); n.POS == upos.Propn && about.Gender != "" {
		return feat.Value(about.Gender), true
	}
	first, _, _ := strings.Cut(word, "-")
	if gender = cmp.Or(g.dictionaryGender(word), g.dictionaryGender(first)); gender != "" {
		return gender, true
	}
	for at := range word {
		if lists.GenderEndings.Has(word[at:]) {
			return feat.Value(lists.GenderEndings.Field(word[at:], 0)), false
		}
	}
	return feat.Masc, false
}

func (g *generator) dictionaryGender(word string) feat.Value {
	if listed := lists.Genders.Field(word, 0); listed != "" {
		return feat.Value(listed)
	}
	for _, gender := range []feat.Value{feat.Masc, feat.Fem} {
		if g.words.Has(word, string(gender)) {
			return gender
		}
	}
	return ""
}

// GuessedGender implements grammar.Tagger.
func (g *generator) GuessedGender(n *tree.Node) (guess, rival feat.Value) {
	switch gender, known := g.genderOf(n); {
	case known:
		return "", ""
	case gender == feat.Fem:
		return feat.Fem, feat.Masc
	}
	return feat.Masc, feat.Fem
}

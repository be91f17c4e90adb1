package english

import (
	"slices"

	"utter/internal/languages/engine"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The words of a verb group. Each governs the tag of the next verb; "to" and "able" govern none.
var (
	to       = engine.Helper{Lemma: "to", Rel: dep.Aux}
	beAbleTo = []engine.Helper{auxiliary("be", "VB"), auxiliary("able", ""), to}
)

func auxiliary(lemma, governs string) engine.Helper {
	return engine.Helper{Lemma: lemma, Rel: dep.Aux, Governs: governs}
}

func modals(lemma string, rest ...engine.Helper) []engine.Helper {
	return append([]engine.Helper{auxiliary(lemma, "VB")}, rest...)
}

// modality gives the words for tense, mood and modal, and says whether the past
// is left for a perfect to express: "should have gone".
func modality(verb *tree.Node) (helpers []engine.Helper, perfect bool) {
	past, future, conditional := verb.IsPast(), verb.Feat(feat.Tense) == feat.Fut, verb.Feat(feat.Mood) == feat.Cnd
	switch lemma := tables.Modal(verb); lemma {
	case "":
		if conditional {
			return modals("would"), past
		}
	case "can", "may", "will", "shall":
		if lemma == "can" && future && !conditional {
			return modals("will", beAbleTo...), false
		}
		perfect = lemma == "can" && past && conditional
		if past || conditional {
			lemma = lists.Modals.Field(lemma, 0)
		}
		return modals(lemma), perfect
	case "would", "could", "do":
		return modals(lemma), false
	case "should", "might":
		return modals(lemma), past
	case "ought", "ought to":
		return modals("ought", to), past
	case "must":
		if !future && !conditional && (!past || verb.Feats.Has(feat.Aspect, feat.Polarity)) {
			return modals("must"), past
		}
		helpers = modals("have", to)
	case "be able to":
		helpers = slices.Clone(beAbleTo)
	default:
		helpers = modals(wordlist.FirstWord(lemma), to)
	}
	switch {
	case conditional && past && !verb.IsPerfect():
		// "would have had to go"
		return modals("would", slices.Insert(helpers, 0, auxiliary("have", "VBN"))...), false
	case conditional:
		return modals("would", helpers...), false
	case future:
		return modals("will", helpers...), false
	}
	return helpers, false
}

// hasOperator reports whether a verb group starts with a word that can take "not"
// and stand before the subject. "Have to" and "need to" cannot.
func hasOperator(verb *tree.Node, helpers []engine.Helper) bool {
	if len(helpers) == 0 {
		return verb.IsWord("be") || verb.POS == upos.Aux
	}
	return len(helpers) == 1 || helpers[1] != to || helpers[0].Lemma == "ought"
}

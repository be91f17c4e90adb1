package english

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Inflect implements grammar.Inflector.
func (g *generator) Inflect(n *tree.Node) (form string, known bool) {
	switch other := lists.OtherForms; {
	case n.Has(feat.Style) && other.Field(n.Lower(), 0) == string(n.Feat(feat.Style)) && other.Field(n.Lower(), 1) == n.Tag:
		return other.Field(n.Lower(), 2), true
	case n.POS == upos.Pron && (n.Tag == "PRP" || n.Mention == tree.Relative) && isPronoun(n.Lemma):
		return inflectPronoun(n), true
	case n.IsOrdinal() && isNumber(n.Lower()) && !strings.HasSuffix(n.Lemma, "+"):
		return ordinal(n.Lemma), true
	case strings.HasPrefix(n.Tag, "VB") && n.IsA(upos.Verb, upos.Aux):
		return g.conjugatePhrase(n)
	case n.IsGraded() && (n.Tag == "JJR" || n.Tag == "RBR" || n.Tag == "JJS" || n.Tag == "RBS"):
		return g.graded(n.Lemma, degreeForms[n.Feat(feat.Degree)])
	case n.IsPlural() && (g.isCollectiveName(n) || lists.Quantifiers.Has(n.Lower()) && !lists.Plurals.Has(n.Lower()) && !n.IsWord("other")):
		// "Chelsea are", "most are"
	case n.IsPlural() && (n.IsA(upos.Noun, upos.Propn, upos.Num, upos.X) || lists.Plurals.Has(n.Lower())):
		return g.pluralPhrase(n.Lemma, n.POS == upos.Propn)
	}
	return n.Lemma, true
}

// conjugatePhrase inflects the first word of a verb of several: "picks up".
func (g *generator) conjugatePhrase(n *tree.Node) (string, bool) {
	if n.Lower() == "be" {
		return cmp.Or(formsOfBe[n.Tag+" "+n.Mark(grammar.Agreement)], formsOfBe[n.Tag]), true
	}
	if form := g.words.User.Get(n.Lemma, userKeys[n.Tag]); form != "" {
		return form, true
	}
	if form := lists.AgentlessParticiples.Field(n.Lemma, 0); form != "" && n.Tag == "VBN" && n.ByRole(role.A1) == nil {
		return form, true
	}
	if isRegularSense(n) && (n.Tag == "VBD" || n.Tag == "VBN") {
		return withSuffix(n.Lemma, "ed"), true
	}
	verb, rest := wordlist.FirstWord(n.Lemma), n.Lemma[len(wordlist.FirstWord(n.Lemma)):]
	form, known := g.verbByTag(verb, n.Tag)
	return form + rest, known
}

// isRegularSense tells "lied to them" from "lay on the floor".
func isRegularSense(verb *tree.Node) bool {
	return lists.IrregularWithPlace.Has(verb.Lower()) && !verb.Any(func(n *tree.Node) bool {
		isPlace := n.Fills(role.Place, role.Goal, role.Name) || n.Role == role.Adjunct && n.Marker != "to" && n.Marker != "about"
		return isPlace && !grammar.IsClause(n) || n.Is(dep.Xcomp) || n.Is(dep.Advmod) && !strings.HasSuffix(n.Lemma, "ly") && !n.Added()
	})
}

var formsOfBe = map[string]string{
	"VB": "be", "VBG": "being", "VBN": "been", "VBZ": "is",
	"VBP": "are", "VBP " + firstSingular: "am", "VBD": "was", "VBD " + otherPerson: "were",
}

var userKeys = map[string]string{"VBZ": lexicon.Present, "VBD": lexicon.Past, "VBN": lexicon.Participle, "VBG": lexicon.Gerund}

func (g *generator) verbByTag(lemma, tag string) (form string, known bool) {
	lower := strings.ToLower(lemma)
	if form = g.words.User.Get(lemma, userKeys[tag]); form == "" && tag == "VBN" {
		form = g.words.User.Get(lemma, lexicon.Past)
	}
	switch {
	case form != "":
		return form, true
	case tag == "VB" || tag == "VBP":
		return lemma, true
	case tag == "VBZ":
		_, known = g.words.Forms[lower]
		return thirdPerson(lemma), known || lists.Verbs.Has(lower)
	case tag == "VBD" || tag == "VBN":
		if form = irregularVerb(lower, slices.Index([]string{"VBD", "VBN"}, tag)); form != "" {
			return likeLemma(form, lemma), true
		}
	}
	suffix := "ed"
	if tag == "VBG" {
		suffix = "ing"
	}
	regular := withSuffix(lemma, suffix)
	if wordlist.In(lower, lists.RegularVerbs, lists.Doubling) {
		return regular, true
	}
	// The lexicon mixes "traveled" and "cancelled"; the rule is American.
	if form, known = g.words.Form(lemma, tag); known && strings.HasSuffix(form, suffix) && !strings.HasSuffix(lower, "l") {
		return form, true
	}
	return regular, known
}

func irregularVerb(lemma string, i int) string {
	if form := lists.Verbs.Field(lemma, i); form != "" {
		return form
	}
	for cut := 2; cut < len(lemma)-1; cut++ {
		prefix, stem := lemma[:cut], lemma[cut:]
		if lists.Verbs.Has(stem) && (lists.VerbPrefixes.Has(prefix) || strings.HasSuffix(prefix, "-")) {
			return prefix + lists.Verbs.Field(stem, i)
		}
	}
	return ""
}

// likeLemma gives a lower-case form the capitals of the lemma's unchanged start.
func likeLemma(form, lemma string) string {
	kept := 0
	for kept < min(len(form), len(lemma)) && lemma[kept] <= unicode.MaxASCII && unicode.ToLower(rune(lemma[kept])) == rune(form[kept]) {
		kept++
	}
	return lemma[:kept] + form[kept:]
}

func (g *generator) comparesBySuffix(n *tree.Node) bool {
	lemma := n.Lower()
	switch count := syllables(lemma); {
	case wordlist.In(lemma, lists.Degrees, lists.TakesEr), g.words.User.Get(n.Lemma, lexicon.Comparative) != "",
		g.words.User.StatesTraits(n.Lemma) && g.words.About(n.Lemma).Is(lexicon.Gradable):
		return true
	case lists.TakesMore.Has(lemma), strings.ContainsAny(lemma, " -"):
		return false
	case n.POS == upos.Adv && strings.HasSuffix(lemma, "ly"), lemma == "likely":
		return false
	case count == 1 && len(lemma) > 5 && g.words.InText(lemma):
		// The vowels of "fluent" are two syllables.
		return g.words.InText(withSuffix(lemma, "er")) || g.words.InText(withSuffix(lemma, "est"))
	default:
		return count == 1 || strings.HasSuffix(lemma, "y") && (count == 2 || count == 3 && strings.HasPrefix(lemma, "un"))
	}
}

func (g *generator) graded(lemma string, degree degreeForm) (string, bool) {
	if form := g.words.User.Get(lemma, degree.userKey); form != "" {
		return form, true
	}
	if form := lists.Degrees.Field(strings.ToLower(lemma), degree.field); form != "" {
		return likeLemma(form, lemma), true
	}
	form := withSuffix(lemma, degree.suffix)
	return form, g.words.InText(strings.ToLower(form))
}

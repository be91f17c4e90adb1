package german

import (
	"cmp"
	"regexp"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// declineNoun declines a noun with the adjectives inside its lemma: "der Deutschen Bahn".
func (g *generator) declineNoun(n *tree.Node) (form string, known bool) {
	form, known = g.declineHead(n)
	words := strings.Split(form, " ")
	for i, word := range words[:len(words)-1] {
		stem := adjectiveEndings.ReplaceAllString(word, "")
		isAdjective := stem != word && g.words.About(strings.ToLower(stem)).Classes.Has(upos.Adj) &&
			!g.words.Has(strings.TrimSuffix(word, "er"), placeName)
		if !isAdjective || !n.Marked(grammar.Agreement) || n.POS == upos.Propn && !hasAgreeingWord(n) {
			break
		}
		words[i] = stem + adjectiveEnding(n)
	}
	return strings.Join(words, " "), known
}

var adjectivalStem = regexp.MustCompile(`..(ig|lich|isch|end|iert)$|[gG]e.{3,}t$|ftragt$`)

func isAdjectivalStem(stem string) bool { return adjectivalStem.MatchString(stem) }

// isAdjectival finds "der Vorsitzende" and "ein Angestellter".
func (g *generator) isAdjectival(noun, last string) bool {
	stem, hasEnding := strings.CutSuffix(strings.TrimSuffix(noun, "r"), "e")
	return g.words.Has(last, adjectival) || hasEnding && isAdjectivalStem(stem) && !g.words.Has(last, plural)
}

func (g *generator) declineHead(n *tree.Node) (form string, known bool) {
	// "des Rheins"
	nameDeclines := n.IsPlural() || n.Case == feat.Gen && n.ByRel(dep.Det) != nil && g.words.Has(n.Lemma, genitiveForm) &&
		n.ByRel(dep.Flat) == nil
	switch {
	case n.Marked(nameEnding) && endsInSibilant(n.Lemma):
		return n.Lemma + "'", true
	case n.Marked(nameEnding):
		return n.Lemma + "s", true
	case wordlist.FirstWord(n.Lemma) == "Herr" && n.Case != feat.Nom && n.Case != "" && !n.IsPlural():
		return "Herrn" + strings.TrimPrefix(n.Lemma, "Herr"), true
	case n.POS == upos.Propn && !nameDeclines:
		return n.Lemma, true
	case n.Lemma == "Haus" && n.Case == feat.Dat && len(n.Children) == 1 && n.HasWord("nach", "zu"):
		return "Hause", true
	}
	gender, known := g.gender(n)
	_, last, _ := g.splitCompound(n.Lemma)
	switch {
	case g.isAdjectival(n.Lemma, last) && n.Marked(grammar.Agreement):
		return strings.TrimSuffix(strings.TrimRight(n.Lemma, "rs"), "e") + adjectiveEnding(n), true
	case keepsItsForm(n):
		return n.Lemma, true
	case n.IsPlural():
		form, listed := g.declinePlural(n)
		return form, listed && (known || n.POS == upos.Propn)
	case gender == feminine || n.Case == feat.Nom || n.Case == "" || !hasAgreeingWord(n) && !n.Has(feat.Style):
		return n.Lemma, known
	case n.Case == feat.Gen && !lists.Months.Has(n.Lower()):
		return styledGenitive(n, g.usualGenitive(n.Lemma), last), known
	case n.Case == feat.Dat && (n.Feat(feat.Style) == feat.Arch && !strings.Contains(n.Lemma, "ss") || isSetPhrase(n)):
		return strings.TrimSuffix(n.Lemma, "e") + "e", known
	case n.Case == feat.Acc && gender == neuter:
		return n.Lemma, known
	}
	return cmp.Or(g.compoundForm(n.Lemma, obliqueForm), n.Lemma), known
}

// compoundForm is a noun with its last part in a form of the lexicon, or "".
func (g *generator) compoundForm(noun, tag string) string {
	start, last, listed := g.splitCompound(noun)
	if form, ok := g.words.Form(last, tag); ok && listed {
		return start + form
	}
	return ""
}

// keepsItsForm finds "20 Euro", "der EU" and "kg". A unit in -er has a dative plural: "in 20 Metern".
func keepsItsForm(n *tree.Node) bool {
	isUnit := lists.Units.Has(n.Lower()) && !strings.HasSuffix(n.Lemma, "er")
	return isUnit && (hasFigure(n) || !n.IsPlural() && n.Case != feat.Gen) || isAbbreviation(n.Lemma) && !n.IsPlural() ||
		lists.Symbols.Has(n.Lower())
}

func hasFigure(n *tree.Node) bool { return isNumbered(n) || n.ByRel(dep.Nummod) != nil }

func (g *generator) declinePlural(n *tree.Node) (form string, listed bool) {
	form = cmp.Or(g.words.User.Get(n.Lemma, lexicon.Plural), lists.Plurals.Field(n.Lower(), 0))
	if n.Feat(feat.Style) == feat.Arch {
		form = cmp.Or(lists.OtherPlurals.Field(n.Lower(), 0), form)
	}
	if about := g.words.About(n.Lemma); form == "" &&
		(lists.PluralNouns.Has(n.Lower()) || about.Is(lexicon.PluralOnly) && about.Gender == "") {
		form = n.Lemma
	}
	form = cmp.Or(form, g.compoundForm(n.Lemma, plural))
	switch listed = form != ""; {
	case listed:
	case n.POS == upos.Propn:
		return n.Lemma, true
	case wordlist.EndsWith(n.Lemma, ".", "os", "as", "ls", "ts", "ys", "gs", "es", "ks", "ns"):
		// It was written in the plural.
		return n.Lemma, true
	case isAbbreviation(n.Lemma):
		form = n.Lemma + "s"
	default:
		_, ending := bySuffix(n.Lemma)
		form = n.Lemma + ending
	}
	// "mit zwei Liter Milch"
	measures := hasFigure(n) && lists.Units.Has(n.Lower()) && n.ByRole(role.Measured) != nil
	if n.Case == feat.Dat && wordlist.EndsWith(form, "e", "er", "el") && !measures {
		form += "n"
	}
	return form, listed
}

// usualGenitive chooses between "Konzerns" and "Konzernes" by the text. A compound that it lacks has the short one.
func (g *generator) usualGenitive(noun string) string {
	form := cmp.Or(g.compoundForm(noun, genitiveForm), regularGenitive(noun))
	if form != noun+"es" || endsInSibilant(noun) || wordlist.EndsWith(noun, "st", "sch") {
		return form
	}
	short, long := strings.ToLower(noun+"s"), strings.ToLower(form)
	start, _, _ := g.splitCompound(noun)
	if start != "" && !g.words.InText(long) || g.words.InText(short) && (start != "" || g.words.Likelihood(short) > g.words.Likelihood(long)) {
		return noun + "s"
	}
	return form
}

func regularGenitive(noun string) string {
	switch {
	case strings.HasSuffix(noun, "us"):
		return noun
	case endsInSibilant(noun):
		return noun + "es"
	}
	return noun + "s"
}

func isAbbreviation(word string) bool {
	return word == strings.ToUpper(word) || strings.HasSuffix(word, ".")
}

// hasAgreeingWord reports whether a singular noun shows its case: a bare one does not.
func hasAgreeingWord(n *tree.Node) bool {
	return n.Marked(grammar.Member) || n.Find(func(child *tree.Node) bool {
		return child.BaseRel() == dep.Det || child.Rel == dep.Amod || child.Rel == dep.Case && lists.Fused.Has(child.Lemma)
	}) != nil
}

// isSetPhrase finds the old dative of "im Laufe des Tages".
func isSetPhrase(n *tree.Node) bool {
	return lists.OldDatives.Has(n.Lemma) && n.HasWord("in") && n.IsDefinite() && n.ByRole(role.Owner) != nil && n.ByRel(dep.Amod) == nil
}

// styledGenitive is "Tages" in the style Arch and "Tags" in Coll.
func styledGenitive(n *tree.Node, usual, lastPart string) string {
	if usual != n.Lemma+"s" && usual != n.Lemma+"es" || endsInSibilant(n.Lemma) {
		return usual
	}
	if endsUnstressed.MatchString(lastPart) {
		usual = n.Lemma + "s"
	}
	return cmp.Or(map[feat.Value]string{feat.Arch: n.Lemma + "es", feat.Coll: n.Lemma + "s"}[n.Feat(feat.Style)], usual)
}

// endsUnstressed finds the nouns of two syllables whose genitive has no -e-: "Monats", "Königs".
var endsUnstressed = regexp.MustCompile(`(?i)[aeiouäöü][^aeiouäöü]+(at|ig|ing|end|al)$`)

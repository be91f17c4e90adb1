package german

import (
	"cmp"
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

func (g *generator) declineNoun(n *tree.Node) (form string, known bool) {
	// "des Rheins"
	nameDeclines := n.IsPlural() || n.Case == feat.Gen && n.ByRel(dep.Det) != nil && g.words.Has(n.Lemma, genitiveForm) &&
		n.ByRel(dep.Flat) == nil
	switch {
	case n.Marked(nameEnding) && endsInSibilant(n.Lemma):
		return n.Lemma + "'", true
	case n.Marked(nameEnding):
		return n.Lemma + "s", true
	case n.POS == upos.Propn && !nameDeclines:
		return n.Lemma, true
	case n.Lemma == "Haus" && n.Case == feat.Dat && len(n.Children) == 1 && n.HasWord("nach", "zu"):
		return "Hause", true
	}
	gender, known := g.gender(n)
	_, last, _ := g.splitCompound(n.Lemma)
	switch {
	case g.words.Has(last, adjectival) && n.Marked(grammar.Agreement):
		return strings.TrimSuffix(strings.TrimRight(n.Lemma, "rs"), "e") + adjectiveEnding(n), true
	case keepsItsForm(n):
		return n.Lemma, true
	case n.IsPlural():
		form, listed := g.declinePlural(n)
		return form, listed && (known || n.POS == upos.Propn)
	case gender == feminine || n.Case == feat.Nom || n.Case == "" || !hasAgreeingWord(n) && !n.IsWord("herr"):
		return n.Lemma, known
	case n.Case == feat.Gen && !lists.Months.Has(n.Lower()):
		return cmp.Or(g.compoundForm(n.Lemma, genitiveForm), regularGenitive(n.Lemma)), known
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
	if form == "" && lists.PluralNouns.Has(n.Lower()) {
		form = n.Lemma
	}
	form = cmp.Or(form, g.compoundForm(n.Lemma, plural))
	switch listed = form != ""; {
	case listed:
	case n.POS == upos.Propn:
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

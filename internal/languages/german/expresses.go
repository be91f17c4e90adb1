package german

import (
	"cmp"
	"slices"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
)

// checker implements grammar.Checker.
type checker struct{}

// Expresses implements grammar.Checker.
func (checker) Expresses(n *tree.Node, name feat.Name, value feat.Value) bool {
	switch name {
	case feat.Polarity:
		return n.IsWord("nicht") || n.Any(saysNo)
	case feat.Definite:
		return showsDefiniteness(n, value)
	case feat.Number:
		return n.POS != upos.Noun || !n.Marked(grammar.Agreement) || (n.Mark(grammar.Agreement) == plural) == (value == feat.Plur)
	case feat.VerbForm:
		return !grammar.IsVerb(n) || n.VerbPosition == verbsecond.Undefined
	case feat.Tense, feat.Aspect, feat.Voice, feat.Modal, feat.Mood:
		return !grammar.IsVerb(n) || clusterSays(n, name, value)
	}
	return true
}

func saysNo(n *tree.Node) bool {
	return n.IsWord("nicht", "kein") || lists.NegativeAdverbs.Has(n.Lower()) || n.Marked(negatedBy) && n.HasWord("kein")
}

func showsDefiniteness(n *tree.Node, value feat.Value) bool {
	if value == feat.Ind {
		return !n.Any(func(child *tree.Node) bool { return child.Added() && child.Rel == dep.Det && child.Lemma == "der" })
	}
	identifies := func(child *tree.Node) bool {
		isDeterminer := child.BaseRel() == dep.Det || child.Role == role.Modifier && lists.Determiners.Has(child.Lower())
		return isDeterminer || child.Rel == dep.NmodPoss || lists.Fused.Has(child.Lemma)
	}
	takesNoArticle := n.Marked(grammar.PronounRow) || !grammar.IsNominal(n) || n.Is(dep.Nummod, dep.Advmod) || n.Role == role.Modifier
	return n.Any(identifies) || n.Marked(grammar.Member) && n.Parent.Any(identifies) || takesNoArticle
}

func clusterSays(verb *tree.Node, name feat.Name, value feat.Value) bool {
	isHelper := func(n *tree.Node) bool { return n.Marked(grammar.HelperPlace) }
	has := func(rel dep.Relation, lemmas ...string) bool {
		return verb.Any(func(n *tree.Node) bool { return isHelper(n) && n.Rel == rel && slices.Contains(lemmas, n.Lemma) })
	}
	form := cmp.Or(verb.Find(func(n *tree.Node) bool { return isHelper(n) && engine.IsFiniteForm(n) }), verb).Mark(grammar.Inflection)
	isReduced := !verb.Any(isHelper) && !engine.IsFiniteForm(verb) && form != engine.Infinitive
	passive := has(dep.AuxPass, "werden") || isReduced && form == engine.PastParticiple
	switch {
	case name == feat.Tense && value == feat.Fut:
		return has(dep.Aux, "werden") || form == imperative
	case name == feat.Tense && value == feat.Pres:
		return form != past
	case name == feat.Tense:
		return form == past || form == unreal || form == imperative
	case name == feat.Aspect:
		return value == feat.Prog || has(dep.Aux, "haben", "sein") || isReduced
	case name == feat.Voice && value == feat.Pass:
		return passive || tables.Engine.NoPassive.Has(verb.Lower())
	case name == feat.Voice:
		return !passive
	case name == feat.Mood && moodForms[value] != nil:
		return slices.Contains(moodForms[value], form)
	}
	return has(dep.Aux, modalLemma(verb))
}

var moodForms = map[feat.Value][]string{feat.Imp: {imperative}, feat.Cnd: {unreal}, feat.Sub: {unreal, reported}}

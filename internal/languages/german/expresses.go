package german

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// Expresses implements grammar.Pack. It reads the finished words, not the plan that made them.
func (p *Pack) Expresses(n *tree.Node, name, value string) bool {
	isKein := func(child *tree.Node) bool { return child.Lemma == "kein" }
	switch name {
	case "Polarity":
		return n.Lower() == "nicht" || n.Find(func(child *tree.Node) bool {
			return child.Lower() == "nicht" || in(child.Lower(), "negative-adverbs") || isKein(child) || child.Has(negatedBy) && child.Find(isKein) != nil
		}) != nil
	case "Definite":
		return expressesDefiniteness(n, value)
	case "Number":
		return n.POS != "NOUN" || !n.Has(agreement) || n.Feat(agreement) == plural == (value == plural)
	case "Tense", "Aspect", "Voice", "Modal", "Mood":
		return !grammar.IsVerb(n) || expressesInVerbGroup(n, name, value)
	}
	return true
}

func expressesDefiniteness(n *tree.Node, value string) bool {
	if value == "Ind" {
		return n.Find(func(child *tree.Node) bool { return child.Added() && child.Rel == "det" && child.Lemma == "der" }) == nil
	}
	isDefinite := func(child *tree.Node) bool {
		return child.BaseRel() == "det" || child.Rel == "nmod:poss" || in(child.Lemma, "fused") || child.Role == tree.RoleModifier && in(child.Lower(), "determiners")
	}
	return n.Find(isDefinite) != nil || n.Has(grammar.Member) && n.Parent.Find(isDefinite) != nil || n.Has(person) || !grammar.IsNominal(n) || n.Rel == "nummod" || n.Rel == "advmod" || n.Role == tree.RoleModifier
}

func expressesInVerbGroup(verb *tree.Node, name, value string) bool {
	group := append(slices.DeleteFunc(slices.Clone(verb.Children), func(n *tree.Node) bool { return !n.Has(clusterPlace) }), verb)
	has := func(rel string, lemmas ...string) bool {
		return slices.ContainsFunc(group[:len(group)-1], func(n *tree.Node) bool { return n.Rel == rel && slices.Contains(lemmas, n.Lemma) })
	}
	tense := ""
	if at := slices.IndexFunc(group, isFinite); at >= 0 {
		tense = group[at].Feat(inflection)
	}
	passive := has("aux:pass", "werden") || len(group) == 1 && verb.Feat(inflection) == participle
	switch name + "=" + value {
	case "Tense=Past", "Tense=Imp":
		return tense == past || tense == unreal || tense == imperative
	case "Tense=Fut":
		return has("aux", "werden") || tense == imperative
	case "Tense=Pres":
		return tense != past
	case "Aspect=Perf", "Aspect=PerfProg":
		return has("aux", "haben", "sein") || len(group) == 1 && !isFinite(verb) && verb.Feat(inflection) != infinitive
	case "Voice=Pass":
		return passive || in(verb.Lower(), "weather", "modals", "impersonal") || verb.Lower() == "sein"
	case "Voice=Act":
		return !passive
	case "Mood=Imp":
		return tense == imperative
	case "Mood=Cnd":
		return tense == unreal
	case "Mood=Sub":
		return tense == unreal || tense == reported
	}
	return name == "Aspect" || has("aux", modalOf(verb))
}

package french

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// Expresses implements grammar.Pack. It reads the finished words, not the plan that made them.
func (p *Pack) Expresses(n *tree.Node, name, value string) bool {
	hasWord := func(lemmas ...string) bool {
		return n.Find(func(child *tree.Node) bool { return slices.Contains(lemmas, child.Lower()) }) != nil
	}
	switch name {
	case "Polarity":
		return hasWord("ne", "pas", "non", "aucun", "jamais") || in(n.Lower(), "negative-words", "negators") || n.Find(isNegative) != nil
	case "Definite":
		isArticle := func(child *tree.Node) bool { return child.BaseRel() == "det" || in(child.Lower(), "determiners") }
		if value == "Ind" {
			return n.Find(func(child *tree.Node) bool { return child.Added() && child.Rel == "det" && child.Lemma == "le" }) == nil || n.Has("Degree") || n.ByRole("POSS") != nil
		}
		return n.Find(isArticle) != nil || grammar.IsVerb(n) || n.Has(grammar.Member) && n.Parent.Find(isArticle) != nil
	case "Existential":
		return !grammar.IsVerb(n) || hasWord("y")
	case "Tense", "Aspect", "Voice", "Modal", "Mood":
		return !grammar.IsVerb(n) || expressesInVerbGroup(n, name, value)
	}
	return true
}

func expressesInVerbGroup(verb *tree.Node, name, value string) bool {
	tense := verb.Feat(inflection)
	if first := verb.Find(func(n *tree.Node) bool { return n.Added() && n.BaseRel() == "aux" && n.Feat(groupPlace) == "1" }); first != nil {
		tense = first.Feat(inflection)
	}
	perfect := grammar.HasHelper(verb, tenseHelper)
	passive := grammar.HasHelper(verb, passiveHelper) || tense == participle
	byMood := tense == imperative || tense == conditional || tense == subjunctive
	switch name + "=" + value {
	case "Tense=Past":
		return perfect || tense == imperfect || byMood
	case "Tense=Imp":
		return tense == imperfect || byMood
	case "Tense=Fut":
		return tense == future || byMood
	case "Tense=Pres":
		return tense == present || byMood
	case "Aspect=Perf", "Aspect=PerfProg":
		return perfect || tense == participle
	case "Voice=Pass":
		return passive || in(verb.Lower(), "no-passive", "impersonal")
	case "Voice=Act":
		return !passive
	case "Mood=Imp", "Mood=Cnd", "Mood=Sub":
		return tense == value
	}
	return grammar.HasHelper(verb, modalHelper) || tense == participle
}

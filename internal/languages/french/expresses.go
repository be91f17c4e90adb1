package french

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
)

// checker implements grammar.Checker.
type checker struct{}

// Expresses implements grammar.Checker.
func (checker) Expresses(n *tree.Node, name feat.Name, value feat.Value) bool {
	switch name {
	case feat.Polarity:
		return n.HasWord("ne", "pas", "non", "aucun", "jamais") || tables.Negative.Has(n.Lower()) || n.Any(isNegative)
	case feat.Definite:
		return articleSays(n, value)
	case feat.Existential:
		return !grammar.IsVerb(n) || n.HasWord("y", "il") || !engine.IsFiniteForm(romance.FirstVerb(n))
	case feat.VerbForm:
		return !grammar.IsVerb(n) || !engine.IsFiniteForm(romance.FirstVerb(n))
	case feat.Tense, feat.Aspect, feat.Voice, feat.Modal, feat.Mood:
		return !grammar.IsVerb(n) || verbsSay(n, name, value)
	}
	return true
}

func articleSays(n *tree.Node, value feat.Value) bool {
	if value == feat.Ind {
		hasLe := n.Any(func(child *tree.Node) bool { return child.Added() && child.Rel == dep.Det && child.Lemma == "le" })
		return !hasLe || n.Has(feat.Degree) || n.ByRole(role.Owner) != nil
	}
	isArticle := func(child *tree.Node) bool { return child.BaseRel() == dep.Det || lists.Determiners.Has(child.Lower()) }
	return n.Any(isArticle) || grammar.IsVerb(n) || n.Marked(grammar.Member) && n.Parent.Any(isArticle)
}

var tenseForms = map[feat.Value]string{
	feat.Past: romance.Imperfect, feat.Imp: romance.Imperfect, feat.Fut: romance.Future, feat.Pres: romance.Present,
}

func verbsSay(verb *tree.Node, name feat.Name, value feat.Value) bool {
	form := romance.FirstVerb(verb).Mark(grammar.Inflection)
	perfect, isParticiple := grammar.HasHelper(verb, dep.AuxTense), form == engine.PastParticiple
	passive := grammar.HasHelper(verb, dep.AuxPass) || isParticiple
	saysMood := form == romance.Imperative || form == romance.Conditional || form == romance.Subjunctive
	switch {
	case name == feat.Tense:
		return form == tenseForms[value] || saysMood || value == feat.Past && (perfect || form == romance.SimplePast)
	case name == feat.Aspect && value != feat.Prog:
		return perfect || isParticiple
	case name == feat.Voice && value == feat.Pass:
		return passive || tables.Engine.NoPassive.Has(verb.Lower())
	case name == feat.Voice:
		return !passive
	case name == feat.Mood && romance.MoodForms[value] != "":
		return form == romance.MoodForms[value]
	}
	return grammar.HasHelper(verb, dep.Aux) || isParticiple
}

package english

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
)

// Answer implements grammar.Pack.
func (p *Pack) Answer(decision grammar.Decision, _ *tree.Node, gold *ud.Token) string {
	// An explicit copula's function words hang from its predicate.
	if gold.Is("cop") {
		gold = gold.Parent
	}
	switch decision {
	case grammar.Preposition:
		if link := gold.Child("case"); link != nil {
			return pick(link.XPOS == "POS", possessiveClitic, link.Said())
		}
		return grammar.Nothing
	case grammar.Complementizer:
		return pick(gold.Child("mark") != nil, gold.Child("mark").Lower(), grammar.Nothing)
	case grammar.VerbForm:
		return goldForm(gold)
	case grammar.RelativePronoun:
		for gold.Parent != nil && !gold.Is("acl") {
			gold = gold.Parent
		}
		return pick(gold.RelativePronoun() != nil, gold.RelativePronoun().Lower(), grammar.Nothing)
	case grammar.Extraposition:
		moved := gold.Is("csubj") && gold.ID > gold.Head || !gold.Is("csubj") && grammar.Separated(gold, gold.Parent)
		return pick(moved, grammar.Move, grammar.Stay)
	case grammar.Aggregation:
		return pick(slices.ContainsFunc(gold.Parent.All("conj"), func(other *ud.Token) bool { return other.ID < gold.ID }), grammar.Last, grammar.First)
	}
	return ""
}

func goldForm(t *ud.Token) string {
	switch first := t.Leading(); {
	case t.Finite():
		return finite
	case first.XPOS == "VBG":
		return gerund
	case first.XPOS == "VBN":
		return participle
	}
	return pick(slices.ContainsFunc(t.All("mark"), func(mark *ud.Token) bool { return mark.Lower() == "to" }), infinitive, bare)
}

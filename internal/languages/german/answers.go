package german

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
)

// Answer implements grammar.Reader.
func (reader) Answer(decision grammar.Decision, n *tree.Node, gold *ud.Token) string {
	gold = grammar.GoldClause(gold)
	// The treebank's word for a later mention is that of the first.
	switch isFull := n.Core().Mention == ""; {
	case decision == grammar.VerbForm:
		return formWithZu(gold)
	case decision == grammar.Case && isFull && slices.Contains(cases, gold.Feat(feat.Case)) && gold.Rel != dep.DetPoss:
		// A possessive's Case would be that of its noun.
		return string(gold.Feat(feat.Case))
	case decision == grammar.Preposition && isFull:
		return grammar.GoldLink(gold, dep.Case)
	}
	return tables.Answer(decision, n, gold)
}

func formWithZu(gold *ud.Token) string {
	hasZu := gold.XPOS == "VVIZU" || gold.Any(func(mark *ud.Token) bool { return mark.IsWord("zu") })
	if form := grammar.GoldForm(gold); form != grammar.Infinitive || hasZu {
		return form
	}
	return grammar.Bare
}

// Audited implements grammar.Reader.
func (reader) Audited() []grammar.Decision {
	return []grammar.Decision{grammar.Case, grammar.VerbPosition, grammar.Aggregation, grammar.Extraposition}
}

// Kind implements grammar.Reader.
func (reader) Kind(decision grammar.Decision, n *tree.Node) string {
	if decision == grammar.Extraposition {
		return tables.ClauseKind(n)
	}
	return ""
}

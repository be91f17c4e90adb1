package english

import (
	"cmp"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
)

// Answer implements grammar.Reader.
func (reader) Answer(decision grammar.Decision, _ *tree.Node, gold *ud.Token) string {
	gold = grammar.GoldClause(gold)
	switch decision {
	case grammar.Preposition:
		if link := gold.Child(dep.Case); link != nil && link.XPOS == "POS" {
			return possessiveClitic
		}
		return grammar.GoldLink(gold, dep.Case)
	case grammar.Complementizer:
		return cmp.Or(gold.Child(dep.Mark).Lower(), grammar.Nothing)
	case grammar.VerbForm:
		return formByPennTag(gold)
	case grammar.RelativePronoun:
		for gold.Parent != nil && !gold.Is(dep.Acl) {
			gold = gold.Parent
		}
		return cmp.Or(gold.RelativePronoun().Lower(), grammar.Nothing)
	case grammar.Extraposition:
		if gold.Is(dep.Csubj) {
			return grammar.GoldMove(gold.ID > gold.Head)
		}
		return grammar.GoldMove(grammar.Separated(gold, gold.Parent))
	case grammar.Aggregation:
		return grammar.GoldKeeper(gold)
	}
	return ""
}

func formByPennTag(t *ud.Token) string {
	switch first := t.Leading(); {
	case t.Finite():
		return grammar.Finite
	case first.XPOS == "VBG":
		return grammar.Gerund
	case first.XPOS == "VBN":
		return grammar.Participle
	case t.Any(func(child *ud.Token) bool { return child.Is(dep.Mark) && child.IsWord("to") }):
		return grammar.Infinitive
	}
	return grammar.Bare
}

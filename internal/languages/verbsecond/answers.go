package verbsecond

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
)

// Answer is the option that a treebank sentence took in one of this layer's decisions, or "".
func (t *Tables) Answer(decision grammar.Decision, n *tree.Node, gold *ud.Token) string {
	precedesVerb := gold.Parent != nil && gold.ID < gold.Parent.Leading().ID
	switch {
	case decision == grammar.Aggregation:
		return goldKeeper(n, gold)
	case decision == grammar.VerbPosition:
		return t.goldPosition(gold)
	case n.Core().Mention != "":
		// The treebank's word for a later mention is that of the first.
	case decision == grammar.Prefield && precedesVerb:
		return opens
	case decision == grammar.Prefield:
		return follows
	case decision != grammar.Extraposition:
	case precedesVerb && gold.Parent.Clause() && !gold.Is(dep.Acl) && t.goldPosition(gold.Parent) == Second:
		// It opens the clause, which is another decision.
	default:
		return grammar.GoldMove(isExtraposed(gold))
	}
	return ""
}

func goldKeeper(n *tree.Node, gold *ud.Token) string {
	switch verb := gold.Parent; {
	case grammar.IsVerb(n):
		return goldHelperKeeper(gold)
	case n.Role != role.A1 && n.BaseRel() != dep.Nsubj && !n.Silent():
		return grammar.GoldKeeper(gold)
	case verb.Is(dep.Conj) && verb.Parent.Child(dep.Nsubj) == nil && verb.Parent.Clause():
		return grammar.Last
	}
	return grammar.First
}

func goldHelperKeeper(gold *ud.Token) string {
	if !gold.Is(dep.Conj) {
		return ""
	}
	// A shared auxiliary hangs from the first conjunct, also in a nested coordination.
	holder := gold.Parent
	for holder.Is(dep.Conj) && holder.Child(dep.Aux) == nil {
		holder = holder.Parent
	}
	switch own, first := gold.Child(dep.Aux) != nil, holder.Child(dep.Aux) != nil; {
	case own && first && gold.Finite() == holder.Finite():
		return ""
	case gold.Finite() || own && !first, holder.Leading().ID > gold.ID:
		return grammar.Last
	}
	return grammar.First
}

// goldPosition reads the place of a clause's finite verb from the order of its words.
func (t *Tables) goldPosition(clause *ud.Token) string {
	isConjunct := clause.Is(dep.Conj) && clause.Parent.Clause()
	switch {
	case clause.Finite():
	case HelperLender(clause) != nil:
		return Final
	case isConjunct && clause.Child(dep.Nsubj, dep.Mark) == nil:
		return t.goldPosition(clause.Parent)
	default:
		return Undefined
	}
	verb, opener := clause.Leading(), clause.Child(dep.Mark)
	before, after := phrasesAround(verb, clause)
	isOpened := opener != nil && opener.ID < verb.ID && !t.MainClauseMarkers.Has(opener.Lower()) ||
		clause.Is(dep.Acl) && clause.RelativePronoun() != nil
	endsInVerb := before > 1 && after == 0 && clause.Parent != nil && (clause == verb || clause.Child(dep.Mark, dep.Nsubj) != nil)
	switch {
	case isConjunct && clause.Child(dep.Nsubj) == nil && !isOpened && (before == 0 || after == 0):
		if first := t.goldPosition(clause.Parent); first == Final || before == 0 && first != Undefined {
			return first
		}
	case before == 0:
		return Initial
	case isOpened && (after == 0 || before > 2), endsInVerb:
		return Final
	}
	return Second
}

// phrasesAround counts the phrases before a clause's finite verb, and those after it that cannot be extraposed.
func phrasesAround(verb, clause *ud.Token) (before, after int) {
	for _, phrase := range append([]*ud.Token{clause}, clause.Children...) {
		isHead := phrase == clause
		switch {
		case phrase == verb, !isHead && phrase.Is(dep.Punct, dep.Cc, dep.Conj, dep.Parataxis, dep.Discourse, dep.Vocative):
		case phrase.ID < verb.ID, !isHead && phrase.First < verb.ID:
			before++
		case isHead, !phrase.Clause() && !phrase.Is(dep.Appos, dep.Dep), phrase.Is(dep.Aux):
			after++
		}
	}
	return before, after
}

// HelperLender is the "getrunken hat" of "weil er gegessen und getrunken hat", for the first verb, or nil.
func HelperLender(verb *ud.Token) *ud.Token {
	for _, later := range verb.All(dep.Conj) {
		endsInHelper := later.Finite() && later.Leading().ID > later.ID
		if endsInHelper && later.Child(dep.Nsubj) == nil && later.Feat(feat.VerbForm) == verb.Feat(feat.VerbForm) && verb.Verbal() {
			return later
		}
	}
	return nil
}

// SeparatedPrefix is the relation that a Reading gives the "auf" of "steht auf".
const SeparatedPrefix dep.Relation = "prefix"

// isExtraposed reports whether a word of the clause above stands between a clause
// and its noun, or whether a verb's own clause follows all the verb's parts.
func isExtraposed(clause *ud.Token) bool {
	host, verb := clause.Parent, clause.Parent
	for verb != nil && !verb.Clause() {
		verb = verb.Parent
	}
	if verb == nil {
		return false
	}
	parts := append(verb.All(dep.Aux, dep.Cop, SeparatedPrefix), verb)
	if host == verb && (verb.Verbal() || clause.Is(dep.Csubj)) {
		return !slices.ContainsFunc(parts, func(part *ud.Token) bool { return part.ID > clause.First })
	}
	if verb.Verbal() {
		parts = append(parts, verb.All(dep.Nsubj, dep.Obj, dep.Iobj, dep.Obl, dep.Advmod, dep.Xcomp)...)
	}
	return slices.ContainsFunc(parts, func(part *ud.Token) bool {
		return host.ID < part.ID && part.ID < clause.First && (part == verb || !host.Under(part))
	})
}

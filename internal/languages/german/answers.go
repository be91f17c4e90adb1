package german

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
)

// Answer implements grammar.Pack.
func (p *Pack) Answer(decision grammar.Decision, n *tree.Node, gold *ud.Token) string {
	// An explicit copula's function words hang from its predicate.
	if gold.Is("cop") {
		gold = gold.Parent
	}
	switch decision {
	case grammar.Aggregation:
		return goldAggregation(n, gold)
	case grammar.VerbPosition:
		return goldPosition(gold)
	case grammar.VerbForm:
		return goldForm(gold)
	}
	// The treebank's word for a later mention is that of the first.
	if n.Core().Mention != "" {
		return ""
	}
	switch decision {
	case grammar.Case:
		// A possessive's Case is that of its noun.
		return pick(slices.Contains(cases, gold.Feat("Case")) && gold.Rel != "det:poss", gold.Feat("Case"), "")
	case grammar.Preposition:
		if link := gold.Child("case"); link != nil {
			return link.Said()
		}
		return grammar.Nothing
	case grammar.Prefield:
		return pick(gold.Parent != nil && gold.ID < gold.Parent.Leading().ID, opens, follows)
	case grammar.Extraposition:
		if gold.Parent.Clause() && !gold.Is("acl") && gold.ID < gold.Parent.Leading().ID && goldPosition(gold.Parent) == second {
			// It opens the clause, which is another decision.
			return ""
		}
		return pick(isExtraposed(gold), grammar.Move, grammar.Stay)
	}
	return ""
}

func goldForm(t *ud.Token) string {
	switch first := t.Leading(); {
	case t.Finite():
		return grammar.Finite
	case first.Feat("VerbForm") == "Part":
		return pick(first.Feat("Tense") == "Pres", grammar.Gerund, grammar.Participle)
	}
	return pick(t.XPOS == "VVIZU" || t.Any(func(mark *ud.Token) bool { return mark.Lower() == "zu" }), grammar.Infinitive, grammar.Bare)
}

func goldAggregation(n *tree.Node, gold *ud.Token) string {
	if grammar.IsVerb(n) {
		if !gold.Is("conj") {
			return ""
		}
		// A shared auxiliary hangs from the first conjunct, also in a nested coordination.
		holder := gold.Parent
		for holder.Is("conj") && holder.Child("aux") == nil {
			holder = holder.Parent
		}
		switch own, first := gold.Child("aux") != nil, holder.Child("aux") != nil; {
		case own && first && gold.Finite() == holder.Finite():
			return ""
		case gold.Finite() || own && !first, holder.Leading().ID > gold.ID:
			return grammar.Last
		}
		return grammar.First
	}
	if n.Role == "A1" || n.BaseRel() == "nsubj" || n.Silent() {
		return pick(gold.Parent.Is("conj") && gold.Parent.Parent.Child("nsubj") == nil && gold.Parent.Parent.Clause(), grammar.Last, grammar.First)
	}
	return pick(slices.ContainsFunc(gold.Parent.All("conj"), func(other *ud.Token) bool { return other.ID < gold.ID }), grammar.Last, grammar.First)
}

// goldPosition reads the place of a clause's finite verb from the order of its words.
func goldPosition(t *ud.Token) string {
	if !t.Finite() {
		switch later := slices.IndexFunc(t.All("conj"), sharesLaterHelper); {
		case later >= 0:
			return final
		case t.Is("conj") && t.Parent.Clause() && t.Child("nsubj", "mark") == nil:
			return goldPosition(t.Parent)
		}
		return undefined
	}
	verb := t.Leading()
	before, after := 0, 0
	for _, phrase := range append([]*ud.Token{t}, t.Children...) {
		switch {
		case phrase == verb || phrase != t && phrase.Is("punct", "cc", "conj", "parataxis", "discourse", "vocative"):
		case phrase.ID < verb.ID, phrase != t && phrase.First < verb.ID:
			before++
		case phrase == t || !phrase.Clause() && !phrase.Is("appos", "dep"), phrase.Is("aux"):
			after++
		}
	}
	opener := t.Child("mark")
	subordinate := opener != nil && opener.ID < verb.ID && opener.Lower() != "denn" || t.Is("acl") && t.RelativePronoun() != nil
	switch {
	case t.Is("conj") && t.Parent.Clause() && t.Child("nsubj") == nil && !subordinate && (before == 0 || after == 0):
		return pick(before > 0 && goldPosition(t.Parent) != final || goldPosition(t.Parent) == undefined, second, goldPosition(t.Parent))
	case before == 0:
		return initial
	case subordinate && (after == 0 || before > 2), before > 1 && after == 0 && t.Parent != nil && (t == verb || t.Child("mark", "nsubj") != nil):
		return final
	}
	return second
}

// sharesLaterHelper finds the "getrunken hat" of "weil er gegessen und getrunken hat".
func sharesLaterHelper(t *ud.Token) bool {
	return t.Finite() && t.Leading().ID > t.ID && t.Child("nsubj") == nil && t.Feat("VerbForm") == t.Parent.Feat("VerbForm") && t.Parent.Verbal()
}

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
	parts := append(verb.All("aux", "cop", separatedPrefix), verb)
	if host == verb && (verb.Verbal() || clause.Is("csubj")) {
		return !slices.ContainsFunc(parts, func(part *ud.Token) bool { return part.ID > clause.First })
	}
	if verb.Verbal() {
		parts = append(parts, verb.All("nsubj", "obj", "iobj", "obl", "advmod", "xcomp")...)
	}
	return slices.ContainsFunc(parts, func(part *ud.Token) bool {
		return host.ID < part.ID && part.ID < clause.First && (part == verb || !host.Under(part))
	})
}

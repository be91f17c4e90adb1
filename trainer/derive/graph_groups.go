package derive

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
)

// findCoordinators picks one conjunction for each later conjunct.
func (b *builder) findCoordinators() {
	for _, t := range b.sentence.Words {
		if cc := conjunction(t); cc != nil && b.isContent(t) && b.isContent(t.Parent) {
			b.coordinator[cc] = true
		}
	}
}

func conjunction(t *ud.Token) *ud.Token {
	if !t.Is(dep.Conj) {
		return nil
	}
	for _, cc := range t.All(dep.Cc) {
		if cc.Rel == dep.Cc && cc.ID < t.ID && len(cc.All(dep.Fixed, dep.Punct)) == len(cc.Children) {
			return cc
		}
	}
	return nil
}

// group builds, from the leaves up, the nodes that stand above a word: its
// measure's noun, its copula and its coordinations.
func (b *builder) group(t *ud.Token) {
	for _, child := range t.Children {
		b.group(child)
	}
	p := b.phrases[t]
	if p == nil {
		return
	}
	if noun := b.measured(t); noun != nil {
		p.predicate, b.placed[noun] = b.phrases[noun].whole, true
		b.link(p.word, p.predicate, role.A1, "")
	}
	var low, high []*ud.Token
	for _, other := range t.All(dep.Conj) {
		switch {
		case b.phrases[other] == nil:
		case p.clause != p.word && sharesCopula(other):
			low = append(low, other)
		default:
			high = append(high, other)
		}
	}
	if p.clause == p.word {
		p.whole = b.coordinate(p.predicate, high)
		return
	}
	p.predicate = b.coordinate(p.predicate, low)
	p.whole = b.coordinate(p.clause, high)
	label, marker := role.A2, ""
	if preposition := introducers(t, dep.Case); preposition != "" {
		label, marker = b.obliqueRole(t, preposition)
	}
	b.linkPhrase(p.clause, p.predicate, t, label, marker)
}

func (b *builder) measured(t *ud.Token) *ud.Token {
	if noun := b.reading.Measured(t); b.phrases[noun] != nil {
		return noun
	}
	return nil
}

// coordinate joins members under their conjunctions: "a, b and c or d" is
// or(and(a, b, c), d). A comma joins those after the last conjunction, but for whole clauses.
func (b *builder) coordinate(first *node, others []*ud.Token) *node {
	for {
		end := slices.IndexFunc(others, func(t *ud.Token) bool { return b.coordinator[conjunction(t)] })
		var joined *node
		switch {
		case end >= 0:
			cc := conjunction(others[end])
			joined = b.newNode(cc, cc.Said(), upos.Cconj)
		case len(others) == 0 || slices.ContainsFunc(others, func(t *ud.Token) bool { return t.Child(dep.Nsubj, dep.Expl, dep.Cc) != nil }):
			return first
		default:
			end, joined = len(others)-1, b.newNode(others[0], grammar.BareList, upos.Cconj)
		}
		b.link(joined, first, role.Nth(1), "")
		for i, member := range others[:end+1] {
			b.linkPhrase(joined, b.phrases[member].whole, member, role.Nth(i+2), b.marker(member))
			b.placed[member] = true
		}
		first, others = joined, others[end+1:]
	}
}

// isShared reports whether a dependent of a first conjunct belongs to them all.
func (b *builder) isShared(t *ud.Token) bool {
	others := t.Parent.All(dep.Conj)
	if others == nil || t.Is(dep.Conj) || !b.placed[others[len(others)-1]] {
		return false
	}
	last := others[len(others)-1]
	return t.ID > last.ID || t.Note(ud.SharedNote) != "" || t.Is(dep.CcPreconj) || t.Is(dep.Amod) && enhancedRelation(t, last) != ""
}

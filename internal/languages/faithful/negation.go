package faithful

import (
	"fmt"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
)

// checkNegation accounts for the negators of a word that has Polarity. That of a predicate may stand by its copula.
func (r *reader) checkNegation(n *tree.Node) error {
	if !n.Has(feat.Polarity) {
		// "Personne ne vient."
		if half := r.added(n, dep.Advmod, readback.HalfNeg); half != nil && r.hasNegativeWord(n, readback.Negative, farthestNegative) {
			r.account(half)
		}
		return nil
	}
	for _, holder := range [...]*tree.Node{n, copulaOf(n)} {
		if r.isNegated(holder) {
			return r.checkNegatorsPlace(holder)
		}
	}
	if r.mayBe(n, readback.Negative) || r.sharesNegation(n) {
		return nil
	}
	return notSaid(n, feat.Polarity)
}

func (r *reader) isNegated(n *tree.Node) bool {
	isClause := grammar.IsVerb(n)
	if isClause && r.table.NegatesTwice {
		isHalf := func(child *tree.Node) bool { return r.mayBe(child, readback.HalfNeg) }
		hasHalf := r.account(n.Find(isHalf)) || r.written[n.Index].group.isReduced()
		return hasHalf && (r.account(r.added(n, dep.Advmod, readback.Neg)) ||
			r.hasNegativeWord(n, readback.Negative|readback.Restrictive|readback.Only, farthestNegative))
	}
	if r.account(r.added(n, dep.Det, readback.Neg)) || r.account(r.added(n, dep.Advmod, readback.Neg)) {
		return true
	}
	// "hat kein Geld"
	deniesComplement := func(noun *tree.Node) bool {
		isComplement := noun.Fills(role.A2, role.Predicate) || noun.Role == role.A1 && n.Has(feat.Existential)
		isIdentified := noun.IsDefinite() || noun.ByRole(role.Owner) != nil && !noun.Feats.Has(feat.Definite, feat.Polarity)
		return isComplement && !isIdentified && (!noun.Has(feat.Polarity) || noun.Role == role.Predicate) &&
			r.account(r.added(noun, dep.Det, readback.Neg))
	}
	return isClause && r.table.VerbFinal && n.Any(deniesComplement) || r.hasNegativeWord(n, readback.Negative, 0)
}

// farthestNegative is how deep in a clause a word may lie that completes its "ne".
const farthestNegative = 4

// hasNegativeWord finds a word of the graph that denies its head: "never", "rien", "aucun livre".
func (r *reader) hasNegativeWord(n *tree.Node, kinds readback.Signs, depth int) bool {
	return n.Any(func(child *tree.Node) bool {
		if child.Added() || child.Mention != "" || grammar.IsVerb(child) && (grammar.IsTensed(child) || isMember(child)) {
			return false
		}
		isDenied := r.table.NegatesTwice && child.POS == upos.Noun && child.Has(feat.Polarity) && !child.Has(feat.Definite)
		if isDenied || r.mayBe(child, kinds) && child.POS != upos.Noun {
			return true
		}
		return depth > 0 && r.hasNegativeWord(child, kinds&^readback.Restrictive, depth-1)
	})
}

// sharesNegation finds the second verb of "does not store or share".
func (r *reader) sharesNegation(verb *tree.Node) bool {
	other := lender(verb)
	return other != nil && !r.table.VerbFinal && other.Has(feat.Polarity) && r.written[verb.Index].group.first != verb
}

// checkNegatorsPlace makes sure that a negator stands where it denies its own head, and no phrase beside it.
func (r *reader) checkNegatorsPlace(head *tree.Node) error {
	for _, n := range head.Children {
		if n.Added() && n.Rel == dep.Advmod && r.mayBe(n, readback.Neg|readback.HalfNeg) && !r.deniesHead(n, head) {
			return fmt.Errorf("it says %q where it does not deny %q", n.Form, name(head))
		}
	}
	return nil
}

func (r *reader) deniesHead(negator, head *tree.Node) bool {
	if !grammar.IsVerb(head) {
		return negator.Index < head.Index
	}
	g := r.written[head.Index].group
	switch {
	case r.mayBe(negator, readback.HalfNeg):
		isBetween := func(n *tree.Node) bool {
			return negator.Index < n.Index && n.Index < g.first.Index && (n.BaseRel() == dep.Nsubj || !n.IsA(upos.Pron, upos.Adv, upos.Part))
		}
		return negator.Index < g.first.Index && !head.Any(isBetween)
	case negator.Index > head.Index && (g.first != head || !g.isFinite() && !(r.table.NegatesTwice && g.Has(readback.Ger))):
		return false
	case r.table.VerbFinal:
		// Alone before a verb that stands second, it would deny what follows it.
		return negator.Index > g.first.Index || !g.isFinite() || head.VerbPosition == grammar.VerbFinal ||
			head.VerbPosition == grammar.NoFiniteVerb
	case g.isFinite() && negator.Index < g.first.Index && !g.Has(readback.Inf) && !(g.Has(readback.Sub) && head.Has(feat.Mood)):
		return false
	}
	return !head.Any(func(n *tree.Node) bool {
		isComplement := n.Is(dep.Obj, dep.Iobj, dep.Xcomp, dep.Ccomp) || n.BaseRel() == dep.Obl
		return isComplement && head.Index < n.Index && n.Index < negator.Index
	})
}

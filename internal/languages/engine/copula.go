package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// addCopula puts a verb between a predicate that is none and its head: "the door
// is red". It heads the clause, so that every clause has a verb for the later steps.
func (s *Sentence) addCopula(n *tree.Node) {
	if n.Whole().Role == role.Predicate || !s.needsCopula(n.Core()) {
		return
	}
	predicates := n.Leaves()
	for _, other := range predicates[1:] {
		if !s.needsCopula(other) || !sharesCopula(predicates[0], other) {
			return
		}
	}
	verb := s.Add(nil, tree.Word{Node: schemas.None, Lemma: s.Copula, POS: upos.Verb})
	grammar.TakePlace(s.Tree, n, verb)
	n.Role = role.Predicate
	coordinated := len(predicates) > 1
	for i, predicate := range predicates {
		grammar.MoveGrammemes(predicate, verb, grammar.ClauseGrammemes...)
		if !coordinated {
			grammar.MoveGrammemes(predicate, verb, feat.Polarity)
		}
		for _, child := range predicate.Children {
			switch {
			case i > 0 && child.Role == role.A1:
				child.Mention = tree.Gap
			case i == 0 && s.belongsToClause(child, predicate, coordinated):
				child.Raise(verb)
			}
		}
	}
	verb.Set(feat.Voice, "")
	if !coordinated {
		return
	}
	n.Feats = n.Feats.Without(grammar.ClauseGrammemes...)
	for _, child := range n.Children {
		if !child.IsMember() && s.belongsToClause(child, predicates[0], false) {
			child.Raise(verb)
		}
	}
}

func (s *Sentence) needsCopula(n *tree.Node) bool {
	switch whole := n.Whole(); {
	case grammar.IsVerb(n) || n.Mention != "":
		return false
	case grammar.IsTensed(n) || n.Feats.Has(feat.Aspect, feat.Existential, feat.VerbForm):
		return true
	case n.ByRole(role.A1) == nil || whole.Parent == nil || whole.Role == role.Modifier || whole.Marker == grammar.Nothing:
		// "Payment successful", "a red door"
		return false
	case grammar.Marker(n) != "":
		return s.language.CopulaAfter(grammar.Marker(n), n)
	default:
		return whole.Role == role.A1 || whole.Role == role.A2 && s.language.CopulaUnder(grammar.Word(whole.Parent))
	}
}

// sharesCopula finds the "red" of "is big and red".
func sharesCopula(first, other *tree.Node) bool {
	subject := other.ByRole(role.A1)
	if !grammar.Corefer(first.ByRole(role.A1), subject) || subject.Mention == "" || first.Has(feat.Polarity) ||
		other.Repeats(feat.Subject) || other.Repeats(feat.Helpers) {
		return false
	}
	return SameGrammemes(first, other, grammar.ClauseGrammemes...)
}

// belongsToClause tells the dependents of the copula from those of its predicate.
func (s *Sentence) belongsToClause(child, predicate *tree.Node, coordinated bool) bool {
	switch child.Role {
	case role.A1, role.Addressee, role.Parataxis:
		return true
	case role.Dep:
		return child.IsA(upos.Cconj, upos.Sconj)
	}
	return s.language.LeavesPredicate(child, predicate, coordinated)
}

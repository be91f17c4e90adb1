package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The methods in this file are what most languages answer. A language embeds
// Sentence, and overrides one by defining its own.

// Measures implements Nouns: a noun that describes a noun measures it.
func (*Sentence) Measures(modifier, noun *tree.Node) bool {
	if modifier.Literal() {
		return modifier.POS != upos.Num && grammar.IsMeasure(modifier.Lemma) && noun.Core().POS == upos.Noun && !noun.IsIndefinite()
	}
	return modifier.POS == upos.Noun && noun.Core().IsA(upos.Noun, upos.Propn)
}

// FollowsMeasure implements Nouns.
func (*Sentence) FollowsMeasure(dependent *tree.Node) bool { return dependent.Role == role.Relative }

// CopulaAfter implements Clauses. An adjective with a subject of its own always needs one.
func (s *Sentence) CopulaAfter(marker string, predicate *tree.Node) bool {
	return predicate.POS == upos.Adj && predicate.ByRole(role.A1).Mention == "" || s.CopulaUnder(marker)
}

// CopulaUnder implements Clauses.
func (s *Sentence) CopulaUnder(verb string) bool {
	return s.TakesClause.Has(verb) && !s.TakesPredicate.Has(verb)
}

// LeavesPredicate implements Clauses.
func (s *Sentence) LeavesPredicate(n, predicate *tree.Node, _ bool) bool {
	isNoun := grammar.IsNominal(predicate)
	switch n.Role {
	case role.Time:
		return true
	case role.Modifier:
		return n.POS == upos.Adv && (isNoun || !s.Grading.Has(grammar.Word(n)))
	case role.Adjunct, role.Place:
		isCircumstance := grammar.IsClause(n) && !predicate.Has(feat.Degree) || !isNoun && !s.Grading.Has(wordlist.FirstWord(n.Marker))
		return isCircumstance || n.Has(feat.Front) || n.POS == upos.Intj
	}
	return n.Has(feat.Front)
}

// Moving implements Clauses: the whole phrase moves.
func (*Sentence) Moving(_, phrase *tree.Node) *tree.Node { return phrase }

package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// Front moves question words, relative pronouns and pinned phrases to the start of their clause.
func (s *Sentence) Front(n *tree.Node) {
	switch c := s.Clauses[n]; {
	case n.Mention == tree.Relative:
		s.frontRelative(n)
	case c != nil && n.Whole().Role != role.Relative && !n.IsCommand() && s.Landing(n) == n:
		if word := s.QuestionWord(n); word != nil {
			moved := s.frontWith(word, n, word.Role.IsArgument() && word.Parent.Fills(role.Predicate))
			c.SubjectAsks = moved != nil && moved == c.Subject && !n.Has(feat.Existential)
		}
	}
	if n.Has(feat.Front) && n.Parent != nil && !n.Has(feat.Lin) && !n.IsMember() {
		s.frontPinned(n)
	}
}

func (s *Sentence) frontRelative(n *tree.Node) {
	verb := relativeConjunct(n)
	if verb == nil {
		return
	}
	if !s.LongMovement {
		for above := grammar.VerbAbove(n); above != nil && above.Under(verb); above = grammar.VerbAbove(above) {
			if s.Clauses[above].IsFinite() || !above.Whole().Role.IsArgument() {
				verb = above
			}
		}
	}
	s.frontWith(n, verb, n.Role != role.Owner)
}

// frontWith moves a word with its phrase: "in which city". One that leavesPredicate
// goes alone from under a copula: "what is she proud of?" It returns what moved.
func (s *Sentence) frontWith(word, verb *tree.Node, leavesPredicate bool) *tree.Node {
	phrase := word
	for phrase.Parent != nil && !grammar.IsVerb(phrase.Parent.Core()) {
		phrase = phrase.Parent
	}
	if phrase = phrase.Whole(); phrase.Role == role.Predicate && leavesPredicate {
		phrase = word
	}
	if phrase == verb || !phrase.Under(verb) || verb.Any(grammar.IsFronted) {
		return nil
	}
	if phrase = s.language.Moving(word, phrase); phrase.Parent != verb {
		phrase.Raise(verb)
	}
	phrase.Flag(grammar.Fronted)
	return phrase
}

// frontPinned lifts a phrase with Front out of a predicate or a complement that has no tense.
func (s *Sentence) frontPinned(n *tree.Node) {
	for head := n.Parent; head != nil; head = head.Parent {
		c := s.Clauses[head]
		if c != nil && (c.IsFinite() || head.Role != role.A2) {
			if head != n.Parent {
				n.Raise(head)
			}
			return
		}
		if c == nil && (head.Role != role.Predicate || n.Fills(role.Modifier, role.Owner, role.Name)) {
			return
		}
	}
}

package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// relativeConjunct is the verb whose clause a mention would open as a relative pronoun, or nil.
func relativeConjunct(n *tree.Node) *tree.Node {
	relative := grammar.RelativeClause(n)
	if relative == nil {
		return nil
	}
	for n != relative && (!n.IsMember() || n.Whole() != relative) {
		n = n.Parent
	}
	return n.Core()
}

// readRelativeWord takes the marker of ":A1-of.that" for the relative pronoun that it is.
func (s *Sentence) readRelativeWord(verb *tree.Node) {
	for _, n := range verb.Children {
		if n.Mention != "" && s.RelativeWords.Has(n.Marker) && grammar.RelativeClause(n) != nil {
			n.SetMark(grammar.RelativeWord, n.Marker)
			n.Marker = ""
		}
	}
}

// relativize makes a mention of a clause's noun its relative pronoun. It reports
// false for one that has to be a personal pronoun: "the man who sold his car".
func (s *Sentence) relativize(n *tree.Node) bool {
	verb := relativeConjunct(n)
	c := s.Clauses[verb]
	if c == nil || c.Relativized || n.IsMember() || c.Subject != n && grammar.Corefer(c.Subject, n) {
		return false
	}
	// "a pen to write with"
	canBeGap := s.ObjectGaps && n.Role != role.Owner && !c.DropsSubject
	if !c.IsFinite() && !canBeGap {
		return false
	}
	n.Mention, c.Relativized = tree.Relative, true
	s.language.Relativize(n, verb)
	return true
}

// Extrapose asks again and again whether a clause moves up to its head's head:
// "a man came in who was tall". It never leaves the clause that it is in.
func (s *Sentence) Extrapose(clause *tree.Node) {
	for clause.Parent.Parent != nil && !grammar.IsVerb(clause.Parent) {
		if s.Choose(grammar.Extraposition, clause, grammar.Stay, grammar.Move) == grammar.Stay {
			return
		}
		clause.Raise(clause.Parent.Parent)
	}
}

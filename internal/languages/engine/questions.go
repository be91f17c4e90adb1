package engine

import (
	"cmp"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// farthest bounds the search for a question word, and for its clause.
const farthest = 8

// QuestionWord finds the question word of a clause or of its complements, the subject first.
func (s *Sentence) QuestionWord(verb *tree.Node) *tree.Node { return s.questionWord(verb, verb, 0) }

func (s *Sentence) questionWord(n, verb *tree.Node, depth int) *tree.Node {
	// The head of "what he said" asks nothing.
	if s.language.IsQuestionWord(n) && n.ByRole(role.Relative) == nil && n.Role != role.Name {
		return n
	}
	if depth == farthest || n != verb && grammar.IsVerb(n) && (!n.Role.IsComplement() || s.Landing(n) == n) {
		return nil
	}
	if c := s.Clauses[n]; c != nil && c.Subject != nil && c.Subject.Parent == n {
		if found := s.questionWord(c.Subject, verb, depth+1); found != nil {
			return found
		}
	}
	for _, child := range n.Children {
		isApart := child.Fills(role.Relative, role.Parataxis, role.Appos, role.Dep) || child.IsMember() && n.Core() != child
		if isApart || s.IsSubject(child) || grammar.IsFunctionWord(child) {
			continue
		}
		if found := s.questionWord(child, verb, depth+1); found != nil {
			return found
		}
	}
	return nil
}

// Landing is the clause that a question word inside a verb's clause moves to the front of.
func (s *Sentence) Landing(verb *tree.Node) *tree.Node {
	var lowestFinite *tree.Node
	for n, steps := verb, 0; steps < farthest; n, steps = n.Parent, steps+1 {
		if grammar.IsVerb(n) && n.Asks() {
			return n
		}
		finite := s.isFinite(n)
		if finite && lowestFinite == nil {
			lowestFinite = n
		}
		isComplement := n.Parent != nil && n.Fills(role.A2, role.A3, role.Predicate) && n.Marker == "" && !grammar.IsMain(n)
		if !isComplement || finite && !s.LongMovement {
			break
		}
		if grammar.IsVerb(n) && s.holdsQuestion(n.Parent, finite) {
			return n
		}
	}
	return cmp.Or(lowestFinite, verb)
}

// isFinite also serves a clause that has no plan yet.
func (s *Sentence) isFinite(verb *tree.Node) bool {
	if c := s.Clauses[verb]; c != nil && c.Form != "" {
		return c.IsFinite()
	}
	subject := verb.ByRole(role.A1)
	return grammar.IsVerb(verb) && (grammar.IsTensed(verb) || subject != nil && subject.Mention == "")
}

// holdsQuestion tells "do you know what he bought?" from "what did you decide to buy?"
func (s *Sentence) holdsQuestion(head *tree.Node, finiteComplement bool) bool {
	letsOut := !finiteComplement && head.Asks() && s.TakesInfinitive.Has(head.Lower())
	return s.TakesQuestion.Has(head.Lower()) && !letsOut
}

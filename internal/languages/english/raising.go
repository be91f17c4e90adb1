package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// raisedClause finds the clause that has to lend its subject to a verb with none:
// "sales are expected to rise", "he seems to like it", "it is likely to rain".
func (s *sentence) raisedClause(verb *tree.Node, c *clause) *tree.Node {
	inner, word := c.subject, verb.Lower()
	if predicate := verb.ByRole(grammar.RolePredicate); predicate != nil {
		word = predicate.Lower()
	}
	if inner == nil && !c.passive {
		inner = verb.ByRole("A2")
	}
	if !grammar.IsVerb(inner) || grammar.IsTensed(inner) || inner.Marker != "" || inner.Has("Enclose") || inner.Has("Existential") || verb.Feat("Mood") == "Imp" {
		return nil
	}
	if in(word, "raising") && !c.passive || c.passive && in(word, "raising-in-passive") {
		return inner
	}
	return nil
}

// raiseSubject plans the lower clause too, if it has a subject to raise.
func (s *sentence) raiseSubject(verb *tree.Node, c *clause) {
	inner := s.raisedClause(verb, c)
	if inner == nil {
		return
	}
	lower := s.voiceAndSubject(inner)
	if lower.subject == nil && !lower.impersonal || lower.subject != nil && grammar.IsClause(lower.subject) {
		return
	}
	lower.form, lower.dropsSubject, lower.raised = infinitive, true, true
	s.clauses[inner] = lower
	if c.subject, c.impersonal = lower.subject, lower.subject == nil; c.subject != nil {
		c.subject.Raise(verb)
	}
}

// splitComparison moves "than" after the noun: "a bigger office than mine".
func (s *sentence) splitComparison(n *tree.Node) {
	if n.Marker != "than" || n.Parent.Role != tree.RoleModifier || n.Parent.POS != "ADJ" || !isNominal(n.Parent.Parent) || n.Parent.Parent.Members() != nil {
		return
	}
	if !in(n.Parent.Parent.Lower(), "indefinite-pronouns") && !isNumber(n.Lower()) && n.Find(isNumeral) == nil {
		n.Raise(n.Parent.Parent)
	}
}

package engine

import (
	"cmp"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// wantsRaisedSubject finds a raising verb that has no subject of its own.
func (s *Sentence) wantsRaisedSubject(verb *tree.Node) bool {
	return wordlist.In(verb.Lower(), s.Raising, s.RaisingInPassive) &&
		verb.ByRole(role.A1) == nil && verb.ByRole(role.A3) == nil && verb.Feat(feat.Voice) != feat.Act && !verb.IsCommand()
}

// raisedClause finds the clause that has to lend its subject to a verb with none:
// "sales are expected to rise", "he seems to like it", "it is likely to rain".
func (s *Sentence) raisedClause(verb *tree.Node, c *Clause) *tree.Node {
	inner, raisers := c.Subject, s.RaisingInPassive
	if !c.Passive {
		inner, raisers = cmp.Or(inner, verb.ByRole(role.A2)), s.Raising
	}
	if !grammar.IsVerb(inner) || verb.IsCommand() || !raisers.Has(cmp.Or(verb.ByRole(role.Predicate), verb).Lower()) {
		return nil
	}
	if standsAlone := grammar.IsTensed(inner) || inner.Marker != "" || inner.Feats.Has(feat.Enclose, feat.Existential); standsAlone {
		return nil
	}
	if inner.Has(feat.VerbForm) && inner.Feat(feat.VerbForm) != feat.Inf {
		return nil
	}
	return inner
}

// raiseSubject plans the lower clause too, if it has a subject to raise.
func (s *Sentence) raiseSubject(verb *tree.Node, c *Clause) {
	inner := s.raisedClause(verb, c)
	if inner == nil {
		return
	}
	lower := s.voiceAndSubject(inner)
	if !lower.Impersonal && (lower.Subject == nil || grammar.IsClause(lower.Subject)) {
		return
	}
	lower.Form, lower.DropsSubject, lower.Raised = grammar.Infinitive, true, true
	s.Clauses[inner] = lower
	if c.Subject, c.Impersonal = lower.Subject, lower.Impersonal; c.Subject != nil {
		c.Subject.Raise(verb)
	}
}

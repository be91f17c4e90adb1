package english

import (
	"cmp"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// LinkClause implements engine.Labels.
func (s *sentence) LinkClause(n *tree.Node, c *engine.Clause) {
	switch {
	case n.IsMember():
	case s.IsSubject(n):
		if s.extraposesSubject(n, c) {
			n.Rel = extraposedSubject
		}
	case n.Role == role.Relative:
		s.linkRelative(n, c)
		return
	case n.Role == role.Modifier:
		n.Rel = attributeRelation(n)
	case n.Role == role.Name:
		n.Rel = partRelation(n)
	case n.Fills(role.Dep, role.Addressee):
		n.Rel = dep.Parataxis
	case n.Rel == dep.Xcomp && (c.IsFinite() || c.Subject != nil && !c.DropsSubject):
		// "wants him to go"
		n.Rel = dep.Ccomp
	}
	s.addLink(n, grammar.Spoken(n.Marker), dep.Mark)
	if n.IsMember() || n.Fills(role.Modifier, role.Name) {
		return
	}
	if c.Form == infinitive && c.Subject != nil && !c.DropsSubject && wordlist.LastWord(n.Marker) != "for" && !isObjectOfVerb(n) {
		s.addTagged(n.Core(), "for", upos.Sconj, "IN", dep.Mark).SetMark(grammar.HelperPlace, "0")
	}
	if n.Marker == "" && n.Core().Marker == "" && !grammar.IsMain(n) && !c.Raised {
		s.addLink(n, grammar.Spoken(s.subordinator(n, c)), dep.Mark)
	}
}

// isObjectOfVerb tells "wants him to go" from "waits for him to go".
func isObjectOfVerb(clause *tree.Node) bool {
	head := clause.Parent.Core()
	takesClause := wordlist.In(head.Lower(), lists.TakesInfinitive, lists.TakesThat) && !lists.Governs.Has(head.Lower())
	return clause.Role == role.A2 && grammar.IsVerb(head) && takesClause && head.ByRole(role.A3) == nil
}

// subordinator is the word that opens a clause with no marker, but for its "to".
func (s *sentence) subordinator(n *tree.Node, c *engine.Clause) string {
	head, verb := n.Parent.Core(), n.Core()
	asks := s.QuestionWord(verb) != nil
	switch {
	case n.Role == role.A1 && n.BaseRel() != dep.Csubj && grammar.IsVerb(head):
		return "by"
	case n.Fills(role.Owner, role.Measured):
		return "of"
	case !n.Role.IsArgument() && asks:
		return ""
	case !n.Role.IsArgument():
		return circumstanceWord(n.Role, c)
	case asks && s.Landing(verb) == verb:
		if n.Role == role.A2 && head.IsWord("depend") {
			return "on"
		}
		return ""
	case verb.Asks():
		return "whether"
	case c.Form == gerund && n.Role != role.A1:
		return s.gerundLink(n, head)
	case !c.IsFinite() || asks || holdsRelativeGap(c):
		return ""
	case n.BaseRel() == dep.Csubj || grammar.IsNominal(head) || head.IsWord("be") || verb.Feat(feat.Mood) == feat.Sub:
		return "that"
	case n.Has(feat.Front) || verb.IsCommand():
		return ""
	}
	return s.Choose(grammar.Complementizer, n, "that", grammar.Nothing)
}

func circumstanceWord(r role.Role, c *engine.Clause) string {
	switch {
	case r == role.Time && c.Form == gerund:
		return "while"
	case r == role.Time:
		return "when"
	case (r == role.Place || r == role.Goal) && c.IsFinite():
		return "where"
	}
	return ""
}

// gerundLink is the preposition of "stops him from going", "insists on going" or "the idea of going".
func (s *sentence) gerundLink(n, head *tree.Node) string {
	word := head.Lower()
	hasObject := grammar.IsVerb(head) && head.ByRole(role.A3) != nil && head.ByRole(role.A2) != nil
	switch {
	case hasObject && word == "stop":
		return "from"
	case hasObject && !wordlist.In(word, lists.TakesBareInfinitive, lists.ObjectPredicate):
		return lists.GovernsFurther.Field(word, 0)
	case grammar.IsNominal(head):
		return cmp.Or(s.governedLink(head, n), "of")
	case wordlist.In(word, lists.TakesGerund, lists.TakesInfinitive, lists.TakesBareInfinitive):
		return ""
	}
	return s.governedLink(head, n)
}

// holdsRelativeGap finds the complement in "the man who I think left", which cannot have "that".
func holdsRelativeGap(c *engine.Clause) bool {
	return c.Subject != nil && c.Subject.Mention != "" && c.Subject.Mention != tree.Pronoun && grammar.RelativeClause(c.Subject) != nil
}

// extraposesSubject decides between "that you came is good" and "it is good that you came".
func (s *sentence) extraposesSubject(n *tree.Node, inner *engine.Clause) bool {
	verb := n.Parent
	complement, outer := verb.ByRole(role.A2), s.Clauses[verb]
	switch {
	case n.Pins.Has(feat.Place) && outer.IsFinite():
		return n.Side() > 0
	case inner.Form == gerund || n.Has(feat.Front) || verb.Has(feat.Existential) || !outer.IsFinite():
		return false
	case complement != nil && complement != n && grammar.IsClause(complement) && (!lists.Linking.Has(verb.Lower()) || verb.IsWord("be")):
		return false
	case complement != nil && complement != n && (grammar.EndsInClause(complement) || complement.ByRole(role.Relative) != nil):
		// After another clause it would read as a purpose.
		return false
	case lists.Raising.Has(verb.Lower()), outer.Passive && verb.ByRole(role.A1) == nil, verb.Asks(), inner.Form == infinitive:
		return true
	}
	return s.Choose(grammar.Extraposition, n, grammar.Move, grammar.Stay) == grammar.Move
}

// extraposeFromSubject lets a clause leave its noun for the end of the clause. After another noun it would seem to be about that one.
func (s *sentence) extraposeFromSubject(n *tree.Node) {
	c, noun := s.Clauses[n.Core()], n.Parent
	if n.BaseRel() != dep.Acl || n.Has(feat.Enclose) || c == nil || !c.IsFinite() && c.Form != infinitive {
		return
	}
	if noun.BaseRel() != dep.Nsubj || noun.Members() != nil || noun.Parent.Has(feat.Existential) {
		return
	}
	if !noun.Parent.Any(func(other *tree.Node) bool {
		return other != noun && !other.Added() && (grammar.IsNominal(other) || grammar.IsClause(other))
	}) {
		s.Extrapose(n)
	}
}

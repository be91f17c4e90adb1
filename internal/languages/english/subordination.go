package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

func (s *sentence) labelClause(n *tree.Node) {
	c, head := s.clauses[n.Core()], n.Parent.Core()
	switch n.Role {
	case "A1", "A2", "A3", grammar.RolePredicate:
		n.Rel = pick(c.form == finite || c.subject != nil && !c.dropsSubject, "ccomp", "xcomp")
		if isNominal(head) {
			n.Rel = "acl"
		}
	case "APPOS":
		n.Rel = "appos"
	case "PARATAXIS", "DEP", "ADDRESSEE":
		n.Rel = "parataxis"
	default:
		n.Rel = pick(isNominal(head), "acl", "advcl")
	}
	s.addComplementizer(n, c)
}

// addComplementizer adds the words that open a subordinate clause, but for its "to".
func (s *sentence) addComplementizer(n *tree.Node, c *clause) {
	s.addMarker(n)
	head := n.Parent.Core()
	if c.form == infinitive && c.subject != nil && !c.dropsSubject && n.Marker != "for" &&
		!(n.Role == "A2" && grammar.IsVerb(head) && in(head.Lower(), "takes-infinitive", "takes-that") && !in(head.Lower(), "governs") && head.ByRole("A3") == nil) {
		s.add(n.Core(), "for", "SCONJ", "IN", "mark").Set(auxPlace, "0")
	}
	if n.Marker != "" || n.Core().Marker != "" || isMain(n) || c.raised {
		return
	}
	if word := s.complementizer(n, c); word != "" && word != grammar.Nothing {
		s.addLink(n, word, "mark")
	}
}

func (s *sentence) complementizer(n *tree.Node, c *clause) string {
	head := n.Parent.Core()
	asks := s.questionWordIn(n.Core()) != nil
	switch {
	case n.Role == "A1" && n.BaseRel() != "csubj" && grammar.IsVerb(head):
		return "by"
	case n.Role == "POSS", n.Role == grammar.RoleMeasured:
		return "of"
	case asks && grammar.IsArgument(n.Role) && s.landing(n.Core()) == n.Core():
		return pick(n.Role == "A2" && head.Lower() == "depend", "on", "")
	case n.Core().Feat("ClauseType") == "Int" && grammar.IsArgument(n.Role):
		return "whether"
	case n.Role == "TMP" && !asks:
		return pick(c.form == gerund, "while", "when")
	case (n.Role == "LOC" || n.Role == "DIR") && !asks:
		return pick(c.form == finite, "where", "")
	case !grammar.IsArgument(n.Role):
		return ""
	case c.form == gerund && n.Role != "A1":
		if head.ByRole("A3") != nil && head.ByRole("A2") != nil && grammar.IsVerb(head) && !in(head.Lower(), "takes-bare-infinitive", "object-predicate") {
			return pick(head.Lower() == "stop", "from", field("governs-further", head.Lower(), 0))
		}
		return pick(in(head.Lower(), "takes-gerund", "takes-infinitive", "takes-bare-infinitive") && !isNominal(head), "", s.governedOr(head, n, pick(isNominal(head), "of", "")))
	case c.form != finite || asks || s.holdsRelativeGap(n):
		return ""
	case n.BaseRel() == "csubj" || isNominal(head) || head.Lower() == "be" || n.Core().Feat("Mood") == "Sub":
		return "that"
	case n.Has("Front") || n.Core().Feat("Mood") == "Imp":
		return ""
	}
	return s.chooser.Choose(grammar.Complementizer, n, "that", grammar.Nothing)
}

// holdsRelativeGap finds the complement in "the man who I think left", which cannot have "that".
func (s *sentence) holdsRelativeGap(n *tree.Node) bool {
	subject := s.clauses[n.Core()].subject
	return subject != nil && subject.Mention != "" && subject.Mention != tree.Pronoun && grammar.RelativeClause(subject) != nil
}

// extraposesSubject decides between "that you came is good" and "it is good that you came".
func (s *sentence) extraposesSubject(n *tree.Node, inner *clause) bool {
	verb := n.Parent
	complement := verb.ByRole("A2")
	switch {
	case inner.form == gerund || n.Has("Front") || verb.Has("Existential") || s.clauses[verb].form != finite:
		return false
	case complement != nil && complement != n && grammar.IsClause(complement) && !in(verb.Lower(), "linking"):
		return false
	case in(verb.Lower(), "raising"), s.clauses[verb].passive && verb.ByRole("A1") == nil, verb.Feat("ClauseType") == "Int":
		return true
	}
	return s.chooser.Choose(grammar.Extraposition, n, grammar.Move, grammar.Stay) == grammar.Move
}

// extrapose lets a clause leave its noun for the end of the clause.
func (s *sentence) extrapose(n *tree.Node) {
	if n.BaseRel() != "acl" || n.Has("Enclose") || n.Parent.IsMember() || n.Parent.Members() != nil {
		return
	}
	if c := s.clauses[n.Core()]; c != nil && (c.form == finite || c.form == infinitive) && n.Parent.BaseRel() == "nsubj" && !n.Parent.Parent.Has("Existential") &&
		// After another noun the clause would seem to be about that one.
		n.Parent.Parent.Find(func(other *tree.Node) bool { return other != n.Parent && !other.Added() && isNominal(other) }) == nil {
		grammar.Extrapose(n, s.chooser)
	}
}

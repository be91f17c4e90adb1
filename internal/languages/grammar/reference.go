package grammar

import (
	"utter/internal/languages/tree"
)

// ResolveMention decides how a later mention is said: as a gap, or as a relative,
// reflexive or personal pronoun. A repeated modifier stays a copy, and is said again.
func (s *Sentence) ResolveMention(n *tree.Node) {
	if n.Mention != tree.Copy || n.Role == tree.RoleModifier {
		return
	}
	c, relative := s.Clauses[n.Parent], s.relativeConjunct(n)
	isSubject := c != nil && c.Subject == n
	switch {
	case isSubject && (c.Form != Finite || s.repeatsSubject(n.Parent)) && Marker(n) == "",
		c == nil && n.Role == "A1" && Marker(n) == "" && !IsNominal(n.Parent) && n.Parent.Parent != nil:
		n.Mention = tree.Gap
		if relative != nil && relative == c {
			relative.Relativized = true
		}
	case relative != nil && relative.Form == Finite && !relative.Relativized && !n.IsMember() && (isSubject || !Corefer(relative.Subject, n)):
		n.Mention, relative.Relativized = tree.Relative, true
	case !isSubject && n.Role != "POSS" && s.isBound(n):
		n.Mention = tree.Reflexive
	default:
		n.Mention = tree.Pronoun
	}
}

// relativeConjunct is the clause that a mention would open as a relative pronoun.
func (s *Sentence) relativeConjunct(n *tree.Node) *Clause {
	relative := RelativeClause(n)
	if relative == nil {
		return nil
	}
	for n != relative && (!n.IsMember() || n.Whole() != relative) {
		n = n.Parent
	}
	return s.Clauses[n.Core()]
}

func (s *Sentence) repeatsSubject(verb *tree.Node) bool {
	before := s.Clauses[PreviousMember(verb)]
	return before != nil && verb.Marker == "" && Corefer(before.Subject, s.Clauses[verb].Subject) &&
		verb.Find(func(n *tree.Node) bool { return n.Has("Front") }) == nil
}

func (s *Sentence) isBound(n *tree.Node) bool {
	head := n.Whole().Parent
	if head != nil && head.Role == RolePredicate {
		head = head.Parent
	}
	c := s.Clauses[head]
	return c != nil && Corefer(c.Subject, n)
}

// SharedObjects lists the objects of a coordination's verbs if they are one node
// and the verbs have one subject: "buys and reads the book".
func (s *Sentence) SharedObjects(coordination *tree.Node) []*tree.Node {
	var objects []*tree.Node
	members := coordination.Members()
	for _, member := range members {
		c, object := s.Clauses[member], member.ByRole("A2")
		if c == nil || object == nil || c.Subject == object || Marker(object) != "" || object.Has("Front") || member.Has("Polarity") {
			return nil
		}
		if objects != nil && (!Corefer(objects[0], object) || !Corefer(s.Clauses[members[0]].Subject, c.Subject)) {
			return nil
		}
		objects = append(objects, object)
	}
	if len(objects) < 2 || objects[0].Mention != "" && objects[len(objects)-1].Mention != "" {
		return nil
	}
	return objects
}

// FrontPhrase moves a relative pronoun or a question word, with its phrase, to the start of its clause.
func (s *Sentence) FrontPhrase(word *tree.Node) {
	phrase := PiedPiped(word, RelativeClause(word))
	if phrase.Parent == nil || s.Clauses[phrase] != nil {
		return
	}
	if phrase.Role == RolePredicate && word != phrase && IsArgument(word.Role) && word.Parent == phrase {
		phrase = word
	}
	verb := VerbAbove(phrase)
	for verb != nil && VerbAbove(verb) != nil && s.Clauses[verb].Form != Finite && IsArgument(verb.Whole().Role) && verb.Feat("ClauseType") != "Int" {
		verb = VerbAbove(verb)
	}
	if verb != nil && verb.Find(func(n *tree.Node) bool { return n.Has(Fronted) }) == nil && !phrase.IsMember() {
		Front(phrase, verb)
	}
}

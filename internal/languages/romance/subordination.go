package romance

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

// SecondMark is the relation of the "que" that follows "pour".
const SecondMark dep.Relation = "mark:second"

// LinkClause implements engine.Labels.
func (s *Sentence) LinkClause(n *tree.Node, c *engine.Clause) {
	marker := n.Marker
	if marker == "" && n.Core().Marker == "" && !grammar.IsMain(n) {
		marker = s.complementizer(n, c)
	}
	switch marker = grammar.Spoken(marker); {
	case marker == "":
	case c.IsFinite():
		s.addLink(n, marker, upos.Sconj, dep.Mark)
		if that := s.thatAfter(marker); that != "" {
			s.AddFunctionWord(n, that, upos.Sconj, SecondMark)
		}
	default:
		s.addLink(n, marker, upos.Adp, dep.Mark)
		if second := s.AfterMarker[marker]; second != "" && c.Form == grammar.Infinitive {
			s.AddFunctionWord(n, second, upos.Adp, SecondMark)
		}
	}
}

// thatAfter is what a preposition needs before a finite clause: "à ce que", "pour que".
func (s *Sentence) thatAfter(marker string) string {
	switch last := wordlist.LastWord(marker); {
	case last == s.To || last == s.Of:
		return s.TheFactThat
	case s.InfinitiveMarkers.Has(marker):
		return s.That
	}
	return ""
}

// complementizer is the word that opens a clause with no marker.
func (s *Sentence) complementizer(n *tree.Node, c *engine.Clause) string {
	switch {
	case n.IsMember(), n.Fills(role.Relative, role.Name, role.Appos, role.Dep),
		s.QuestionWord(n.Core()) != nil && s.Landing(n.Core()) == n.Core():
		return ""
	case c.IsFinite():
		return s.finiteComplementizer(n)
	case c.Form == grammar.Infinitive:
		return s.infinitiveMarker(n)
	case c.Form == grammar.Gerund && n.Role == role.Time:
		return s.In
	}
	return ""
}

func (s *Sentence) finiteComplementizer(n *tree.Node) string {
	switch {
	case n.Core().Asks():
		return s.Whether
	case n.Role == role.Time:
		return s.When
	case n.Role == role.Place:
		return s.Where
	case n.Role == role.A2 && n.Has(feat.Front):
		// "Il viendra, dit-elle."
		return ""
	case s.isGovernedClause(n):
		return s.To
	}
	return s.That
}

// isGovernedClause finds the complement of "s'attend à ce que" and "veille à ce que".
func (s *Sentence) isGovernedClause(n *tree.Node) bool {
	entry := s.Entry(n.Parent)
	return n.Role == role.A2 && s.Governs.Field(entry, 0) == s.To && s.TakesTo.Has(entry) && !s.Reports.Has(entry)
}

func (s *Sentence) infinitiveMarker(n *tree.Node) string {
	head, isSubject := n.Parent.Core(), n.BaseRel() == dep.Csubj
	switch entry := s.Entry(head); {
	case !n.Role.IsArgument():
		if grammar.IsNominal(head) {
			return s.Of
		}
		return s.For
	case isSubject && !s.StandsLast(n):
		return ""
	case !isSubject && s.words.User.Infinitive(head.Lemma) != "":
		return s.words.User.Infinitive(head.Lemma)
	case isSubject, s.TakesOf.Has(entry), s.Orders.Has(entry) && head.ByRole(role.A3) != nil:
		return s.Of
	case s.TakesTo.Has(entry):
		return s.To
	case s.TakesBare.Has(entry):
		return ""
	}
	return cmp.Or(s.words.About(head.Lemma).Infinitive, s.Of)
}

// StandsLast finds the subject clause of "il est bon de partir".
func (t *Tables) StandsLast(subject *tree.Node) bool {
	complement := subject.Parent.ByRole(role.A2)
	if subject.Pins.Has(feat.Place) {
		return subject.Side() > 0
	}
	if complement == nil {
		return !subject.Has(feat.Front)
	}
	return subject.Parent.IsWord(t.Engine.Copula) && !grammar.IsClause(complement)
}

// addLink repeats a light word before each member of a coordination: "à Paris et à Lyon".
func (s *Sentence) addLink(n *tree.Node, word string, pos upos.Tag, rel dep.Relation) {
	if !s.RepeatedLinks.Has(word) || n.Members() == nil {
		s.AddFunctionWord(n, word, pos, rel)
		return
	}
	for i, leaf := range n.Leaves() {
		c := s.Clauses[leaf]
		sharesSubject := c.IsFinite() && c.Subject != nil && c.Subject.Silent()
		isComparison := word == s.That && c == nil
		if i == 0 || leaf.Marker == "" && !leaf.Silent() && !sharesSubject && !isComparison {
			s.AddFunctionWord(leaf, word, pos, rel)
		}
	}
}

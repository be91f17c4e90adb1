package english

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// linkRelative tells a relative clause from a participle that can stand before its noun.
func (s *sentence) linkRelative(n *tree.Node, c *engine.Clause) {
	switch ofNoun := grammar.IsNominal(n.Parent); {
	case c.IsFinite():
		if !ofNoun {
			n.Rel = dep.AdvclRelcl
		}
		leaves := n.Leaves()
		if last := s.Clauses[leaves[len(leaves)-1]]; !c.Relativized && (last == nil || !last.Relativized) {
			s.addLink(n, "such that", dep.Mark)
			n.Core().SetPin(grammar.Unsayable, feat.Yes)
		}
	case c.Form != infinitive && c.Form != bare && !n.Has(feat.Enclose) && ofNoun && n.Parent.POS != upos.Pron && !n.Any(followsParticiple):
		n.Rel = dep.Amod
	}
}

// followsParticiple tells "a letter written by Anna" from "a badly written letter".
func followsParticiple(n *tree.Node) bool {
	isAdverb := n.Role == role.Modifier && n.POS == upos.Adv
	return !n.Silent() && !n.IsMember() && (n.Role != role.Name || !n.Has(feat.Lin) && n.Parent.Feat(feat.VerbForm) == feat.Ger) && !isAdverb
}

// Relativize implements engine.Pronouns.
func (s *sentence) Relativize(n, verb *tree.Node) {
	// The models know the mention by this name while they choose.
	n.Mention = tree.Copy
	word := s.whichOrThat(n, verb)
	if word == grammar.Nothing {
		s.strandAtGap(n)
		n.Mention = tree.Gap
		return
	}
	n.Mention, n.Lemma, n.Feats = tree.Relative, word, ""
	switch n.POS, n.Tag = upos.Pron, "WDT"; word {
	case "where", "when", "why":
		n.POS, n.Tag = upos.Adv, "WRB"
	case "who":
		n.Tag = "WP"
	}
}

func (s *sentence) whichOrThat(n, verb *tree.Node) string {
	c, relative := s.Clauses[verb], grammar.RelativeClause(n)
	noun, isSubject := relative.Governor(), s.IsSubject(n)
	wh := "which"
	if grammar.IsNominal(noun) && s.isPerson(noun) {
		wh = "who"
	}
	isName := noun.POS == upos.Propn && !noun.Has(feat.Definite)
	needsWh := relative.Has(feat.Enclose) || isName || isSubject && noun.IsWord("those")
	isSubjectOrObject := isSubject && n.Role.IsArgument() || n.Role == role.A2 && grammar.IsVerb(n.Parent)
	switch {
	case !c.IsFinite(), n.Role != role.Owner && isWhWord(noun), s.repeatsGap(n, verb):
		return grammar.Nothing
	case n.Role == role.Owner && n.Marker == "":
		return "who"
	case n.Marked(grammar.RelativeWord):
		return n.Mark(grammar.RelativeWord)
	case n.Marker == grammar.Nothing && !needsWh:
		// "the way he talks"
		return grammar.Nothing
	case n.Marker != "":
		return wh
	case n.Role == role.Place:
		return "where"
	case n.Role == role.Time:
		return "when"
	case n.Role == role.Adjunct && noun.IsWord("reason"):
		return "why"
	case needsWh, !isSubjectOrObject, !grammar.IsNominal(noun):
		return wh
	case c.Subject == n && wh == "who":
		return s.Choose(grammar.RelativePronoun, n, "who", "that")
	case c.Subject == n:
		return s.Choose(grammar.RelativePronoun, n, "that", "which")
	case wh == "who":
		return s.Choose(grammar.RelativePronoun, n, "that", grammar.Nothing)
	}
	return s.Choose(grammar.RelativePronoun, n, "that", grammar.Nothing, "which")
}

// repeatsGap finds the second object of "the book that she bought and read".
func (s *sentence) repeatsGap(n, verb *tree.Node) bool {
	previous, c := grammar.PreviousMember(verb), s.Clauses[verb]
	before := s.Clauses[previous]
	return before != nil && c.Subject != n && grammar.Corefer(before.Subject, c.Subject) && grammar.Corefer(previous.ByRole(n.Role), n)
}

// strandAtGap leaves the preposition of a gap's role with its head: "a house to live in".
func (s *sentence) strandAtGap(n *tree.Node) {
	if !s.IsSubject(n) && n.Marker == "" && !n.Fills(role.Time, role.Adjunct) && s.Referent(n).POS != upos.Adv {
		s.addStranded(n.Parent, s.Preposition(n))
	}
}

package german

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
)

// LinkClause implements engine.Labels. It adds the words that open a clause, but for its "zu".
func (s *sentence) LinkClause(n *tree.Node, c *engine.Clause) {
	if n.Rel == dep.Acl && n.Role == role.Relative && !n.Has(feat.Enclose) && c.Form != grammar.Infinitive {
		// "der schlafende Hund"
		n.Rel = dep.Amod
	}
	if n.IsMember() && n.Marker == "" {
		return
	}
	marker, head := grammar.Marker(n), n.Parent.Core()
	if marker == "" && n.Role == role.A2 && grammar.IsVerb(head) && lists.NeedsCorrelate.Has(head.Lower()) {
		marker = lists.Governs.Field(verbEntry(head), 0)
	}
	isPreposition := lists.Prepositions.Has(marker) && !wordlist.In(marker, lists.FiniteMarkers, lists.InfinitiveMarkers) ||
		marker == "um" && n.Role.IsArgument()
	switch {
	case isPreposition && !n.IsMember():
		// "wartet darauf, dass"
		s.AddFunctionWord(n.Parent, marker, upos.Adp, verbsecond.Correlate)
		if !c.IsFinite() {
			return
		}
	case marker == "zu" && c.Form == grammar.Infinitive:
		s.AddFunctionWord(n, marker, upos.Part, dep.Mark).Mention = tree.Gap
		return
	case marker != "":
		s.AddFunctionWord(n, marker, upos.Sconj, dep.Mark)
		if c.IsFinite() && lists.InfinitiveMarkers.Has(marker) && marker != "um" {
			// "ohne dass"
			s.AddFunctionWord(n, "dass", upos.Sconj, dep.Fixed)
		}
		return
	}
	if word := s.subjunction(n, c); word != "" {
		s.AddFunctionWord(n, word, upos.Sconj, dep.Mark)
	}
}

// subjunction is the word that opens a clause with no marker.
func (s *sentence) subjunction(n *tree.Node, c *engine.Clause) string {
	switch verb := n.Core(); {
	case n.IsMember(), n.Role == role.Relative, verb != n && verb.Marker != "", n.Marker == grammar.Nothing, s.QuestionWord(verb) != nil:
		return ""
	case c.Form == grammar.Infinitive && n.Role == role.Adjunct && !grammar.IsNominal(n.Parent.Core()):
		return "um"
	case verb.VerbPosition != verbsecond.Final:
		return ""
	case verb.Asks():
		return "ob"
	case n.Role == role.Time && verb.Feat(feat.Tense) == feat.Past:
		return "als"
	case n.Role == role.Time:
		return "wenn"
	case n.Role == role.Place:
		return "wo"
	}
	return "dass"
}

package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// labelRelative tells a relative clause from a participle that can stand before its noun.
func (s *sentence) labelRelative(n *tree.Node) {
	c := s.clauses[n.Core()]
	switch {
	case c == nil:
		// "the table with the key on it"
		n.Rel = "nmod"
		s.addLink(n, "with", "case")
	case c.form == finite:
		n.Rel = pick(isNominal(n.Parent), "acl:relcl", "advcl:relcl")
		if !c.relativized && !s.clauses[n.Leaves()[len(n.Leaves())-1]].isRelativized() {
			s.addLink(n, "such that", "mark")
		}
	case c.form != infinitive && !n.Has("Enclose") && isNominal(n.Parent) && n.Parent.POS != "PRON" &&
		n.Find(func(child *tree.Node) bool {
			return !child.Silent() && !child.IsMember() && child.Role != "NAME" && (child.Role != tree.RoleModifier || child.POS != "ADV")
		}) == nil:
		n.Rel = "amod"
	default:
		n.Rel = "acl"
	}
}

func (c *clause) isRelativized() bool { return c != nil && c.relativized }

// relativize turns the mention of a clause's noun into a relative pronoun or a gap.
// It reports false for a mention that has to be a personal pronoun.
func (s *sentence) relativize(n, relative *tree.Node) bool {
	verb := n
	for verb != relative && !(verb.IsMember() && verb.Whole() == relative && verb.Members() == nil) {
		verb = verb.Parent
	}
	verb = pick(verb.Members() != nil, verb.Core(), verb)
	c := s.clauses[verb]
	if c == nil || c.relativized || n.IsMember() || c.subject != n && grammar.Corefer(c.subject, n) {
		return false
	}
	if c.form != finite && (n.Role == "POSS" || c.subject != n && c.dropsSubject) {
		return false
	}
	c.relativized = true
	noun := relative.Governor()
	word := s.relativeWord(n, noun, relative, verb)
	if word == grammar.Nothing {
		s.strand(n)
		n.Mention = tree.Gap
		return true
	}
	n.Mention, n.Lemma, n.Feats = tree.Relative, word, ""
	switch n.POS, n.Tag = "PRON", "WDT"; word {
	case "where", "when", "why":
		n.POS, n.Tag = "ADV", "WRB"
	case "who":
		n.Tag = "WP"
	}
	return true
}

func (s *sentence) relativeWord(n, noun, relative, verb *tree.Node) string {
	c := s.clauses[verb]
	isSubject := s.clauses[n.Parent] != nil && s.clauses[n.Parent].subject == n
	wh := pick(isNominal(noun) && s.isPerson(noun), "who", "which")
	apart := relative.Has("Enclose") || noun.POS == "PROPN" && !noun.Has("Definite") || isSubject && (noun.Tag == "PRP" || noun.Lower() == "those")
	previous := s.clauses[grammar.PreviousMember(verb)]
	switch {
	case c.form != finite, c.subject == n && s.repeatsSubject(verb), n.Role != "POSS" && isQuestionWord(noun):
		return grammar.Nothing
	case previous != nil && c.subject != n && grammar.Corefer(previous.subject, c.subject) && grammar.Corefer(grammar.PreviousMember(verb).ByRole(n.Role), n):
		return grammar.Nothing
	case n.Role == "POSS":
		return "who"
	case n.Marker == grammar.Nothing:
		return pick(apart, wh, grammar.Nothing)
	case n.Marker == "" && n.Role == "LOC":
		return "where"
	case n.Marker == "" && n.Role == "TMP":
		return "when"
	case n.Marker == "" && n.Role == "AM" && noun.Lower() == "reason":
		return "why"
	case n.Marker != "" || !grammar.IsArgument(n.Role) || !isSubject && (n.Role != "A2" || !grammar.IsVerb(n.Parent)), apart, !isNominal(noun):
		return wh
	case c.subject == n && wh == "who":
		return s.chooser.Choose(grammar.RelativePronoun, n, "who", "that")
	case c.subject == n:
		return s.chooser.Choose(grammar.RelativePronoun, n, "that", "which")
	case wh == "who":
		return s.chooser.Choose(grammar.RelativePronoun, n, "that", grammar.Nothing)
	}
	return s.chooser.Choose(grammar.RelativePronoun, n, "that", grammar.Nothing, "which")
}

// strand leaves the preposition of a gap's role with its head: "a house to live in".
func (s *sentence) strand(n *tree.Node) {
	if c := s.clauses[n.Parent]; c != nil && c.subject == n || n.Marker != "" || n.Role == "TMP" || n.Role == "AM" || s.Referent(n).POS == "ADV" {
		return
	}
	if preposition := s.preposition(n); preposition != "" && preposition != grammar.Nothing {
		s.add(n.Parent, preposition, "ADP", "IN", "obl")
	}
}

package french

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// label gives a phrase its relation and the word that links it to its head, and makes pronouns clitics.
func (s *sentence) label(n *tree.Node) {
	c := s.Clauses[n.Core()]
	switch {
	case n.Rel != "" || n.Silent():
	case n.Parent == nil:
		n.Rel = "root"
	case c != nil:
		n.Rel = pick(n.IsMember(), "member", s.Relation(n, false))
		s.addComplementizer(n, c)
	case n.IsMember():
		if n.Rel = "member"; n.Marker != "" && n.Marker != grammar.Nothing {
			s.addLink(n, n.Marker, "ADP", "case")
		}
	default:
		s.labelPhrase(n)
	}
}

// addLink repeats "à", "de", "en" and "que" before each member of a coordination.
func (s *sentence) addLink(n *tree.Node, word, pos, rel string) {
	if word != "à" && word != "de" && word != "en" && word != "que" || n.Members() == nil {
		s.AddFunctionWord(n, word, pos, rel)
		return
	}
	for i, leaf := range n.Leaves() {
		if c := s.Clauses[leaf]; i == 0 || leaf.Marker == "" && !leaf.Silent() && (c == nil || c.Form != grammar.Finite || c.Subject == nil || !c.Subject.Silent()) {
			s.AddFunctionWord(leaf, word, pos, rel)
		}
	}
}

func (s *sentence) labelPhrase(n *tree.Node) {
	outer, link := s.Clauses[n.Parent], n.Marker
	isSubject := outer != nil && outer.Subject == n
	if link == "" && n.Core().Marker == "" && !isSubject {
		link = s.preposition(n)
	}
	if link == beforeNoun {
		n.Rel = "det:poss"
		return
	}
	link = pick(link == grammar.Nothing, "", link)
	if n.Rel = s.Relation(n, link != ""); n.Rel == "obj" && in(n.Parent.Lower(), "linking") {
		n.Rel = "xcomp"
	}
	said := true
	switch {
	case n.Mention == tree.Relative:
		said = s.chooseRelative(n, link, isSubject)
	case outer != nil && n.POS == "PRON" && n.Children == nil:
		said = cliticize(n, link, isSubject)
	}
	if link != "" {
		if s.addLink(n, link, "ADP", "case"); !said {
			n.ByRel("case").Mention = tree.Gap
		}
	}
}

// cliticize gives a pronoun the case of a clitic if it can be one, and reports whether its preposition is still said.
func cliticize(n *tree.Node, link string, isSubject bool) (said bool) {
	verb, word := n.Parent, n.Lower()
	switch object := verb.ByRole("A2"); {
	case word == "y" || word == "en":
		n.Case = dative
		return link != "à" && link != "de" && link != "dans"
	case word == "ce" && isSubject:
		n.Case = nominative
	case !n.Has(person) || n.Has("Front") && !isSubject:
	case isSubject && link == "" && !verb.Has("Existential"):
		n.Case = nominative
	case link == "" && (n.Rel == "obj" || n.Rel == "iobj" || n.Mention == tree.Pronoun && n.Rel == "xcomp"):
		n.Case = accusative
	case link == "à" && grammar.IsArgument(n.Role) && !verb.Has("Reflex") && !in(verb.Lower(), "stressed-à") &&
		// "Il me présente à elle."
		(object == nil || object == n || object.POS != "PRON" || field("pronouns", personalPronoun(object), agreementColumn) == "" ||
			field("pronouns", personalPronoun(object), agreementColumn)[0] == '3'):
		n.Case = dative
		return false
	}
	return true
}

// chooseRelative reports whether the pronoun's preposition is still said: "dont" and "où" hold theirs.
func (s *sentence) chooseRelative(n *tree.Node, link string, isSubject bool) (said bool) {
	noun := s.Referent(n)
	switch {
	case link == "" && isSubject:
		n.Lemma = "qui"
	case link == "" && grammar.IsArgument(n.Role):
		n.Lemma, n.Case = "que", accusative
	case link == "de" && n.Parent.ByRel("case") == nil && grammar.VerbAbove(n) != nil:
		n.Lemma = "dont"
		return false
	case link == "", n.Marker == "" && (n.Role == "LOC" || n.Role == "DIR" || n.Role == "TMP") && link != "chez":
		n.Lemma = "où"
		return false
	case noun.Lower() == "ce":
		n.Lemma = "quoi"
	default:
		n.Lemma = pick(s.isPerson(noun) && link != "parmi" && link != "entre", "qui", "lequel")
	}
	return true
}

package german

import (
	"cmp"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// label gives a phrase its relation, its case, and the word that links it to its head.
func (s *sentence) label(n *tree.Node) {
	c := s.Clauses[n.Core()]
	switch {
	case n.Rel != "" || n.Silent():
	case n.Parent == nil:
		n.Rel = "root"
		s.assignCase(n, "")
	case c != nil:
		n.Rel = pick(n.IsMember(), "member", s.Relation(n, false))
		if n.Rel == "acl" && n.Role == tree.RoleRelative && !n.Has("Enclose") {
			n.Rel = "amod"
		}
		if !n.IsMember() || n.Marker != "" {
			s.addComplementizer(n, c)
		}
	case n.IsMember():
		n.Rel = "member"
		if grammar.Marker(n) == n.Marker && n.Marker != "" {
			s.AddFunctionWord(n, n.Marker, "ADP", "case")
			s.assignCase(n, n.Marker)
		}
	default:
		s.labelPhrase(n)
	}
}

func (s *sentence) labelPhrase(n *tree.Node) {
	link := n.Marker
	if outer := s.Clauses[n.Parent]; link == "" && n.Core().Marker == "" && (outer == nil || outer.Subject != n) {
		link = s.preposition(n)
	}
	if link == beforeNoun {
		n.Rel, link = pick(n.Core().POS == "PRON", "det:poss", "nmod:poss"), ""
	}
	if link == grammar.Nothing {
		link = ""
	}
	if n.Rel == "" {
		n.Rel = s.Relation(n, link != "")
	}
	if link != "" {
		s.AddFunctionWord(n, link, "ADP", "case")
	} else if n.Rel == "obj" && isPredicate(n) {
		n.Rel = "xcomp"
	}
	if n.Role != tree.RoleModifier && n.Role != "NAME" || link != "" || n.Rel == "obl" {
		s.assignCase(n, link)
	}
}

func (s *sentence) assignCase(n *tree.Node, preposition string) {
	if !grammar.IsNominal(n) && (preposition == "" || n.Core().POS != "ADJ" || !n.Core().Has("Definite")) {
		return
	}
	if preposition == "" && n.Parent != nil && n.Role != "APPOS" && n.Role != "NAME" {
		// The preposition of a first member holds for the rest.
		preposition = grammar.Marker(n.Core())
	}
	chosen := s.Choose(grammar.Case, n, s.possibleCases(n, preposition)...)
	for _, leaf := range append(n.Leaves(), n) {
		leaf.Case = chosen
	}
}

func (s *sentence) possibleCases(n *tree.Node, preposition string) []string {
	if n.Parent == nil {
		return []string{nominative}
	}
	head := n.Whole().Parent.Core()
	if preposition != "" {
		return s.casesAfter(preposition, n, head)
	}
	switch verb := grammar.Word(head); {
	case n.BaseRel() == "nsubj":
		return []string{pick(head.Has("Existential"), accusative, nominative)}
	case n.Role == "POSS":
		return []string{genitive}
	case n.Role == "APPOS" && head.Case != nominative && head.Case != "" && (n.Feat("Enclose") == "Paren" || !s.showsGenitive(n.Core()) && n.Core().POS != "PRON"):
		// With no article, or in brackets, it need not agree: "des Herstellers Braun".
		return []string{head.Case, nominative}
	case n.Role == "APPOS", n.Role == grammar.RoleMeasured:
		return []string{cmp.Or(head.Case, nominative)}
	case n.Role == "TMP", n.Role == tree.RoleModifier:
		return []string{accusative}
	case n.Rel == "xcomp", !grammar.IsArgument(n.Role) && n.Role != "AM" && n.Role != "LOC" && n.Role != "DIR":
		return []string{nominative}
	case !grammar.IsArgument(n.Role):
		return []string{accusative, nominative, genitive, dative}
	case grammar.IsNominal(head):
		return []string{genitive}
	case n.Role == "A3":
		return []string{pick(in(verb, "accusative-recipient"), accusative, dative)}
	case in(verb, "genitive"):
		return []string{genitive}
	case in(verb, "dative") && (head.ByRole("A3") == nil || !in(verb, "reports")), head.POS == "ADJ" && verb != "wert" && verb != "gewohnt":
		return []string{dative}
	}
	return []string{accusative}
}

func (s *sentence) casesAfter(preposition string, n, head *tree.Node) []string {
	word := preposition
	if !in(word, "prepositions") {
		word = wordlist.LastWord(word)
	}
	switch takes := field("prepositions", word, 0); {
	case takes == genitive && n.Core().Feat("Number") == plural && !s.showsGenitive(n.Core()):
		return []string{dative}
	case takes == "Same":
		return []string{nominative, accusative}
	case takes == "":
		return []string{dative, genitive, accusative, nominative}
	case takes != "Both":
		return []string{takes}
	case n.Whole().Role == "LOC":
		return []string{dative}
	case n.Whole().Role == "DIR":
		return []string{accusative}
	case n.Whole().Role == "TMP":
		return []string{pick(word == "über" || word == "auf", accusative, dative)}
	}
	name := pick(head.Has("Reflex"), "sich ", "") + grammar.Word(head)
	for _, list := range []string{"governs", "governs-further", "two-way-uses"} {
		if field(list, name, 0) == word && field(list, name, 1) != "" {
			return []string{field(list, name, 1)}
		}
	}
	switch {
	case preposition != word, grammar.IsArgument(n.Whole().Role) && (word == "auf" || word == "über"):
		return []string{accusative}
	case word == "vor" && grammar.IsArgument(n.Whole().Role):
		return []string{dative}
	case in(grammar.Word(head), "placing"):
		return []string{accusative}
	}
	return pick(slices.Contains([]string{"über", "auf"}, word), []string{accusative, dative}, []string{dative, accusative})
}

// showsGenitive reports whether some word of a noun's phrase would have a genitive ending.
func (s *sentence) showsGenitive(n *tree.Node) bool {
	return n.Has("Definite") && (n.Feat("Definite") == "Def" || n.Feat("Number") != plural) || takesKein(n) && n.Has("Polarity") ||
		n.ByRole("POSS").Core() != nil && n.ByRole("POSS").Core().POS == "PRON" || n.Mention != "" || n.POS == "DET" ||
		grammar.Modifier(n, func(child *tree.Node) bool { return child.POS == "ADJ" || child.POS == "DET" }) != nil
}

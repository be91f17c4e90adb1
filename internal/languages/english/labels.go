package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// extraposedSubject is the relation of the clause in "it is good that you came".
const extraposedSubject = "csubj:extra"

// label gives a phrase its relation, its case, and the word that links it to its head.
func (s *sentence) label(n *tree.Node) {
	head := n.Parent
	switch {
	case head == nil:
		n.Rel = "root"
	case n.Rel != "":
	case n.IsMember():
		n.Rel = "member"
		s.addMarker(n)
	case s.clauses[head] != nil && s.clauses[head].subject == n:
		s.labelSubject(n, s.clauses[head])
	case n.Role == tree.RoleRelative:
		s.labelRelative(n)
	case n.Role == tree.RoleModifier:
		n.Rel = modifierRelation(n)
		s.addMarker(n)
	case grammar.IsVerb(n.Core()) && n.Role != "NAME":
		s.labelClause(n)
	default:
		s.labelPhrase(n)
	}
	if n.Silent() && n.Marker != "" && n.Marker != grammar.Nothing {
		// "a pen to write with"
		s.add(head, n.Marker, "ADP", "IN", "obl")
	}
	if n.Tag == "PRP" && n.Case == "" {
		n.Case = pick(n.Whole().Parent == nil, nominative, accusative)
	}
	if grammar.IsVerb(n) && n.Has("Reflex") {
		s.addReflexive(n)
	}
}

func (s *sentence) addReflexive(verb *tree.Node) {
	lemma := "you"
	if c := s.clauses[verb]; c != nil && c.subject != nil {
		lemma = s.pronounOf(s.Referent(c.subject))
	}
	s.add(verb, lemma, "PRON", "PRP", "obj").Set("Reflex", "Yes")
}

func (s *sentence) labelSubject(n *tree.Node, c *clause) {
	verb := n.Parent
	n.Rel = pick(c.passive, "nsubj:pass", "nsubj")
	if inner := s.clauses[n.Core()]; inner != nil {
		n.Rel = pick(c.passive, "csubj:pass", "csubj")
		if s.extraposesSubject(n, inner) {
			n.Rel = extraposedSubject
		}
		s.addComplementizer(n, inner)
		return
	}
	s.addMarker(n)
	if c.form == finite && (verb.Feat("Mood") != "Imp" || n.Lower() != "we") {
		setCase(n, nominative)
	}
	// "The plan was agreed on."
	if c.passive && n.Role == "A2" && n.Marker == "" {
		if preposition := s.governed(verb, n); preposition != "" {
			s.add(verb, preposition, "ADP", "IN", "obl")
		}
	}
}

func setCase(phrase *tree.Node, value string) {
	for _, n := range phrase.Leaves() {
		if n.POS == "PRON" {
			n.Case = value
		}
	}
}

func modifierRelation(n *tree.Node) string {
	core, word := n.Core(), headWord(n)
	switch {
	case n.Parent.Members() != nil && (word == "both" || word == "either" || word == "neither"):
		return "cc:preconj"
	case core.POS == "NUM" && core.Feat("NumType") != "Ord":
		return "nummod"
	case in(word, "predeterminers") && isNominal(n.Parent) && core.POS != "ADV", word == "what" && n.Parent.Feat("Definite") == "Ind":
		return "det:predet"
	case core.POS == "DET" || core.POS == "PRON" && in(word, "determiners"):
		return "det"
	case core.POS == "ADV" || core.POS == "PART" || core.POS == "ADP":
		return "advmod"
	case core.POS == "INTJ":
		return "discourse"
	case !isNominal(n.Parent) && isNominal(n) && core.POS != "NUM":
		return "obl:unmarked"
	case grammar.IsVerb(n.Parent.Core()):
		return "advmod"
	case core.POS == "NOUN" || core.POS == "PROPN":
		return "compound"
	}
	return "amod"
}

func (s *sentence) labelPhrase(n *tree.Node) {
	head, core := n.Parent.Core(), n.Core()
	switch n.Role {
	case "NAME":
		n.Rel = pick(core.Feat("lin") > "-" || n.Feat("lin") > "-" || !n.Has("lin"), "compound", "flat")
		if grammar.IsVerb(head) && !n.Has("lin") && !isNominal(n) {
			n.Rel = "compound:prt"
		} else if !n.Has("lin") && (core.Literal() || core.POS == "NUM" || head.POS == "PROPN" && core.POS == "PROPN") {
			n.Rel = "flat"
		}
	case "APPOS":
		n.Rel = "appos"
	case "ADDRESSEE":
		n.Rel = "vocative"
	case "PARATAXIS":
		n.Rel = "parataxis"
	case "DEP":
		n.Rel = map[string]string{"CCONJ": "cc", "ADP": "case", "SCONJ": "mark"}[n.POS]
		if n.Rel == "" || n.Members() != nil {
			n.Rel = "dep"
		}
	case grammar.RolePredicate:
		n.Rel = "xcomp"
	case "POSS":
		s.labelOwner(n)
		return
	default:
		s.labelOblique(n)
		return
	}
	s.addMarker(n)
}

func (s *sentence) labelOblique(n *tree.Node) {
	head, core := n.Parent.Core(), n.Core()
	preposition := n.Marker
	if preposition == "" && !n.Silent() && n.Core().Marker == "" && (n.Mention != tree.Relative || n.POS != "ADV") {
		preposition = s.preposition(n)
	}
	if preposition != "" && preposition != grammar.Nothing && !n.Silent() {
		s.addLink(n, preposition, "case")
		n.Rel = pick(isNominal(head), "nmod", "obl")
		if n.Role == "A1" && grammar.IsVerb(head) {
			n.Rel = "obl:agent"
		}
		return
	}
	switch {
	case n.Role == "A1" && grammar.IsVerb(head):
		n.Rel = "obl:agent"
	case n.Role == "A1":
		n.Rel = "nsubj"
		setCase(n, nominative)
	case core.POS == "INTJ":
		n.Rel = "discourse"
	case core.POS == "ADV":
		n.Rel = "advmod"
	case !grammar.IsArgument(n.Role) && !isNominal(n):
		n.Rel = pick(isNominal(head), "acl", "advcl")
	case !grammar.IsArgument(n.Role) || isNominal(head):
		n.Rel = pick(isNominal(head), "nmod:unmarked", "obl:unmarked")
	case !isNominal(n) || head.Lower() == "be" || n.Role == "A3" && s.predicatesObject(head, n):
		n.Rel = "xcomp"
	case n.Role == "A3" && head.ByRole("A2") != nil:
		n.Rel = "iobj"
	default:
		n.Rel = "obj"
	}
}

// predicatesObject finds the "Bob" of "they call him Bob".
func (s *sentence) predicatesObject(verb, n *tree.Node) bool {
	object := verb.ByRole("A2")
	return object != nil && !grammar.IsClause(object) && in(verb.Lower(), "object-predicate") &&
		(!in(verb.Lower(), "double-object") || n.ByRole("A1") != nil || !s.isPerson(n) || s.isPerson(object))
}

func (s *sentence) addMarker(n *tree.Node) {
	if n.Marker != "" && n.Marker != grammar.Nothing && !n.Silent() {
		s.addLink(n, n.Marker, pick(grammar.IsVerb(n.Core()), "mark", "case"))
	}
}

func (s *sentence) addLink(n *tree.Node, word, rel string) {
	if c := s.clauses[n.Core()]; c != nil && c.form == infinitive && lastWord(word) == "to" {
		s.add(n, "to", "PART", "TO", "mark")
		if word == "to" {
			return
		}
		word = word[:len(word)-len(" to")]
	}
	if word == possessiveClitic {
		s.add(n, word, "PART", "POS", "case")
		return
	}
	s.add(n, word, pick(rel == "mark", "SCONJ", "ADP"), "IN", rel)
}

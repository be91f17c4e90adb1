package english

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// isPlural reports whether a phrase takes a plural verb.
func (s *sentence) isPlural(n *tree.Node) bool {
	if members := n.Members(); members != nil {
		if grammar.IsClause(n) {
			return false
		}
		if word := n.Lower(); word == "or" || word == "nor" || word == "but" || len(members) == 1 {
			return s.isPlural(members[len(members)-1])
		}
		return !slices.Contains([]string{"each", "every"}, modifier(members[0], "determiners").Lower())
	}
	word := n.Lower()
	if measured := n.ByRole(grammar.RoleMeasured); measured != nil {
		// "a number of" counts its noun, and "the number of" itself.
		if in(word, "transparent-measures") && (word != "number" || n.Feat("Definite") != "Def") || n.Literal() && word[len(word)-1] == '%' {
			return s.isPlural(measured)
		}
	}
	switch {
	case n.Has("Number"):
		return n.Feat("Number") == "Plur"
	case n.POS == "PRON" && isPronoun(n.Lemma):
		return field("pronouns", citation(n.Lemma), numberField) == "Plur"
	case n.POS == "ADJ" && n.Feat("Definite") == "Def" && !n.Has("Degree") && !in(word, "adjectives-ordinal"):
		// "the poor"
		return true
	case n.POS == "NOUN" && !n.Literal() && !in(word, "transparent-measures"):
		return false
	case in(word, "transparent-measures") && n.ByRole("POSS") != nil && n.ByRole("POSS").Mention == "":
		return n.Feat("Definite") != "Def" && s.isPlural(n.ByRole("POSS"))
	}
	return !n.Literal() && saysPlural(n) && !startsWithDigit(word) || n.ByRole(grammar.RoleMeasured) != nil && saysPlural(n)
}

// agreementWith is the form of a finite verb for a subject.
func (s *sentence) agreementWith(subject *tree.Node, existential bool) string {
	if subject == nil {
		return "3Sing"
	}
	if subject.Mention != tree.Pronoun {
		subject = s.Referent(subject)
	}
	if members := subject.Members(); members != nil && !grammar.IsClause(subject) {
		switch {
		case existential:
			return s.agreementWith(members[0], false)
		case subject.Lower() == "or" || subject.Lower() == "nor":
			return s.agreementWith(members[len(members)-1], false)
		}
	}
	pronoun := ""
	if subject.POS == "PRON" && !subject.Has("Poss") {
		pronoun = citation(subject.Lemma)
	}
	switch {
	case pronoun == "you" || s.isPlural(subject):
		return "Other"
	case pronoun == "i":
		return "1Sing"
	}
	return "3Sing"
}

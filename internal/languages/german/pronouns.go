package german

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The columns of the table of pronouns after its four cases.
const (
	possessiveColumn = 4 + iota
	agreementColumn
)

// The two rows of the table of pronouns that are not named by their nominative.
const (
	they   = "sie.pl"
	polite = "Sie"
)

var cases = []string{nominative, accusative, dative, genitive}

func caseColumn(grammaticalCase string) int { return max(slices.Index(cases, grammaticalCase), 0) }

// personalPronoun is the row of a pronoun in its citation form, or "".
func personalPronoun(n *tree.Node) string {
	if n.Has(person) || n.Literal() {
		return n.Feat(person)
	}
	key, many := n.Lower(), n.Feat("Number") == plural
	if key == "_" {
		key = cmp.Or(map[string]string{"1": "ich", "2": "du"}[n.Feat("Person")], thirdPerson(cmp.Or(n.Feat("Gender"), masculine)))
	}
	switch {
	case !in(key, "pronouns") || n.POS != "PRON":
		return ""
	case n.Lemma == polite, n.Has("Polite"):
		return polite
	case many:
		return cmp.Or(map[string]string{"ich": "wir", "wir": "wir", "du": "ihr", "ihr": "ihr"}[key], they)
	}
	return key
}

func thirdPerson(column string) string {
	return cmp.Or(map[string]string{masculine: "er", feminine: "sie", plural: they}[column], "es")
}

// pronounOf is the row of the pronoun that would stand for a phrase.
func (s *sentence) pronounOf(n *tree.Node) string {
	if n.Has(person) {
		return n.Feat(person)
	}
	if n = s.Referent(n); n.Members() == nil {
		if key := personalPronoun(n); key != "" {
			return key
		}
		return pick(grammar.IsNominal(n), thirdPerson(s.column(n)), "es")
	}
	var keys []string
	for _, member := range n.Leaves() {
		if member.Mention == "" || s.Referent(member).Members() == nil {
			keys = append(keys, s.pronounOf(member))
		}
	}
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(wanted, key) })
	}
	switch {
	case grammar.IsClause(n) || keys == nil:
		return "es"
	case n.Lower() != "und" && n.Lower() != "sowie":
		return keys[len(keys)-1]
	case has("ich", "wir"):
		return "wir"
	}
	return pick(has("du", "ihr"), "ihr", they)
}

// resolveMention turns a later mention into its pronoun, and looks up a stated pronoun.
func (s *sentence) resolveMention(n *tree.Node) {
	s.ResolveMention(n)
	switch n.Mention {
	case "":
		n.Set(person, personalPronoun(n))
	case tree.Pronoun, tree.Reflexive, tree.Relative:
		key := s.pronounOf(n)
		n.POS, n.Lemma, n.Feats = "PRON", strings.TrimSuffix(key, ".pl"), ""
		n.Set(person, key)
		n.Set("Reflex", pick(n.Mention == tree.Reflexive, "Yes", ""))
		if n.Mention == tree.Relative {
			s.relativize(n)
		}
	}
}

// relativize keeps the person for the verb to agree with, and adds gender and number.
func (s *sentence) relativize(n *tree.Node) {
	noun := s.Referent(n)
	n.Lemma = "der"
	n.Set(agreement, cmp.Or(map[string]string{"er": masculine, "sie": feminine, "es": neuter, "ich": masculine, "du": masculine, "man": masculine}[n.Feat(person)], plural))
	switch {
	case n.Marker == "" && n.Role == "LOC" && noun.POS == "PROPN", n.Marker == grammar.Nothing && n.Role == "AM":
		n.Lemma, n.POS = "wo", "ADV"
		n.Feats = ""
	case n.Role != "POSS" && (noun.POS != "NOUN" && in(noun.Lower(), "takes-was") || grammar.IsVerb(noun.Core())):
		n.Lemma = "was"
	}
}

func pronounForm(n *tree.Node) string {
	key := n.Feat(person)
	switch {
	case n.Rel == "det:poss", n.Has("Poss"):
		return possessive(field("pronouns", key, possessiveColumn), n)
	case n.Has("Reflex") && (field("pronouns", key, agreementColumn)[0] == '3'):
		return "sich"
	}
	return field("pronouns", key, caseColumn(n.Case))
}

func possessive(stem string, n *tree.Node) string {
	if !n.Has(agreement) {
		return stem
	}
	ending := field("endings", "ein."+n.Feat(agreement), caseColumn(n.Case))
	if stem == "euer" && ending != "" {
		stem = "eur"
	}
	return stem + ending
}

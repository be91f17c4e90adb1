package french

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The columns of the table of pronouns.
const (
	subjectColumn = iota
	objectColumn
	dativeColumn
	stressedColumn
	reflexiveColumn
	possessiveColumn
	agreementColumn
)

// personalPronoun is the row of a pronoun in its citation form, or "".
func personalPronoun(n *tree.Node) string {
	if n.Has(person) || n.Literal() || n.POS != "PRON" {
		return n.Feat(person)
	}
	key := n.Lower()
	if key == "_" {
		key = cmp.Or(map[string]string{"1": "je", "2": "tu"}[n.Feat("Person")], "il")
	}
	if !in(key, "pronouns") {
		return ""
	}
	if n.Feat("Gender") == feminine && strings.HasPrefix(key, "il") {
		key = "elle" + key[2:]
	}
	if n.Feat("Number") == plural || n.Has("Polite") {
		key = cmp.Or(map[string]string{"je": "nous", "tu": "vous", "il": "ils", "elle": "elles"}[key], key)
	}
	return key
}

// pronounOf is the row of the pronoun that would stand for a phrase.
func (s *sentence) pronounOf(n *tree.Node) string {
	if n.Has(person) {
		return n.Feat(person)
	}
	n = s.Referent(n)
	var keys []string
	for _, leaf := range n.Leaves() {
		keys = append(keys, personalPronoun(s.Referent(leaf)))
	}
	switch {
	case len(keys) == 1 && keys[0] != "":
		return keys[0]
	case slices.Contains(keys, "je") || slices.Contains(keys, "nous"):
		return "nous"
	case slices.Contains(keys, "tu") || slices.Contains(keys, "vous"):
		return "vous"
	}
	return map[string]string{"MascSing": "il", "FemSing": "elle", "MascPlur": "ils", "FemPlur": "elles"}[s.genderAndNumber(n)]
}

// resolveMention turns a later mention into its pronoun, and looks up a stated pronoun.
func (s *sentence) resolveMention(n *tree.Node) {
	s.ResolveMention(n)
	switch n.Mention {
	case "":
		n.Set(person, personalPronoun(n))
	case tree.Pronoun, tree.Reflexive, tree.Relative:
		key, features, isClause := s.pronounOf(n), s.genderAndNumber(n), grammar.IsClause(s.Referent(n)) && n.Mention == tree.Pronoun
		n.POS, n.Lemma, n.Feats = "PRON", key, ""
		if n.Set(agreement, features); isClause && n.Role != "A2" {
			n.Lemma = "cela"
			return
		}
		n.Set(person, key)
		n.Set("Reflex", pick(n.Mention == tree.Reflexive, "Yes", ""))
	}
}

func pronounForm(n *tree.Node) string {
	key, column := n.Feat(person), stressedColumn
	switch {
	case n.Rel == "det:poss":
		return determinerForm(field("pronouns", key, possessiveColumn), n)
	case n.Case == nominative:
		column = subjectColumn
	case n.Case == "":
	case n.Has(inverted) && (key == "je" || key == "tu") && n.Parent.Find(func(other *tree.Node) bool { return other.Lemma == "en" || other.Lemma == "y" }) == nil:
	case n.Has("Reflex"):
		column = reflexiveColumn
	default:
		column = pick(n.Case == dative, dativeColumn, objectColumn)
	}
	return field("pronouns", key, column)
}

var gendersAndNumbers = []string{"MascSing", "FemSing", "MascPlur", "FemPlur"}

// determinerForm looks a word up in the table of determiners and of the pronouns that inflect like them.
func determinerForm(word string, n *tree.Node) string {
	features := cmp.Or(n.Feat(agreement), cmp.Or(n.Feat("Gender"), masculine)+pick(n.Feat("Number") == plural || in(word, "plural-words"), plural, singular))
	return field("inflected", word, max(slices.Index(gendersAndNumbers, features), 0))
}

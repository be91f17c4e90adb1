package french

import (
	"cmp"
	"slices"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
)

// WordRelative implements romance.Own. "Dont" and "où" hold their preposition.
func (s *sentence) WordRelative(n *tree.Node, preposition string) (holds bool) {
	noun := s.Referent(n)
	isSetting := n.Marker == "" && n.Fills(role.Place, role.Goal, role.Time) && preposition != "chez"
	switch {
	case n.Marked(grammar.RelativeWord):
		n.Lemma = n.Mark(grammar.RelativeWord)
	case preposition == "" && s.IsSubject(n):
		n.Lemma = "qui"
	case preposition == "" && n.Role.IsArgument():
		n.Lemma, n.Case = "que", feat.Acc
	case preposition == "de" && n.Parent.ByRel(dep.Case) == nil && grammar.VerbAbove(n) != nil:
		n.Lemma = "dont"
	case preposition == "", isSetting:
		n.Lemma = "où"
	case noun.IsWord("ce"):
		n.Lemma = "quoi"
	case s.IsPerson(noun) && preposition != "parmi" && preposition != "entre":
		n.Lemma = "qui"
	default:
		n.Lemma = "lequel"
	}
	return n.IsWord("dont", "où")
}

func spellPronoun(n *tree.Node) string {
	row := n.Mark(grammar.PronounRow)
	if n.Rel == dep.DetPoss {
		return spellDeterminer(lists.Pronouns.Field(row, romance.PossessiveColumn), n)
	}
	return lists.Pronouns.Field(row, pronounColumn(n, row))
}

func pronounColumn(n *tree.Node, row string) int {
	// "donne-moi", but "donne-m'en"
	endsCommand := n.Marked(romance.Inverted) && (row == "je" || row == "tu") && !n.Parent.HasWord(tables.AdverbialClitics...)
	switch {
	case n.Case == feat.Nom:
		return romance.SubjectColumn
	case n.Case == "", endsCommand:
		return romance.StressedColumn
	case n.Has(feat.Reflex):
		return romance.ReflexiveColumn
	case n.Case == feat.Dat:
		return romance.DativeColumn
	}
	return romance.ObjectColumn
}

var concords = []string{romance.MascSing, romance.FemSing, romance.MascPlur, romance.FemPlur}

// spellDeterminer looks a word up in the table of determiners and of the pronouns that inflect like them.
func spellDeterminer(word string, n *tree.Node) string {
	own := engine.Agreement{Plural: n.IsPlural() || lists.PluralWords.Has(word)}
	concord := cmp.Or(n.Mark(grammar.Agreement), string(cmp.Or(n.Feat(feat.Gender), feat.Masc)+own.Number()))
	return lists.Inflected.Field(word, max(slices.Index(concords, concord), 0))
}

package romance

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Inverted marks a pronoun that follows its verb.
const Inverted tree.Mark = "Inverted"

// cliticize gives a pronoun the case of a clitic if it can be one; a stressed pronoun
// has none. It reports whether the clitic holds the preposition.
func (s *Sentence) cliticize(n *tree.Node, preposition string) (holds bool) {
	isSubject := s.IsSubject(n)
	isObject := n.Is(dep.Obj, dep.Iobj) || n.Mention == tree.Pronoun && n.Rel == dep.Xcomp
	switch {
	case n.IsWord(s.AdverbialClitics...):
		n.Case = feat.Dat
		return s.CliticLinks.Has(preposition)
	case n.IsWord(s.It) && isSubject:
		n.Case = feat.Nom
	case !n.Marked(grammar.PronounRow), n.Has(feat.Front) && !isSubject:
	case preposition == "" && isSubject && !n.Parent.Has(feat.Existential):
		n.Case = feat.Nom
	case preposition == "" && isObject:
		n.Case = feat.Acc
	case preposition == s.To && n.Role.IsArgument() && s.takesDativeClitic(n.Parent, n):
		n.Case = feat.Dat
		return true
	}
	return false
}

// takesDativeClitic tells "il le lui présente" from "il me présente à elle" and "il pense à elle".
func (s *Sentence) takesDativeClitic(verb, n *tree.Node) bool {
	if verb.Has(feat.Reflex) || s.StressedDative.Has(verb.Lower()) {
		return false
	}
	object := verb.ByRole(role.A2)
	return object == nil || object == n || object.POS != upos.Pron || s.rowAgreement(s.StatedPronoun(object)).Person == feat.Third
}

// IsObjectClitic reports whether a pronoun leans on its verb, and is not its subject.
func IsObjectClitic(n *tree.Node) bool {
	return n.POS == upos.Pron && n.Mention != tree.Relative && (n.Case == feat.Acc || n.Case == feat.Dat)
}

// cliticSlot puts a clitic before the first verb, or after a modal before the infinitive.
func (t *Tables) cliticSlot(n, verb *tree.Node) grammar.Slots {
	switch rank := t.cliticRank(n); {
	case n.Marked(Inverted):
		// "donne-le-moi"
		return atInverted << []int{1, 0, 1, 2, 3}[rank]
	case grammar.HasHelper(verb, dep.Aux):
		return atModalClitic << rank
	default:
		return atClitic << rank
	}
}

// cliticRank counts from 0: me, le, lui, y, en.
func (t *Tables) cliticRank(n *tree.Node) int {
	row := n.Mark(grammar.PronounRow)
	switch adverbial := slices.Index(t.AdverbialClitics, n.Lower()); {
	case adverbial >= 0:
		return 3 + adverbial
	case row == "" || t.rowAgreement(row).Person != feat.Third || n.Has(feat.Reflex):
		return 0
	case n.Case == feat.Acc:
		return 1
	}
	return 2
}

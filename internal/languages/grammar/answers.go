package grammar

import (
	"slices"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
)

// NodeOf is a treebank's word as a node with no links, for the rules that read one word.
func NodeOf(t *ud.Token) *tree.Node {
	return &tree.Node{Word: tree.Word{Lemma: t.Lemma, POS: t.UPOS, Feats: t.Feats, Rel: t.Rel}}
}

// GoldClause is the word that a clause's function words hang from: for an explicit copula, its predicate.
func GoldClause(gold *ud.Token) *ud.Token {
	if gold.Is(dep.Cop) {
		return gold.Parent
	}
	return gold
}

// GoldLink is the word that links a treebank's phrase to its head, or Nothing.
func GoldLink(gold *ud.Token, rel dep.Relation) string {
	if link := gold.Child(rel); link != nil {
		return link.Said()
	}
	return Nothing
}

// GoldKeeper is the conjunct that says a shared object: Last in "buys and reads the book".
func GoldKeeper(object *ud.Token) string {
	if slices.ContainsFunc(object.Parent.All(dep.Conj), func(verb *ud.Token) bool { return verb.ID < object.ID }) {
		return Last
	}
	return First
}

// GoldForm is the form of a treebank's clause, by UD's features. It tells no Bare from an Infinitive.
func GoldForm(gold *ud.Token) string {
	switch first := gold.Leading(); {
	case gold.Finite():
		return Finite
	case first.Feat(feat.VerbForm) != feat.Part, gold.Any(isInfinitiveHelper):
		return Infinitive
	case first.Feat(feat.Tense) == feat.Pres:
		return Gerund
	}
	return Participle
}

func isInfinitiveHelper(t *ud.Token) bool { return t.Is(dep.Aux) && t.Feat(feat.VerbForm) == feat.Inf }

// GoldMove is the answer to Extraposition.
func GoldMove(moved bool) string {
	if moved {
		return Move
	}
	return Stay
}

// IsCounted reports whether a word before a treebank's noun, with one of the relations, says a plural.
func IsCounted(noun *ud.Token, saysPlural func(*tree.Node) bool, rels ...dep.Relation) bool {
	return slices.ContainsFunc(noun.All(rels...), func(child *ud.Token) bool { return child.ID < noun.ID && saysPlural(NodeOf(child)) })
}

// Separated reports whether a word outside the phrase of head stands between it
// and a clause, which is what extraposition looks like in a treebank.
func Separated(clause, head *ud.Token) bool {
	if head.Parent == nil || !clause.Under(head) {
		return false
	}
	between := func(other *ud.Token) bool {
		return other.Rel != dep.Punct && head.ID < other.ID && other.ID < clause.First
	}
	return between(head.Parent) || head.Parent.Any(between)
}

// GoldEntry is EntryOf for a treebank's word.
func GoldEntry(t *ud.Token, reflexive string) string {
	if t.Child(ud.Reflexive) != nil {
		return reflexive + " " + t.Lower()
	}
	return t.Lower()
}

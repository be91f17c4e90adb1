package grammar

import (
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
)

// The answers to Extraposition.
const (
	Stay = "stay"
	Move = "move"
)

// Extrapose asks again and again whether a clause moves up to its head's head.
// It never leaves the clause that it is in.
func Extrapose(clause *tree.Node, chooser Chooser) {
	for clause.Parent.Parent != nil && !IsVerb(clause.Parent) && chooser.Choose(Extraposition, clause, Stay, Move) == Move {
		clause.Raise(clause.Parent.Parent)
	}
}

// Separated reports whether a word outside the phrase of head stands between it
// and a clause, which is what extraposition looks like in a treebank.
func Separated(clause, head *ud.Token) bool {
	if head.Parent == nil || !clause.Under(head) {
		return false
	}
	for _, other := range append([]*ud.Token{head.Parent}, head.Parent.Children...) {
		if other.Rel != "punct" && head.ID < other.ID && other.ID < clause.First {
			return true
		}
	}
	return false
}

// PiedPiped is the phrase that moves with a question word or relative pronoun:
// all up to the clause that it is in, but no higher than limit.
func PiedPiped(word, limit *tree.Node) *tree.Node {
	for word != limit && word.Parent != nil && !IsVerb(word.Parent.Core()) {
		word = word.Parent
	}
	return word
}

// Front moves a phrase, also out of a lower clause, to the start of a clause.
func Front(phrase, clause *tree.Node) {
	if phrase.Parent != clause {
		phrase.Raise(clause)
	}
	phrase.Set(Fronted, "Yes")
}

// ReverseHead makes a measure the head of the noun that it measures. What
// belongs to the phrase as a whole, as belongsAbove says, goes along.
func ReverseHead(t *tree.Tree, noun, measure *tree.Node, belongsAbove func(*tree.Node) bool) {
	TakePlace(t, noun, measure)
	noun.Role = RoleMeasured
	for _, child := range noun.Children {
		if belongsAbove(child) {
			child.Raise(measure)
		}
	}
}

// The labels of a word that an operation has put under a new head.
const (
	// RoleMeasured is the "rain" of "a lot of rain".
	RoleMeasured = "MEASURED"
	// RolePredicate is the adjective or noun under a copula that grammar added.
	RolePredicate = "PRED"
)

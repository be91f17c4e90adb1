// Package grammar has the linguistic operations that do not depend on a
// language, and the interface of the packs that do.
package grammar

import (
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// Pack is a language's grammar: what must be so, whatever a model has learned.
// Where the language leaves a choice, a pack lists the options and a model picks.
// Its methods are called in this order, one or two a stage.
type Pack interface {
	ud.Reading

	// Tags narrows the UD tags that a node could have, and adds facts about its
	// lemma for the model that picks one.
	Tags(word Untagged, options []string) (narrowed, facts []string)
	// Transduce turns a deep tree into a surface tree, and tags what it inflects.
	Transduce(t *tree.Tree, chooser Chooser)
	// Answer is the option that a treebank sentence took, or "" if it does not show.
	Answer(decision Decision, n *tree.Node, gold *ud.Token) string
	// Slots says where a word may stand in the phrase of a head, which may be itself.
	Slots(n, head *tree.Node) Slots
	// Inflect gives a word's form, and whether a lexicon had it.
	Inflect(n *tree.Node) (form string, known bool)
	// Sandhi changes the forms that depend on the next or the last word.
	Sandhi(words []*tree.Node)
	// Separators lists the marks that may stand in a gap; "" is no mark.
	Separators(gap Boundary) []string
	// Joins reports whether two words are written with no space between them.
	Joins(left, right *tree.Node) bool
	// Quotes gives the marks that open and close a quotation.
	Quotes() (opening, closing string)
	// Expresses reports whether the words around n say one of its grammemes.
	Expresses(n *tree.Node, name, value string) bool
}

// Language is what every stage knows of one language. Pack is nil if it has none.
type Language struct {
	Words *lexicon.Lexicon
	Pack  Pack
	// Morphology is the part of the pack that serves the SR'19 inputs, if it has one.
	Morphology Morphology
}

// For is the language as it serves a dialect. The SR'19 inputs have labels of
// their own, which no pack reads.
func (l Language) For(dialect schemas.Dialect) Language {
	if dialect != schemas.DialectGraph {
		l.Pack = nil
	}
	return l
}

// Reading is how the language's treebank becomes graphs.
func (l Language) Reading() ud.Reading {
	if l.Pack == nil {
		return ud.Universal{}
	}
	return l.Pack
}

// Untagged is a node of a graph whose UD tag was left open.
type Untagged struct {
	schemas.Concept
	// In and Out are the roles of the edges that reach it and leave it.
	In, Out []string
	Top     bool
}

// Decision names a learned choice in the ssynt stage.
type Decision string

// The three types of transducer rule, then the choices that operations leave open.
const (
	Relabel Decision = "relabel"
	Between Decision = "between"
	Leaf    Decision = "leaf"

	Preposition     Decision = "preposition"
	Complementizer  Decision = "complementizer"
	VerbForm        Decision = "verb form"
	RelativePronoun Decision = "relative pronoun"
	Extraposition   Decision = "extraposition"
	Aggregation     Decision = "aggregation"
)

// Nothing is the option of adding no word, and the marker that pins it.
const Nothing = "none"

// Chooser makes the learned choices: a model when decoding, and the treebank in
// training. Both therefore see the same trees.
type Chooser interface {
	// Choose picks one of the options for a node. The first is the default.
	Choose(decision Decision, n *tree.Node, options ...string) string
}

// Slots is a set of numbered places in a phrase. Words stand in the order of
// their slots, and a model orders those that the slots leave free.
type Slots uint64

// Anywhere leaves a word's place to the model.
const Anywhere = ^Slots(0)

// Boundary is the gap between two neighbouring words.
type Boundary struct {
	// Head is the lowest word above both sides. Left and Right are the two of its
	// dependents that meet here; either may be Head itself.
	Head, Left, Right *tree.Node
	// Closing and Opening are the phrases that end and start here, innermost first.
	Closing, Opening []*tree.Node
}

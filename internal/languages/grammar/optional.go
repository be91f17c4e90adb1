package grammar

import (
	"iter"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// Morphology is a pack that serves the SR'19 inputs too. Their trees have UD's
// relations and features, which say enough for its inflection and its slots.
type Morphology interface {
	// FineTag keeps those of a treebank word's features that agreement does not
	// give. The pos stage learns it for the deep input.
	FineTag(pos string, feats schemas.Feats) string
	// Annotate gives a tagged tree the marks that Transduce would have left. It may be called twice.
	Annotate(t *tree.Tree)
	// GivenSlots is Slots for an annotated tree.
	GivenSlots(n, head *tree.Node) Slots
	Inflect(n *tree.Node) (form string, known bool)
	Sandhi(words []*tree.Node)
}

// Sole is the slot that exactly one item fills if any item can, in a language
// with a Morphology: the place before a verb that stands second.
const Sole Slots = 1 << 2

// Slots says where a word may stand in the phrase of a head, in any dialect.
func (l Language) Slots(n, head *tree.Node) Slots {
	switch {
	case l.Pack != nil:
		return l.Pack.Slots(n, head)
	case l.Morphology != nil:
		return l.Morphology.GivenSlots(n, head)
	}
	return Anywhere
}

// Sequencer is a Pack in whose language some dependents keep their order, wherever they stand.
type Sequencer interface {
	// Turn ranks a word among those of its siblings that have a turn. 0 is none.
	Turn(n *tree.Node) int
}

// Lexicographer is a pack that reads the tags of a full-form lexicon itself.
type Lexicographer interface {
	// Paradigms gathers what Inflect will look up.
	Paradigms(listed iter.Seq[lexicon.Entry], treebank []*ud.Sentence) lexicon.Table
}

// Typesetter is a pack whose language does not set its marks as English does. A
// comma stands outside its quotation marks.
type Typesetter interface {
	// Typeset corrects the spaces of a finished sentence.
	Typeset(words []*tree.Node)
}

// The decisions that Amalgam adds for German, beside Extraposition and Aggregation.
const (
	Case         Decision = "case"
	VerbPosition Decision = "verb position"
	// Prefield asks whether a phrase opens a verb-second clause.
	Prefield Decision = "prefield"
)

// Setting is a mark in which a pack sums up a node's surroundings for a decision.
const Setting = "Setting"

// Audited is a pack that asks some decisions even where grammar leaves one
// option, so that they are scored on every case as Amalgam's were.
type Audited interface {
	// Kind names the group that a case is reported in; ok is false for the other decisions.
	Kind(decision Decision, n *tree.Node) (kind string, ok bool)
}

// VerbPositionAbove is the verb position of the clause that a node is a part of.
func VerbPositionAbove(n *tree.Node) string {
	const farthest = 8
	for steps := 0; n.Parent != nil && steps < farthest; steps++ {
		if n = n.Parent; n.VerbPosition != "" {
			return n.VerbPosition
		}
	}
	return ""
}

// WithTagFeatures adds to a word's features those of a fine tag that was made of UD's.
func WithTagFeatures(n *tree.Node) schemas.Feats {
	feats := n.Feats
	if _, own, ok := strings.Cut(n.Tag, " "); ok {
		for name, value := range schemas.Feats(own).All() {
			feats = feats.With(name, value)
		}
	}
	return feats
}

// Package grammar is what the stages know of a language's grammar: the jobs of a
// pack, the choices that it leaves open, and the tree operations that need no language.
package grammar

import (
	"iter"
	"strings"

	"utter/internal/formats/dialects"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
	"utter/internal/languages/ud"
	"utter/schemas"
)

// Language is what every stage knows of one language. With no pack it has only Words.
type Language struct {
	Words     *lexicon.Lexicon
	Generator Generator
	Reader    Reader
	Checker   Checker
	// Morphology serves the SR'19 inputs. A pack need not have one.
	Morphology Morphology
}

// HasPack reports whether the language has a hand-written grammar.
func (l Language) HasPack() bool { return l.Generator != nil }

// For is the language as it serves a dialect. The SR'19 inputs have labels of
// their own, which only a Morphology reads.
func (l Language) For(dialect schemas.Dialect) Language {
	if !dialects.Of(dialect).OwnLabels {
		l.Generator, l.Reader, l.Checker = nil, nil, nil
	}
	return l
}

// Reading is how the language's treebank becomes graphs.
func (l Language) Reading() ud.Reading {
	if l.Reader == nil {
		return ud.Universal{}
	}
	return reading{l.Reader, l}
}

// reading also offers its language, so that derive can try a graph out.
type reading struct {
	Reader
	language Language
}

// Language is the language that is read.
func (r reading) Language() Language { return r.language }

// Generator makes sentences: what must be so, whatever a model has learned. Where
// the language leaves a choice, it lists the options and a model picks.
type Generator interface {
	Tagger
	Transducer
	Orderer
	Inflector
	Punctuator
}

// Tagger serves the dsynt stage.
type Tagger interface {
	// Tags narrows the UD tags that a node could have, and adds facts about its
	// lemma for the model that picks one.
	Tags(word Untagged, options []upos.Tag) (narrowed []upos.Tag, facts []string)
	// GuessedGender is the gender of a noun that no lexicon has one for, and another that it could have. Of a known one, both are "".
	GuessedGender(n *tree.Node) (guess, rival feat.Value)
}

// Transducer serves the ssynt stage.
type Transducer interface {
	// Transduce turns a deep tree into a surface tree, and tags what it inflects.
	Transduce(t *tree.Tree, chooser Chooser)
}

// Orderer serves the order stage.
type Orderer interface {
	// Slots says where a word may stand in the phrase of a head, which may be itself.
	Slots(n, head *tree.Node) Slots
	// Unusual is those of a word's slots that are grammatical but not the plain order, such as a fronted
	// circumstance. The model must be sure to use one, since an author who wants it can say so.
	Unusual(n, head *tree.Node) Slots
	// Tolerated is the further slots that are grammatical for a word, though no model picks them. Order Written may.
	Tolerated(n, head *tree.Node) Slots
	// Turn ranks a word among those of its siblings that keep their order, wherever they stand. 0 is none.
	Turn(n *tree.Node) int
}

// Inflector serves the surface stage.
type Inflector interface {
	// Inflect gives a word's form, and whether a lexicon had it.
	Inflect(n *tree.Node) (form string, known bool)
	// Sandhi changes the forms that depend on the next or the last word.
	Sandhi(words []*tree.Node)
}

// Punctuator serves the commas stage.
type Punctuator interface {
	// Separators lists the marks that may stand in a gap; "" is no mark.
	Separators(gap Boundary) []string
	Quotes() Quotes
	// Joins reports whether two words are written with no space between them.
	Joins(left, right *tree.Node) bool
	// Typeset corrects the spaces of a finished sentence.
	Typeset(words []*tree.Node)
}

// Reader reads the language's treebanks and lexicons, for derive and for training.
type Reader interface {
	ud.Reading

	// Answer is the option that a treebank sentence took, or "" if it does not show.
	Answer(decision Decision, n *tree.Node, gold *ud.Token) string
	// Audited lists the decisions that are asked even where grammar leaves one
	// option, so that they are scored on every case as Amalgam's were.
	Audited() []Decision
	// Kind names the group that a case of an audited decision is reported in.
	Kind(decision Decision, n *tree.Node) string
	// Paradigms gathers what Inflect will look up. It is nil for a language whose
	// forms are looked up by the treebank's fine tags.
	Paradigms(listed iter.Seq[lexicon.Entry], treebank []*ud.Sentence) lexicon.Table
}

// PlainReader is embedded in a Reader, for the methods that it has no use for.
type PlainReader struct{ ud.Universal }

// Audited implements Reader.
func (PlainReader) Audited() []Decision { return nil }

// Kind implements Reader.
func (PlainReader) Kind(Decision, *tree.Node) string { return "" }

// Paradigms implements Reader.
func (PlainReader) Paradigms(iter.Seq[lexicon.Entry], []*ud.Sentence) lexicon.Table { return nil }

// Checker reads written words back, by the lexicon and by rules and tables of its own. It never inflects.
// The nodes that it is given have the graph's lemma and grammemes.
type Checker interface {
	// Table has the function words.
	Table() *readback.Table
	// AsVerb lists the ways in which a word is a form of its lemma: each has forms, and may have persons and a number.
	AsVerb(w readback.Word) []readback.Signs
	// AsNoun is the cases in which a word is a form of its lemma in a number, or 0.
	AsNoun(w readback.Word, number readback.Signs) readback.Signs
	// AsModifier is the degrees that a word of any other class can be of its lemma. It has Ord if the word is
	// its ordinal, and Sing if its ending fits no plural.
	AsModifier(w readback.Word) readback.Signs
	// Gender is the genders that a noun's pronoun may have.
	Gender(n *tree.Node) readback.Signs
	// Knows reports whether the lexicon has a fact about a word.
	Knows(n *tree.Node, fact readback.Fact) bool
	// Governs reports whether the lexicon gives a word a preposition, before it or before its complement.
	Governs(n *tree.Node, preposition string) bool
}

// Morphology serves the SR'19 inputs. Their trees have UD's relations and
// features, which say enough for a pack's inflection and its slots.
type Morphology interface {
	Inflector

	// FineTag keeps those of a treebank word's features that agreement does not
	// give. The pos stage learns it for the deep input.
	FineTag(pos upos.Tag, feats feat.Set) string
	// Annotate gives a tagged tree the marks that Transduce would have left. It may be called twice.
	Annotate(t *tree.Tree)
	// GivenSlots is Slots for an annotated tree.
	GivenSlots(n, head *tree.Node) Slots
}

// WithTagFeatures adds to a word's features those of a fine tag that was made of UD's.
func WithTagFeatures(n *tree.Node) feat.Set {
	feats := n.Feats
	if _, own, ok := strings.Cut(n.Tag, " "); ok {
		for name, value := range feat.Set(own).All() {
			feats = feats.With(name, value)
		}
	}
	return feats
}

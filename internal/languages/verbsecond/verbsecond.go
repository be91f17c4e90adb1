// Package verbsecond is the grammar of the languages whose finite verb stands second
// and whose other verbs end the clause: the verb's place, the prefield, the verb
// cluster, extraposition, and the order and commas that follow from them.
// A language fills in Tables and implements Own.
package verbsecond

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The values of Word.VerbPosition.
const (
	Initial = "initial"
	Second  = grammar.VerbSecond
	Final   = grammar.VerbFinal
	// Undefined is that of a clause with no finite verb.
	Undefined = grammar.NoFiniteVerb
)

// The marks that this layer leaves for later steps.
const (
	// Split marks a verb whose prefix stands apart.
	Split tree.Mark = "Split"
	// Field is the field of a phrase that could stand in several.
	Field tree.Mark = "Field"
)

// The values of Field.
const (
	prefield    = "Pre"
	middleField = "Middle"
	// upperField is before the verb cluster: "dass er hat kommen müssen".
	upperField = "Upper"
)

// Correlate is the relation of "darauf" in "wartet darauf, dass".
const Correlate dep.Relation = "advmod:correlate"

// Tables holds a language's function words and lists. The examples are German.
type Tables struct {
	Engine engine.Tables
	Words
	Lists
}

// Words are the function words that the rules add or look for.
type Words struct {
	// To marks an infinitive, It fills an empty prefield, and Not negates: "zu", "es", "nicht".
	To, It, Not string
	// Please stands in the middle field with no commas, and Enough after its adjective.
	Please, Enough string
	// Than lists the links of a comparison, All the words before an article, and Other those that may follow a number.
	Than, All, Other []string
	// Until lists the links of a time's end, and Because those of a cause, which may stand before a time.
	Until, Because []string
	// Near orders in the superlative: "die nächsten drei". Longer completes a negation: "nichts mehr".
	Near, Longer string
	// Whoever opens a subject that stands first: "wer".
	Whoever string
	// BeforeNot lists the adverbs that stand next to Not: "noch".
	BeforeNot []string
	// OClock lists the links of a time of day: "um".
	OClock []string
	// HowMuch and SoMuch open the two clauses of a proportion: "je", "desto".
	HowMuch string
	SoMuch  []string
	// OriginEndings end the adjectives that stand nearest their noun: "französisch".
	OriginEndings []string
}

// Lists sorts the other words.
type Lists struct {
	// MainClauseMarkers leave the verb second: "denn".
	MainClauseMarkers wordlist.List
	// Contrasting conjunctions have a comma.
	Contrasting wordlist.List
	// Coherent verbs keep their infinitive inside the bracket: "scheinen".
	Coherent wordlist.List
	// Reports are the verbs of saying.
	Reports wordlist.List
	// Subjectless verbs never lose a subject, as they have none: "regnen".
	Subjectless wordlist.List
	// Connectives may open even a short clause, and Particles never can.
	Connectives, Particles, DegreeAdverbs, NegativeAdverbs, MannerAdverbs, Approximators wordlist.List
	// CommentAdverbs say what the speaker thinks: "leider".
	CommentAdverbs wordlist.List
	// SentenceAdjectives are those that as adverbs say no manner: "natürlich".
	SentenceAdjectives wordlist.List
	// Determiners stand in the article's place. Those whose second field is Indefinite are.
	Determiners, IndefinitePronouns wordlist.List
	Indefinite                      string
	Postpositions                   wordlist.List
	OrderingAdjectives, Colours     wordlist.List
}

// Own holds the rules that are a language's own.
type Own interface {
	engine.Language

	// Helpers lists a verb's auxiliaries, the highest first.
	Helpers(verb *tree.Node) []engine.Helper
	// Prefix is a verb's separable prefix, or "".
	Prefix(verb *tree.Node) string
	// HasPlainObject reports whether a verb's A2 is an accusative with no preposition.
	HasPlainObject(verb *tree.Node) bool
}

// Sentence implements part of engine.Language for one tree.
type Sentence struct {
	*engine.Sentence
	*Tables
	own Own
}

// NewSentence starts the work on a tree. own embeds the result.
func NewSentence(t *tree.Tree, chooser grammar.Chooser, tables *Tables, own Own) *Sentence {
	return &Sentence{engine.NewSentence(t, chooser, &tables.Engine, own), tables, own}
}

// Finish gives the tree its UD shape, in which a coordination's first member has its field.
func (s *Sentence) Finish() {
	for _, n := range s.Nodes {
		if n.Marked(Field) {
			n.Core().SetMark(Field, n.Mark(Field))
		}
	}
	s.Sentence.Finish()
}

// Closing is the relation of the "an" of "von Montag an".
const Closing dep.Relation = "fixed:closing"

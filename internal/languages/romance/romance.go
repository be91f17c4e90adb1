// Package romance is the grammar that the Romance languages share: clitics,
// agreement in gender and number, compound tenses, and the order of a phrase.
// A language fills in Tables and implements Own.
package romance

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Tables holds a language's function words and lists. The examples are French.
type Tables struct {
	Engine engine.Tables
	Words
	VerbLists
	WordLists

	// Pronouns has a row for each personal pronoun, with the columns SubjectColumn to AgreementColumn.
	Pronouns wordlist.List
	// SingularRows names the row of each person. FeminineRows and PluralRows lead from a row to another.
	SingularRows             map[feat.Value]string
	FeminineRows, PluralRows map[string]string
	// AdverbialClitics follow the others, in this order: "y", "en".
	AdverbialClitics []string
	// AfterMarker gives the word between a marker and an infinitive: "avant de".
	AfterMarker map[string]string
}

// Words are the function words that the rules add or look for.
type Words struct {
	// To, Of, For and In are the prepositions "à", "de", "pour" and "en".
	To, Of, For, In string
	// That, Whether, When and Where open finite clauses. TheFactThat does so after To and Of: "à ce que".
	That, Whether, When, Where, TheFactThat string
	// Like is the finite marker that also takes a participle: "comme prévu".
	Like string
	// Have makes the perfect, Progressive the progressive, and Make a causative.
	Have, Progressive, Make string
	// More grades an adjective, The is the definite article, and All stands before it.
	More, The, All string
	// Not stands before the clitics: "ne". Nobody is the negative word that stands where an object does.
	Not, Nobody string
	// Reflexive is the pronoun in a verb's entry, and Self its lemma: "se", "soi".
	Reflexive, Self string
	// This is the pronoun for a clause, and It the clitic subject for any thing: "cela", "ce".
	This, It string
	// Only is the adjective that stands before a count or a name: "seul".
	Only string
	// Most is plural with no noun: "la plupart sont".
	Most string
	// Which asks for one of several, and agrees: "quel".
	Which string
	// Whose is the relative pronoun that leaves its noun behind: "dont".
	Whose string
	// OrdinalEnding ends the ordinals that are no NumType Ord in a graph: "ième".
	OrdinalEnding string
}

// VerbLists says what verbs ask of their complements.
type VerbLists struct {
	// Governs and GovernsFurther give the preposition of a word's A2 and A3.
	Governs, GovernsFurther wordlist.List
	// TakesOf and TakesTo verbs put that word before an infinitive, and TakesBare verbs none.
	TakesOf, TakesTo, TakesBare wordlist.List
	// Reports take a clause, and Orders are those that take Of once they have an A3: "dire à Marie de venir".
	Reports, Orders  wordlist.List
	TakesSubjunctive wordlist.List
	// PerfectWithBe verbs have the copula for Have.
	PerfectWithBe wordlist.List
	Linking       wordlist.List
	// Dative verbs have a dative reflexive, and StressedDative verbs no dative clitic: "pense à elle".
	Dative, StressedDative wordlist.List
	// The A3 of ObjectRecipient and ObjectPredicate verbs is an object, and that of a DativeController is not.
	ObjectRecipient, ObjectPredicate, DativeController wordlist.List
}

// WordLists sorts the other words.
type WordLists struct {
	// InfinitiveMarkers take That before a finite clause, and GerundMarkers take a present participle.
	InfinitiveMarkers, GerundMarkers, SubjunctiveMarkers wordlist.List
	// RepeatedLinks stand before each conjunct, and CliticLinks are held by an adverbial clitic.
	RepeatedLinks, CliticLinks wordlist.List
	// AdverbialPronouns hold their own preposition: "y", "où".
	AdverbialPronouns wordlist.List
	// CommaMarkers may have a comma before them: "bien que".
	CommaMarkers wordlist.List
	// SentenceOpeners can stand nowhere else: "c'est pourquoi".
	SentenceOpeners wordlist.List
	// TopicMarkers name what a sentence is about, and so open it: "quant à".
	TopicMarkers wordlist.List
	// Contrasting conjunctions have a comma before a new subject.
	Contrasting   wordlist.List
	QuestionWords wordlist.List
	// Negative words stand where "pas" does.
	Negative wordlist.List
	// MedialAdverbs follow the first verb, and PlainAdverbs stand where circumstances do.
	MedialAdverbs, PlainAdverbs, DegreeAdverbs, Connectives, Quantities wordlist.List
	Determiners, PluralWords, PluralNouns, Months                       wordlist.List
	// BeforeNegation adverbs stand before "pas": "donc".
	BeforeNegation wordlist.List
	// Approximators stand between a preposition and a number: "d'environ dix".
	Approximators wordlist.List
	// Shares take the number and gender of what they are a share of: "la plupart des clients".
	Shares wordlist.List
	// IrregularDegrees have a comparative of their own.
	IrregularDegrees wordlist.List
	// OrderingAdjectives and EarlyAdjectives precede their noun, and MobileAdjectives may.
	OrderingAdjectives, EarlyAdjectives, MobileAdjectives wordlist.List
	// TimeAdjectives precede any noun but a time: "la dernière page", "la semaine dernière".
	TimeAdjectives wordlist.List
}

// Own holds the rules that are a language's own.
type Own interface {
	engine.Language

	// Gender is Masc or Fem.
	Gender(n *tree.Node) feat.Value
	IsPerson(n *tree.Node) bool
	// WordRelative gives a relative pronoun its lemma, and reports whether that holds its preposition.
	WordRelative(n *tree.Node, preposition string) (holds bool)
}

// Sentence implements most of engine.Language for one tree.
type Sentence struct {
	*engine.Sentence
	*Tables
	own   Own
	words *lexicon.Lexicon
}

// NewSentence starts the work on a tree. own embeds the result.
func NewSentence(t *tree.Tree, chooser grammar.Chooser, tables *Tables, words *lexicon.Lexicon, own Own) *Sentence {
	return &Sentence{engine.NewSentence(t, chooser, &tables.Engine, own), tables, own, words}
}

// Entry is a word's entry in the lists of verbs.
func (t *Tables) Entry(n *tree.Node) string { return grammar.EntryOf(n, t.Reflexive) }

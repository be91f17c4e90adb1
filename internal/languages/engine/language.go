// Package engine turns a deep tree into a surface tree. Voice, control, raising,
// relatives, questions, coordination, mentions, measures and agreement are written
// here once. A language fills in Tables and implements Language, which name each
// way in which languages differ.
package engine

import (
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Tables holds the differences that are words, lists of words, or a yes or no.
type Tables struct {
	// Copula is the verb of "is red".
	Copula string
	// Can and Must are the modals that say the moods Pot and Nec.
	Can, Must string
	// Agent is the preposition of "written by Anna", and NounAgent that of "a book by Anna".
	Agent, NounAgent string
	// InfinitiveMarker is the "to" of "to go", in a language where that belongs to the verb.
	InfinitiveMarker string
	// AnyPreposition lists what may say a bare AM, the default first.
	AnyPreposition []string

	// NoPassive verbs stay active whatever the graph says: "be".
	NoPassive wordlist.List
	// Impersonal verbs need no subject: "rain".
	Impersonal wordlist.List
	// Modals may be a clause's only verb: "yes, we can".
	Modals wordlist.List
	// Raising verbs take the subject of their complement: "he seems to like it".
	// RaisingInPassive verbs do so only in the passive: "sales are expected to rise".
	Raising, RaisingInPassive wordlist.List
	// TakesQuestion verbs hold a question word in their complement: "do you know what he bought?"
	TakesQuestion wordlist.List
	// TakesInfinitive verbs let it out of an infinitive all the same: "what did you decide to buy?"
	TakesInfinitive wordlist.List
	// TakesClause verbs and markers need a copula before an adjective, but not the TakesPredicate ones among them.
	TakesClause, TakesPredicate wordlist.List
	// Grading adverbs and markers stay with the predicate: "very", "than".
	Grading wordlist.List
	// FiniteMarkers open only finite clauses: "because".
	FiniteMarkers wordlist.List
	// RelativeWords are the markers that pin a relative pronoun: "that".
	RelativeWords wordlist.List
	// Extents are the nouns of time and measure, which need no preposition once they are counted.
	Extents wordlist.List
	// Alternatives are the coordinators whose members do not add up: "or".
	Alternatives wordlist.List

	// ClauseJoiners are the coordinators after which a subject is said again: "so".
	ClauseJoiners wordlist.List
	// Causatives take an infinitive whose A1 is no subject: "faire réparer par un technicien".
	Causatives wordlist.List
	// Performatives are active with no subject, which is the speaker: "thank you".
	Performatives wordlist.List
	// ModalsInflect is set if modals have infinitives: "pour pouvoir partir".
	ModalsInflect bool
	// FullNonFinite is set if a non-finite clause can have a subject and a passive of its own: "for him to go", "being seen".
	FullNonFinite bool
	// ObjectGaps is set if an active infinitive can leave its object to a word above: "easy to read".
	ObjectGaps bool
	// Stranding is set if a gap can leave its preposition behind: "a pen to write with".
	Stranding bool
	// LongMovement is set if a question word can leave a finite clause: "what do you think he bought?"
	LongMovement bool
	// NearestAgreement is set if a verb agrees with the last of its alternative subjects: "you or she is".
	NearestAgreement bool
}

// Language holds the differences that are rules.
type Language interface {
	Nouns
	Clauses
	Pronouns
	Prepositions
	Labels
}

// Nouns is what a language says of its noun phrases.
type Nouns interface {
	// Counting is how a noun takes a number.
	Counting(noun *tree.Node) Counting
	// TakesArticle reports whether a name is never said without "the".
	TakesArticle(name *tree.Node) bool
	// SaysPlural reports whether a modifier makes its noun plural: "two", "several".
	SaysPlural(modifier *tree.Node) bool
	// Measures reports whether a modifier becomes the head of its noun: "two kilos of apples".
	Measures(modifier, noun *tree.Node) bool
	// FollowsMeasure reports whether another dependent then belongs to the measure: "only two kilos of apples".
	FollowsMeasure(dependent *tree.Node) bool
	// OwnAgreement is what agrees with one word.
	OwnAgreement(n *tree.Node) Agreement
}

// Clauses is what a language says of its clauses.
type Clauses interface {
	// CopulaAfter reports whether an untensed predicate needs a copula after a marker: "in order to be ready".
	CopulaAfter(marker string, predicate *tree.Node) bool
	// CopulaUnder reports whether it needs one as a verb's complement: "hopes to be ready", but "seems ready".
	CopulaUnder(verb string) bool
	// LeavesPredicate reports whether an adverb or a circumstance belongs to the copula: "is often very red".
	LeavesPredicate(dependent, predicate *tree.Node, coordinated bool) bool
	// PromotesRecipient reports whether a passive's subject is its A3: "she was given a book".
	PromotesRecipient(verb *tree.Node) bool
	// PromotesPatient reports whether it can be its A2. It cannot in "ihm wird geholfen".
	PromotesPatient(verb *tree.Node) bool
	// Forms lists the forms that an untensed clause may have, the default first.
	Forms(verb *tree.Node, c *Clause) []string
	// ObjectKeepers lists the conjuncts that may keep an object that the verbs share; none
	// leaves it with all. gapsAfter is set if the later verbs then need no pronoun.
	ObjectKeepers(verbs []*tree.Node) (keepers []string, gapsAfter bool)
	// IsQuestionWord reports whether a word asks: "who".
	IsQuestionWord(n *tree.Node) bool
	// Moving is told that a phrase is about to move to the front with a word of it, and
	// returns what does move: "dont" leaves its noun behind, and "who" its preposition.
	Moving(word, phrase *tree.Node) *tree.Node
}

// Pronouns is what a language says of its pronouns. A row is a key of its table of them.
type Pronouns interface {
	// StatedPronoun is the row of a personal pronoun that the graph names, or "".
	StatedPronoun(n *tree.Node) string
	// PronounFor is the row for a person, number and gender.
	PronounFor(a Agreement) string
	// IsAddressee reports whether a command leaves out this subject.
	IsAddressee(subject *tree.Node) bool
	// Mention gives a full mention or a pronoun what its inflection will need.
	Mention(n *tree.Node)
	// Relativize words the mention that opens a relative clause, or makes it a gap: "the book I read".
	Relativize(n, verb *tree.Node)
}

// Prepositions gives the word that says each role where the graph pins none. Each may be "" or Nothing.
type Prepositions interface {
	// TakesPreposition reports whether a phrase can have one at all: "there" cannot.
	TakesPreposition(n *tree.Node) bool
	ObjectLink(p Phrase) string
	RecipientLink(p Phrase) string
	OwnerLink(p Phrase) string
	MeasureLink(p Phrase) string
	TimeLink(p Phrase) string
	// PlaceLink serves LOC and DIR.
	PlaceLink(p Phrase) string
}

// Labels finishes a dependent that has its usual relation. It may change that.
type Labels interface {
	// LinkClause adds the words that open a clause: "that", "in order to".
	LinkClause(n *tree.Node, c *Clause)
	// LinkPhrase adds a phrase's preposition, which may be "", and gives it its case.
	LinkPhrase(n *tree.Node, preposition string)
}

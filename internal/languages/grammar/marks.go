package grammar

import "utter/internal/languages/tree"

// The marks that every language's operations leave for later stages.
const (
	// Member numbers the later conjuncts of a head from 2.
	Member tree.Mark = "Member"
	// Shared marks a dependent of a first conjunct that belongs to them all.
	Shared tree.Mark = "Shared"
	// EncloseOwn marks a first conjunct whose quotes or brackets leave the others out.
	EncloseOwn tree.Mark = "EncloseOwn"
	// Fronted marks a question word or relative pronoun, with its phrase.
	Fronted tree.Mark = "Fronted"
	// Inflection is a verb's tense or non-finite form.
	Inflection tree.Mark = "Infl"
	// Agreement is the column of a word's paradigm: "3Sing" on a verb, "FemPlur" on an adjective.
	Agreement tree.Mark = "Agr"
	// PronounRow names a row of the language's table of pronouns.
	PronounRow tree.Mark = "Pron"
	// HelperPlace numbers the words of a verb group.
	HelperPlace tree.Mark = "Aux"
	// RelativeWord is the relative pronoun that a marker pins.
	RelativeWord tree.Mark = "RelWord"
	// Setting sums up a node's surroundings, for the time of one decision.
	Setting tree.Mark = "Setting"
)

package german

import (
	"embed"

	"utter/internal/languages/wordlist"
)

//go:embed data/*.txt
var dataFiles embed.FS

var lists = wordlist.Bind[wordLists](dataFiles)

// wordLists are explained in their files.
type wordLists struct {
	// data/forms.txt
	Pronouns, Possessives, DeclinedPronouns, PlainPronouns, TakesWas, Endings, Determiners, Quantifiers           wordlist.List
	PluralWords, Invariable, AdjectiveStems, GradedAlready, Degrees, Numbers, Ordinals, CoreVerbs, IrregularForms wordlist.List
	Circumpositions, SwissWords                                                                                   wordlist.List
	Contractions, LooseContractions, AfterEin, Fused, Prepositions, Postpositions, MakesAdverb, Tags              wordlist.List

	// data/nouns.txt
	Genders, Plurals, PluralNouns, FalseParts, NounSuffixes, Units, Symbols, Measures, Places, Times, Months wordlist.List
	Feasts, PartsOfTime                                                                                      wordlist.List
	Magnitudes, OldDatives, OtherPlurals, BareTimeWords, Persons, FirstNames                                 wordlist.List

	// data/verbs.txt
	Modals, Auxiliaries, Weather, Impersonal, Linking, BareInfinitive, Coherent, TakesClause, Reports, Dative         wordlist.List
	DativeReflexive, Genitive, AccusativeRecipient, Separable, Inseparable, Motion, Placing, Sending                  wordlist.List
	StrongWithNoun, Achievements                                                                                      wordlist.List
	ChangesOfState, Classifying, DativeOfPersons, NeedsCorrelate, Governs, GovernsFurther, FurtherPersons, TwoWayUses wordlist.List

	// data/words.txt
	FiniteMarkers, InfinitiveMarkers, MainClauseMarkers, Contrasting, QuestionWords, NegativeAdverbs                          wordlist.List
	DegreeAdverbs, Particles, Approximators, Connectives, MannerAdverbs, Adverbs, AdjectivesToo, AdverbRoles                  wordlist.List
	Preconjunctions, Interjections, AdjectivesInN, OrderingAdjectives, Colours, CommentAdverbs, AttributeStems, PhraseAdverbs wordlist.List
}

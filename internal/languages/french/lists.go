package french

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
	Pronouns, TreebankPronouns, Owners, PlainPronouns, AdverbialPronouns, Inflected, Determiners, PluralWords wordlist.List
	Elided, BeforeVowel, Contractions, Aspirate, Degrees, Numbers, Invariable, Plurals, PluralEndings         wordlist.List
	FeminineEndings, GenderEndings, SoftStems, Endings, CoreVerbs                                             wordlist.List

	// data/nouns.txt
	Magnitudes, Shares, Feminines, Periods                                                                  wordlist.List
	Genders, PluralNouns, Symbols, Measures, MassNouns, Portions, Places, Times, Months, Countries, Persons wordlist.List
	FirstNames                                                                                              wordlist.List

	// data/verbs.txt
	TakesÊtre, Impersonal, NoPassive, Linking, TakesClause, BareInfinitive, TakesDe, TakesÀ, TakesSubjunctive wordlist.List
	Motion, Placing, Dative, StressedÀ, ObjectRecipient, DativeController, TakesPredicate, ObjectPredicate    wordlist.List
	Presentatives, Governs, GovernsFurther, TakesQuestion                                                     wordlist.List

	// data/words.txt
	FiniteMarkers, InfinitiveMarkers, SubjunctiveMarkers, QuestionWords, Negators, NegativeWords, Restrictive       wordlist.List
	Quantities, DegreeAdverbs, MedialAdverbs, Connectives, Adverbs, AdverbRoles, Interjections                      wordlist.List
	CommaMarkers                                                                                                    wordlist.List
	Approximators, PhraseOpeners, OrderingAdjectives, EarlyAdjectives, MobileAdjectives, BeforePas, Preconjunctions wordlist.List
}

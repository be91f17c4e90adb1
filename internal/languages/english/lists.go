package english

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
	Verbs, AgentlessParticiples, VerbPrefixes, RegularVerbs, Doubling, Plurals, PluralEndings, PluralOnly  wordlist.List
	Degrees, TakesEr, TakesMore, VowelSound, ConsonantSound, SpokenAcronyms, Ordinals, Pronouns, Citations wordlist.List
	IrregularWithPlace                                                                                     wordlist.List
	Modals, NegativeStems, Clitics, OtherForms, SamePlural, RunOn                                          wordlist.List

	// data/nouns.txt
	Mass, Measures, TransparentMeasures, OfNouns, Times, Months, BareTimes, TimePointers, Places, Streets, Male wordlist.List
	MaleNames, Female, FemaleNames, People, Animals, Organizations, Directions, Extents                         wordlist.List

	// data/regions.txt
	CommonwealthWords, BritishWords, WordPrefixes, BritishNouns, BritishVerbs, AmericanWords wordlist.List
	BritishForms, BritishH, AlwaysIze, AlwaysIse, SingleL, FixedPhrases                      wordlist.List

	// data/verbs.txt
	Governs, PlainObjectAsVerb, PlainObjectIfPerson, GovernsFurther, DoubleObject, BareRecipient, RecipientWithTo wordlist.List
	ObjectPredicate, Linking, Raising, RaisingInPassive, TakesInfinitive, TakesGerund, TakesBareInfinitive        wordlist.List
	TakesThat, TakesQuestion, Motion, Placing, Weather, Particles, FiniteMarkers, EitherMarkers                   wordlist.List
	ParticipleMarkers, Postpositions, Prepositions, RecipientAsObject                                             wordlist.List

	// data/words.txt
	Determiners, Predeterminers, Partitives, PluralQuantifiers, KeepsIndefinite, Quantifiers, Numbers            wordlist.List
	IndefinitePronouns, QuestionWords, NegativeAdverbs, Conjunctions, Interjections, MedialAdverbs, FinalAdverbs wordlist.List
	ClauseAdverbs, DegreeAdverbs, FocusAdverbs, BarePlaces, AdjectivesOrdinal, AdjectivesOpinion, AdjectivesSize wordlist.List
	AdjectivesQuality, AdjectivesAge, AdjectivesShape, AdjectivesColour, AdjectivesMaterial                      wordlist.List
	Enumerators, FlatAdverbs                                                                                     wordlist.List
	AdjectivesInThePresent, PredicateAdjectives, Completeness, Durations, Connectives, CommaMarkers              wordlist.List
}

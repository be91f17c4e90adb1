package french

import (
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/romance"
	"utter/internal/languages/wordlist"
)

var tables = &romance.Tables{
	Engine: engine.Tables{
		Copula: "être", Can: "pouvoir", Must: "devoir", Agent: "par", NounAgent: "de",
		AnyPreposition: strings.Fields("avec pour à de en par dans sur comme sans après entre contre none"),

		NoPassive: wordlist.Union(lists.NoPassive, lists.Impersonal, lists.Presentatives), Impersonal: lists.Impersonal,
		TakesClause:    wordlist.Union(lists.TakesClause, lists.TakesDe, lists.InfinitiveMarkers, lists.FiniteMarkers),
		TakesPredicate: lists.TakesPredicate, Grading: wordlist.Union(lists.DegreeAdverbs, wordlist.Of("que", "de", "à")),
		FiniteMarkers: lists.FiniteMarkers, Alternatives: wordlist.Of("ou"),

		TakesQuestion: lists.TakesQuestion, TakesInfinitive: lists.TakesDe, RelativeWords: wordlist.Of("lequel", "dont", "où"),
		Extents: wordlist.Union(lists.Times, lists.Periods, lists.Symbols), Causatives: wordlist.Of("faire"),
		ClauseJoiners: wordlist.Of("car", "or"),
		ModalsInflect: true, LongMovement: true,
	},
	Words: romance.Words{
		To: "à", Of: "de", For: "pour", In: "en",
		That: "que", Whether: "si", When: "quand", Where: "où", TheFactThat: "ce que", Which: "quel", Like: "comme",
		Have: "avoir", Progressive: "être en train de", Make: "faire",
		More: "plus", The: "le", All: "tout", Not: "ne", Nobody: "personne",
		Reflexive: "se", Self: "soi", This: "cela", It: "ce", Whose: "dont", Most: "plupart", Only: "seul", OrdinalEnding: "ième",
	},
	VerbLists: romance.VerbLists{
		Governs: lists.Governs, GovernsFurther: lists.GovernsFurther,
		TakesOf: lists.TakesDe, TakesTo: lists.TakesÀ, TakesBare: wordlist.Union(lists.TakesClause, lists.BareInfinitive, lists.Motion),
		Reports: lists.TakesClause, Orders: wordlist.Of("dire"), TakesSubjunctive: lists.TakesSubjunctive,
		PerfectWithBe: lists.TakesÊtre, Linking: lists.Linking, Dative: lists.Dative, StressedDative: lists.StressedÀ,
		ObjectRecipient: lists.ObjectRecipient, ObjectPredicate: lists.ObjectPredicate, DativeController: lists.DativeController,
	},
	WordLists: romance.WordLists{
		InfinitiveMarkers: lists.InfinitiveMarkers, GerundMarkers: wordlist.Of("en", "tout en"),
		SubjunctiveMarkers: lists.SubjunctiveMarkers,
		RepeatedLinks:      wordlist.Of("à", "de", "en", "que"), CliticLinks: wordlist.Of("à", "de", "dans"),
		SentenceOpeners: wordlist.Of("c'est pourquoi", "c' est pourquoi", "puis", "or"),
		CommaMarkers:    lists.CommaMarkers,
		TopicMarkers:    wordlist.Of("quant à", "quant au", "quant aux", "en ce qui concerne", "pour ce qui est de", "s'agissant de"),
		Contrasting:     wordlist.Of("mais", "car", "donc"), QuestionWords: lists.QuestionWords, AdverbialPronouns: lists.AdverbialPronouns,
		Negative:      wordlist.Union(lists.Negators, lists.NegativeWords),
		MedialAdverbs: wordlist.Union(lists.MedialAdverbs, lists.Quantities, lists.DegreeAdverbs, wordlist.Of("que")),
		PlainAdverbs:  lists.Adverbs, DegreeAdverbs: lists.DegreeAdverbs, Connectives: lists.Connectives, Quantities: lists.Quantities,
		Determiners: lists.Determiners, PluralWords: lists.PluralWords, PluralNouns: lists.PluralNouns, Months: lists.Months,
		BeforeNegation: lists.BeforePas, Shares: wordlist.Union(lists.Shares, lists.Magnitudes), Approximators: lists.Approximators,
		IrregularDegrees: lists.Degrees, OrderingAdjectives: lists.OrderingAdjectives, EarlyAdjectives: lists.EarlyAdjectives,
		MobileAdjectives: lists.MobileAdjectives, TimeAdjectives: wordlist.Of("dernier", "prochain"),
	},

	Pronouns:         lists.Pronouns,
	SingularRows:     map[feat.Value]string{feat.First: "je", feat.Second: "tu", feat.Third: "il"},
	FeminineRows:     map[string]string{"il": "elle", "ils": "elles"},
	PluralRows:       map[string]string{"je": "nous", "tu": "vous", "il": "ils", "elle": "elles"},
	AdverbialClitics: []string{"y", "en"},
	AfterMarker:      map[string]string{"avant": "de", "afin": "de"},
}

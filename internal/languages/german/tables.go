package german

import (
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
	"utter/internal/languages/wordlist"
)

var tables = &verbsecond.Tables{
	Engine: engine.Tables{
		Copula: "sein", Can: "können", Must: "müssen", Agent: "von", NounAgent: "von", InfinitiveMarker: "zu",
		RelativeWords: wordlist.Of("der", "welcher", "was", "wo"), Extents: wordlist.Union(lists.Times, lists.Units),
		AnyPreposition: strings.Fields("mit für in zu von auf an bei nach als aus über durch um unter vor gegen none"),
		NoPassive:      wordlist.Union(wordlist.Of("sein"), lists.Weather, lists.Modals, lists.Impersonal),
		TakesClause:    wordlist.Union(lists.TakesClause, lists.InfinitiveMarkers, lists.FiniteMarkers),
		Grading:        wordlist.Union(lists.DegreeAdverbs, wordlist.Of("als", "wie")),
		FiniteMarkers:  lists.FiniteMarkers,
		Alternatives:   wordlist.Of("oder", "noch", "sondern", "aber", "bzw.", "bzw", "beziehungsweise", "/"),
		Causatives:     wordlist.Of("lassen"),
		ClauseJoiners:  lists.MainClauseMarkers,
		ModalsInflect:  true, NearestAgreement: true,
	},
	Words: verbsecond.Words{
		To: "zu", It: "es", Not: "nicht", Please: "bitte", Enough: "genug",
		Than: []string{"als", "wie"}, All: []string{"alle", "all"}, Other: []string{"andere", "anderer", "ander"},
		Until: []string{"bis", "bis zu"}, Because: []string{"wegen", "aufgrund", "trotz", "laut", "infolge", "dank"},
		BeforeNot: []string{"noch", "immer noch", "gar", "überhaupt"},
		Whoever:   "wer", OClock: []string{"um", "zwischen", "gegen"}, Near: "nah", Longer: "mehr", HowMuch: "je",
		SoMuch:        []string{"desto", "umso"},
		OriginEndings: []string{"isch", "deutsch"},
	},
	Lists: verbsecond.Lists{
		MainClauseMarkers: lists.MainClauseMarkers, Contrasting: lists.Contrasting, Coherent: lists.Coherent,
		Reports: lists.Reports, Subjectless: wordlist.Union(lists.Weather, lists.Impersonal),
		Connectives: lists.Connectives, Particles: lists.Particles, DegreeAdverbs: lists.DegreeAdverbs,
		NegativeAdverbs: lists.NegativeAdverbs, CommentAdverbs: lists.CommentAdverbs,
		MannerAdverbs: lists.MannerAdverbs, Approximators: lists.Approximators,
		SentenceAdjectives: wordlist.Union(lists.AdjectivesToo, lists.CommentAdverbs),
		Determiners:        lists.Determiners, IndefinitePronouns: lists.PlainPronouns, Indefinite: "ein",
		Postpositions: lists.Postpositions, OrderingAdjectives: lists.OrderingAdjectives, Colours: lists.Colours,
	},
}

// verbEntry is a word's entry in the lists of verbs.
func verbEntry(n *tree.Node) string { return grammar.EntryOf(n, "sich") }

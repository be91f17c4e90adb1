// Package english is the English language pack.
package english

import (
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// New makes the language over a model's lexicon.
func New(words *lexicon.Lexicon) grammar.Language {
	g := &generator{words}
	return grammar.Language{Words: words, Generator: g, Reader: reader{generator: g}, Checker: newChecker(g)}
}

// generator implements grammar.Generator.
type generator struct{ words *lexicon.Lexicon }

var tables = &engine.Tables{
	Copula: "be", Can: "can", Must: "must", Agent: "by", NounAgent: "by", InfinitiveMarker: "to",
	RelativeWords: wordlist.Of("that", "which", "who"), Extents: wordlist.Union(lists.Times, lists.Measures, lists.Extents),
	AnyPreposition: strings.Fields("with for in to from of on by at as about like after into none"),

	NoPassive: wordlist.Of("be"), Impersonal: lists.Weather, Modals: lists.Modals,
	Raising: lists.Raising, RaisingInPassive: lists.RaisingInPassive,
	TakesQuestion: lists.TakesQuestion, TakesInfinitive: lists.TakesInfinitive,
	FiniteMarkers: lists.FiniteMarkers, Alternatives: wordlist.Of("or", "nor", "but"),

	ClauseJoiners: wordlist.Of("so", "for"), Performatives: wordlist.Of("thank"),
	FullNonFinite: true, ObjectGaps: true, Stranding: true, LongMovement: true, NearestAgreement: true,
}

// inverted is the VerbPosition of a verb before its subject.
const inverted = "initial"

// sentence implements engine.Language for one tree.
type sentence struct {
	*engine.Sentence
	*generator
}

// Transduce implements grammar.Transducer.
func (g *generator) Transduce(t *tree.Tree, chooser grammar.Chooser) {
	s := &sentence{generator: g}
	s.Sentence = engine.NewSentence(t, chooser, tables, s)
	s.Shape()
	s.Run(splitComparison, frontProportion)
	s.Plan()
	s.Run(s.addDeterminers, s.labelAndCase, s.Front, s.buildVerbGroup, s.extraposeFromSubject)
	s.Finish()
}

// addTagged puts a function word under a head.
func (s *sentence) addTagged(head *tree.Node, lemma string, pos upos.Tag, tag string, rel dep.Relation) *tree.Node {
	n := s.AddFunctionWord(head, lemma, pos, rel)
	n.Tag = tag
	return n
}

func (s *sentence) addNot(head *tree.Node) { s.addTagged(head, "not", upos.Part, "RB", dep.Advmod) }

// addStranded leaves a preposition with no noun: "a pen to write with".
func (s *sentence) addStranded(head *tree.Node, preposition string) {
	if preposition != "" {
		s.addTagged(head, preposition, upos.Adp, "IN", dep.Obl)
	}
}

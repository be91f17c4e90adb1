// Package german is the German language pack.
package german

import (
	"embed"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Pack implements grammar.Pack and its optional interfaces.
type Pack struct{ words *lexicon.Lexicon }

// New makes the pack over a model's lexicon.
func New(words *lexicon.Lexicon) *Pack { return &Pack{words} }

//go:embed data/*.txt
var dataFiles embed.FS

var (
	lists     = wordlist.Load(dataFiles)
	in, field = lists.In, lists.Field
)

// The marks that this pack leaves in Feats for its later steps.
const (
	// inflection is a verb's tense or non-finite form.
	inflection = "Infl"
	// agreement is "1Sing" to "3Plur" on a verb, and a gender or "Plur" on the words of a noun phrase.
	agreement = "Agr"
	// declension is the class of an adjective's endings.
	declension = "Decl"
	// person names a row of the table of pronouns.
	person = "Pron"
	// split marks a verb whose prefix stands apart.
	split = "Split"
	// clusterPlace counts an auxiliary's distance from its main verb.
	clusterPlace = "Aux"
	// topology is the field of a phrase that could stand in several.
	topology = "Field"
)

// The values of Word.Case.
const (
	nominative = "Nom"
	accusative = "Acc"
	dative     = "Dat"
	genitive   = "Gen"
)

// The values of Word.VerbPosition.
const (
	initial   = "initial"
	second    = "second"
	final     = "final"
	undefined = "undefined"
)

// The values of agreement in a noun phrase.
const (
	masculine = "Masc"
	feminine  = "Fem"
	neuter    = "Neut"
	plural    = "Plur"
)

// The values of topology.
const (
	prefield    = "Pre"
	middleField = "Middle"
	// upperField is before the verb cluster: "dass er hat kommen müssen".
	upperField = "Upper"
)

type sentence struct {
	*Pack
	*grammar.Sentence
}

var copula = grammar.Copula{
	Lemma:       "sein",
	TakesClause: func(word string) bool { return in(word, "takes-clause", "infinitive-markers", "finite-markers") },
	Grades:      func(word string) bool { return in(word, "degree-adverbs") || word == "als" || word == "wie" },
}

// Transduce implements grammar.Pack.
func (p *Pack) Transduce(t *tree.Tree, chooser grammar.Chooser) {
	s := &sentence{p, grammar.NewSentence(t, chooser)}
	s.Run(func(n *tree.Node) { s.AddCopula(n, copula) }, settleNumber, s.ReverseMeasure, s.planClause, s.aggregateObjects,
		s.resolveMention, s.negate, s.label, s.decline, s.front, s.buildVerbGroup, s.aggregateHelpers, s.fillPrefield, s.extrapose)
	for _, n := range t.Nodes {
		n.Tag = tag(n)
		// A coordination's first member is about to take its place.
		if n.Has(topology) {
			n.Core().Set(topology, n.Feat(topology))
		}
	}
	grammar.FlattenCoordinations(t)
	t.Root.Rel = "root"
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// modifier is the first word that describes n and is in one of the lists.
func modifier(n *tree.Node, names ...string) *tree.Node {
	return grammar.Modifier(n, func(child *tree.Node) bool { return in(grammar.Word(child), names...) })
}

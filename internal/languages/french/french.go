// Package french is the French language pack.
package french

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
	// agreement is "1Sing" to "3Plur" on a finite verb, and else "MascSing" to "FemPlur".
	agreement = "Agr"
	// person names a row of the table of pronouns.
	person = "Pron"
	// groupPlace numbers the words of a verb group, from 1.
	groupPlace = "Aux"
	// inverted marks a pronoun that follows its verb, with a hyphen.
	inverted = "Inverted"
)

// The values of Word.Case on a clitic. A stressed pronoun has none.
const (
	nominative = "Nom"
	accusative = "Acc"
	dative     = "Dat"
)

const (
	masculine = "Masc"
	feminine  = "Fem"
	singular  = "Sing"
	plural    = "Plur"
)

type sentence struct {
	*Pack
	*grammar.Sentence
}

var copula = grammar.Copula{
	Lemma: "être",
	TakesClause: func(word string) bool {
		return in(word, "takes-clause", "takes-de", "infinitive-markers", "finite-markers") && !in(word, "takes-predicate")
	},
	Grades: func(word string) bool {
		return in(word, "degree-adverbs") || word == "que" || word == "de" || word == "à"
	},
}

// Transduce implements grammar.Pack.
func (p *Pack) Transduce(t *tree.Tree, chooser grammar.Chooser) {
	s := &sentence{p, grammar.NewSentence(t, chooser)}
	s.Run(func(n *tree.Node) { s.AddCopula(n, copula) }, settleNumber, s.ReverseMeasure, s.planClause, s.aggregateObjects,
		s.resolveMention, s.label, s.determine, s.agree, s.negate, s.front, s.buildVerbGroup, s.aggregateHelpers)
	for _, n := range t.Nodes {
		n.Tag = tag(n)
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

// verbName is the entry of a word in the lists, with "se" if it is a reflexive verb.
func verbName(n *tree.Node) string { return pick(n.Has("Reflex"), "se ", "") + grammar.Word(n) }

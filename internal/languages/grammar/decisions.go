package grammar

import (
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
)

// Decision names a learned choice in the ssynt stage.
type Decision string

// The three types of transducer rule, then the choices that operations leave open.
const (
	Relabel Decision = "relabel"
	Between Decision = "between"
	Leaf    Decision = "leaf"

	Preposition     Decision = "preposition"
	Complementizer  Decision = "complementizer"
	VerbForm        Decision = "verb form"
	RelativePronoun Decision = "relative pronoun"
	Extraposition   Decision = "extraposition"
	Aggregation     Decision = "aggregation"
	Case            Decision = "case"
	VerbPosition    Decision = "verb position"
	// Prefield asks whether a phrase opens a verb-second clause.
	Prefield Decision = "prefield"
)

// Nothing is the option of adding no word, and the marker that pins it.
const Nothing = "none"

// The answers to VerbForm.
const (
	Finite = "finite"
	// Infinitive has a marker such as "to", and Bare has none.
	Infinitive = "infinitive"
	Bare       = "bare"
	// Gerund is the present participle, and Participle a passive with no auxiliary: "the letter sent on Monday".
	Gerund     = "gerund"
	Participle = "participle"
)

// The answers to Extraposition.
const (
	Stay = "stay"
	Move = "move"
)

// The answers to Aggregation: the conjunct that keeps what all of them share.
const (
	First  = "first"
	Middle = "middle"
	Last   = "last"
)

// Chooser makes the learned choices: a model when decoding, and the treebank in
// training. Both therefore see the same trees.
type Chooser interface {
	// Choose picks one of the options for a node. The first is the default.
	Choose(decision Decision, n *tree.Node, options ...string) string
}

// VerbPositionAbove is the verb position of the clause that a node is a part of.
func VerbPositionAbove(n *tree.Node) string {
	const farthest = 8
	for steps := 0; n.Parent != nil && steps < farthest; steps++ {
		if n = n.Parent; n.VerbPosition != "" {
			return n.VerbPosition
		}
	}
	return ""
}

// FormValues has the value of the grammeme VerbForm for each answer to the decision.
var FormValues = map[string]feat.Value{Infinitive: feat.Inf, Bare: feat.Inf, Gerund: feat.Ger, Participle: feat.Part}

// Package german is the German language pack. It stands on the verb-second layer.
package german

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/verbsecond"
)

// New makes the language over a model's lexicon.
func New(words *lexicon.Lexicon) grammar.Language {
	g := &generator{tables, words}
	return grammar.Language{Words: words, Generator: g, Reader: reader{words: words}, Checker: newChecker(g), Morphology: morphology{g}}
}

// generator implements grammar.Generator.
type generator struct {
	*verbsecond.Tables
	words *lexicon.Lexicon
}

// sentence implements verbsecond.Own for one tree.
type sentence struct {
	*verbsecond.Sentence
	pack *generator
}

// Transduce implements grammar.Transducer.
func (g *generator) Transduce(t *tree.Tree, chooser grammar.Chooser) {
	s := &sentence{pack: g}
	s.Sentence = verbsecond.NewSentence(t, chooser, tables, s)
	s.Shape()
	s.Run(s.Present, engine.MakeReflexive(g.words))
	s.Plan(s.PlaceVerb)
	s.assignCase(t.Root, "")
	s.Run(s.addNichtOrKein, s.Label, s.decline, s.Front, s.conjugateGroup, s.ShareHelpers, s.FillPrefield, s.LeaveBracket)
	for _, n := range t.Nodes {
		n.Tag = stts(n)
	}
	s.Finish()
}

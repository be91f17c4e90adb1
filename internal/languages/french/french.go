// Package french is the French language pack. It stands on the Romance layer.
package french

import (
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
)

// New makes the language over a model's lexicon.
func New(words *lexicon.Lexicon) grammar.Language {
	g := &generator{tables, words}
	return grammar.Language{Words: words, Generator: g, Reader: reader{words: words}, Checker: newChecker(g), Morphology: morphology{g}}
}

// generator implements grammar.Generator.
type generator struct {
	*romance.Tables
	words *lexicon.Lexicon
}

// sentence implements romance.Own for one tree.
type sentence struct {
	*romance.Sentence
	pack *generator
}

// Transduce implements grammar.Transducer.
func (g *generator) Transduce(t *tree.Tree, chooser grammar.Chooser) {
	s := &sentence{pack: g}
	s.Sentence = romance.NewSentence(t, chooser, tables, g.words, s)
	s.Shape()
	s.Run(s.AskWhich, engine.MakeReflexive(g.words))
	s.Plan()
	s.Run(s.doubleNi, s.Label, s.determine, s.Agree, s.addNePas, s.Front, s.BuildVerbGroup, s.placeSubject, s.ShareHelpers)
	for _, n := range t.Nodes {
		n.Tag = placeTag(n)
	}
	s.Finish()
}

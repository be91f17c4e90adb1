package inflect

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// Sentence sets the forms of words that stand in order. scripts may be nil if the language has a pack.
func Sentence(language grammar.Language, scripts *Model, words []*tree.Node) {
	for i, n := range words {
		before, after := tree.Neighbours(words, i)
		form, known := word(language, scripts, n, before, after)
		n.Form, n.Guessed = form, !known
	}
	switch {
	case language.HasPack():
		language.Generator.Sandhi(words)
	case language.Morphology != nil:
		language.Morphology.Sandhi(words)
	default:
		scripts.fuse(words)
	}
}

// Alone is the form that a word is likely to have, before its neighbours are known.
func Alone(language grammar.Language, scripts *Model, n *tree.Node) string {
	form, _ := word(language, scripts, n, nil, nil)
	return form
}

func word(language grammar.Language, scripts *Model, n, before, after *tree.Node) (form string, known bool) {
	switch {
	case n.Literal():
		return n.Lemma, true
	case language.HasPack():
		return language.Generator.Inflect(n)
	case language.Morphology != nil:
		return scripts.formByRule(language, n, before, after)
	}
	return scripts.form(language.Words, n, before, after)
}

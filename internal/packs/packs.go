// Package packs finds the pack of a language.
package packs

import (
	"utter/internal/english"
	"utter/internal/grammar"
	"utter/internal/lexicon"
)

// Language joins a lexicon with its language's pack, if there is one.
func Language(code string, words *lexicon.Lexicon) grammar.Language {
	language := grammar.Language{Words: words}
	if code == "en" {
		language.Pack = english.New(words)
	}
	return language
}

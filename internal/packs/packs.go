// Package packs finds the pack of a language.
package packs

import (
	"utter/internal/english"
	"utter/internal/french"
	"utter/internal/german"
	"utter/internal/grammar"
	"utter/internal/lexicon"
)

// Language joins a lexicon with its language's pack, if there is one.
func Language(code string, words *lexicon.Lexicon) grammar.Language {
	language := grammar.Language{Words: words}
	switch code {
	case "en":
		language.Pack = english.New(words)
	case "fr":
		language.Pack = french.New(words)
	case "de":
		language.Pack = german.New(words)
	}
	language.Morphology, _ = language.Pack.(grammar.Morphology)
	return language
}

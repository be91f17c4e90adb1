// Package packs finds the pack of a language.
package packs

import (
	"utter/internal/languages/english"
	"utter/internal/languages/french"
	"utter/internal/languages/german"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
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

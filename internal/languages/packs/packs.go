// Package packs finds the pack of a language.
package packs

import (
	"utter/internal/languages/english"
	"utter/internal/languages/french"
	"utter/internal/languages/german"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
)

var packs = map[string]func(*lexicon.Lexicon) grammar.Language{"en": english.New, "de": german.New, "fr": french.New}

// Language joins a lexicon with its language's pack, if there is one.
func Language(code string, words *lexicon.Lexicon) grammar.Language {
	if pack := packs[code]; pack != nil {
		return pack(words)
	}
	return grammar.Language{Words: words}
}

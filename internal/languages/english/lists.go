package english

import (
	"embed"

	"utter/internal/languages/wordlist"
)

//go:embed data/*.txt
var dataFiles embed.FS

var lists = wordlist.Load(dataFiles)

// in reports whether a word is in any of the named lists.
func in(word string, names ...string) bool { return lists.In(word, names...) }

// field is the i-th field after a word in a list, or "".
func field(name, word string, i int) string { return lists.Field(name, word, i) }

func firstWord(text string) string { return wordlist.FirstWord(text) }

func lastWord(text string) string { return wordlist.LastWord(text) }

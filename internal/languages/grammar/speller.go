package grammar

import "utter/internal/languages/tree"

// Spelling is the way a region writes its language's words.
type Spelling uint8

// The stages know one spelling of a language: American English, and German with ß.
const (
	// AsWritten leaves each lemma as its author typed it.
	AsWritten Spelling = iota
	American
	British
	Canadian
	Swiss
)

// Speller is a Generator whose language is spelled by region. It is given no literal and no name.
type Speller interface {
	// Standard turns a lemma or a marker, as any region may type it, into the spelling that the stages know.
	Standard(lemma string) string
	// Regional gives the lemma and the form of a finished word in a region's spelling. The next word may be nil.
	Regional(n, next *tree.Node, spelling Spelling) (lemma, form string)
}

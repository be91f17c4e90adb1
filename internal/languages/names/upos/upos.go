// Package upos names the word classes of Universal Dependencies.
package upos

// Tag is a universal part-of-speech tag.
type Tag string

// The seventeen tags.
const (
	Adj   Tag = "ADJ"
	Adp   Tag = "ADP"
	Adv   Tag = "ADV"
	Aux   Tag = "AUX"
	Cconj Tag = "CCONJ"
	Det   Tag = "DET"
	Intj  Tag = "INTJ"
	Noun  Tag = "NOUN"
	Num   Tag = "NUM"
	Part  Tag = "PART"
	Pron  Tag = "PRON"
	Propn Tag = "PROPN"
	Punct Tag = "PUNCT"
	Sconj Tag = "SCONJ"
	Sym   Tag = "SYM"
	Verb  Tag = "VERB"
	X     Tag = "X"
)

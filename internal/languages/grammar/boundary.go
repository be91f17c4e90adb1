package grammar

import (
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
)

// Quotes is how a language sets a quotation.
type Quotes struct {
	Opening, Closing string
	// InnerOpening and InnerClosing are the second pair, for Enclose Single.
	InnerOpening, InnerClosing string
	// CommaOutside is set if a comma follows the closing mark: „Ja“, sagte er.
	CommaOutside bool
}

// Quotes is how the language sets a quotation. With no pack, that is in straight quotes.
func (l Language) Quotes() Quotes {
	if l.HasPack() {
		return l.Generator.Quotes()
	}
	return Quotes{Opening: `"`, Closing: `"`, InnerOpening: "'", InnerClosing: "'"}
}

// The sets of marks that most gaps allow. The first is the default.
var (
	NoMark      = []string{""}
	Comma       = []string{","}
	Colon       = []string{":"}
	MaybeComma  = []string{"", ","}
	MaybeHyphen = []string{"", "-"}
	SomeMark    = []string{",", ":", ";", "-"}
	AnyMark     = []string{"", ",", ":", "-", ";"}
)

// Boundary is the gap between two neighbouring words.
type Boundary struct {
	// Head is the lowest word above both sides. Left and Right are the two of its
	// dependents that meet here; either may be Head itself.
	Head, Left, Right *tree.Node
	// Closing and Opening are the phrases that end and start here, innermost first.
	Closing, Opening []*tree.Node
}

// Dependents are Left and Right, with nil for the head itself.
func (b Boundary) Dependents() (left, right *tree.Node) {
	switch b.Head {
	case b.Left:
		return nil, b.Right
	case b.Right:
		return b.Left, nil
	}
	return b.Left, b.Right
}

// OpensBracket reports whether a bracket opens here. That of a later conjunct follows its conjunction.
func (b Boundary) OpensBracket() bool {
	return IsFootnote(b.Right) || b.Right.Feat(feat.Enclose) == feat.Paren && !b.Right.Marked(Member)
}

package german

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Quotes implements grammar.Punctuator.
func (*generator) Quotes() grammar.Quotes {
	return grammar.Quotes{Opening: "„", Closing: "“", InnerOpening: "‚", InnerClosing: "‘", CommaOutside: true}
}

// Joins implements grammar.Punctuator.
func (*generator) Joins(_, _ *tree.Node) bool { return false }

// Typeset implements grammar.Punctuator: „ opens a quotation and “ closes it.
func (*generator) Typeset(words []*tree.Node) {
	for i, n := range words {
		before, after := tree.Neighbours(words, i)
		switch {
		case n.Literal():
		case n.Form == "„" || n.Form == "``":
			n.NoSpaceAfter = after != nil
		case (n.Form == "“" || n.Form == "''") && before != nil:
			before.NoSpaceAfter = true
			n.NoSpaceAfter = after.IsA(upos.Punct) && len(after.Form) == 1 && strings.ContainsAny(after.Form, ",.;:?!)")
		case n.Form == "%" && before != nil:
			before.NoSpaceAfter = false
		}
	}
}

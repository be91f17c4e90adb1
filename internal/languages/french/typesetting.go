package french

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Joins implements grammar.Punctuator.
func (*generator) Joins(left, right *tree.Node) bool {
	isElided := !left.Literal() && left.POS != upos.Punct && strings.HasSuffix(left.Form, "'")
	isEnclitic := !right.Literal() && len(right.Form) > 1 && right.Form[0] == '-' && right.IsA(upos.Pron, upos.Adv)
	return isElided || isEnclitic
}

// Quotes implements grammar.Punctuator.
func (*generator) Quotes() grammar.Quotes {
	return grammar.Quotes{Opening: "«", Closing: "»", InnerOpening: "“", InnerClosing: "”", CommaOutside: true}
}

// Typeset implements grammar.Punctuator. It sets no-break spaces before the tall marks and inside guillemets.
func (*generator) Typeset(words []*tree.Node) {
	const noBreak = "\u00a0"
	for i, n := range words {
		before, after := tree.Neighbours(words, i)
		switch {
		case n.Literal():
		case n.Form == "«" && after != nil:
			n.Token, n.TokenSpan, n.NoSpaceAfter = n.Form+noBreak, 1, true
		case before != nil && (n.Form == "»" || len(n.Form) == 1 && strings.ContainsAny(n.Form, "?!:;%")):
			n.Token, n.TokenSpan, before.NoSpaceAfter = noBreak+n.Form, 1, true
		}
	}
}

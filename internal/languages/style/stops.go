package style

import (
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
)

// stops says on which side of a closing quote a comma or a full stop goes. If it is zero, they stay where the language has them.
type stops uint8

const (
	// inside puts both before the quote.
	inside stops = iota + 1
	// bySense leaves only the stop of a quoted sentence there.
	bySense
)

// place moves commas and stops past the closing quotes. The commas stage leaves that until now,
// since the language model would take a comma on the other side for a reason to reorder the clauses.
func (s stops) place(words, closingQuotes []*tree.Node) []*tree.Node {
	yields := func(at int) bool {
		return 0 < at && at < len(words) && slices.Contains(closingQuotes, words[at]) && !isListedInPin(words[at])
	}
	for at := 0; at < len(words) && len(closingQuotes) > 0; at++ {
		mark := words[at]
		switch {
		case !isMark(mark) || mark.Form != "," && mark.Form != ".":
		case s == bySense && mark.Form == ",":
			for ; yields(at + 1); at++ {
				swap(words, at)
			}
		case s == inside:
			to := at
			for yields(to - 1) {
				to--
			}
			if to < at && at == len(words)-1 && mark.Form == "." && strings.HasSuffix(words[to-1].Form, ".") {
				// The stop of "Inc." does for both.
				words[at-1].NoSpaceAfter = false
				return words[:at]
			}
			for i := at; i > to; i-- {
				swap(words, i-1)
			}
		}
	}
	return words
}

// swap exchanges a mark with the next, and leaves the spaces where they are.
func swap(words []*tree.Node, at int) {
	a, b := words[at], words[at+1]
	a.NoSpaceAfter, b.NoSpaceAfter = b.NoSpaceAfter, a.NoSpaceAfter
	words[at], words[at+1] = b, a
}

// isListedInPin reports whether a quote has its place from a list of marks that the author wrote.
func isListedInPin(quote *tree.Node) bool {
	return slices.ContainsFunc(slices.Concat(quote.Parent.Pin(feat.MarkAfter).Items(), quote.Parent.Pin(grammar.MarkBetween).Items()),
		grammar.IsEnclosing)
}

package style

import (
	"cmp"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The values of the option for quotes.
const (
	straight    = "straight"
	single      = "single"
	curly       = "curly"
	curlySingle = "curly-single"
	guillemets  = "guillemets"
	typographic = "typographic"
)

// pair has the marks with the spaces that belong to them.
type pair struct{ opening, closing string }

type quotes struct {
	first, second pair
	singleFirst   bool
}

func (q quotes) swapped() *quotes { return &quotes{q.second, q.first, !q.singleFirst} }

var (
	straightDouble    = &quotes{first: pair{`"`, `"`}, second: pair{"'", "'"}}
	raisedDouble      = &quotes{first: pair{"“", "”"}, second: pair{"‘", "’"}}
	lowDouble         = &quotes{first: pair{"„", "“"}, second: pair{"‚", "‘"}}
	outwardGuillemets = &quotes{first: pair{"«", "»"}, second: pair{"‹", "›"}}
	inwardGuillemets  = &quotes{first: pair{"»", "«"}, second: pair{"›", "‹"}}
	spacedGuillemets  = &quotes{first: pair{"«\u00a0", "\u00a0»"}, second: raisedDouble.first}

	straightSingle, raisedSingle = straightDouble.swapped(), raisedDouble.swapped()
)

// shapes are the quotes that a language has for each name.
type shapes struct{ curly, guillemets, printed *quotes }

var shapesOf = map[string]shapes{
	"de": {lowDouble, inwardGuillemets, lowDouble},
	"fr": {raisedDouble, spacedGuillemets, spacedGuillemets},
}

func quotesNamed(name, base string, r region) *quotes {
	own := cmp.Or(shapesOf[base], shapes{raisedDouble, outwardGuillemets, raisedDouble})
	switch name {
	case straight:
		return straightDouble
	case single:
		return straightSingle
	case curly:
		return own.curly
	case curlySingle:
		return own.curly.swapped()
	case guillemets:
		if r.printed == outwardGuillemets {
			return outwardGuillemets
		}
		return own.guillemets
	}
	return cmp.Or(r.printed, own.printed)
}

// quoter replaces the quotes of one sentence, from left to right.
type quoter struct {
	*quotes
	// written is what the commas stage wrote.
	written grammar.Quotes
	open    []pair
}

// replace leaves any other mark alone. A straight quote opens if it leans on the next word, and precedes the one that it hangs from.
func (q *quoter) replace(n *tree.Node) (closes bool) {
	var mark string
	switch w := q.written; {
	case (n.Form == w.Opening || n.Form == w.InnerOpening) && n.NoSpaceAfter && n.Parent != nil && n.Index < n.Parent.Index:
		q.open = append(q.open, q.nextPair(n.Form))
		mark = q.open[len(q.open)-1].opening
	case n.Form != w.Closing && n.Form != w.InnerClosing:
		return false
	case len(q.open) > 0:
		mark, q.open, closes = q.open[len(q.open)-1].closing, q.open[:len(q.open)-1], true
	default:
		// A pin may close what another sentence opened.
		mark, closes = q.nextPair(n.Form).closing, true
	}
	if n.Form, n.Token, n.TokenSpan = strings.TrimSpace(mark), "", 0; n.Form != mark {
		n.Token, n.TokenSpan = mark, 1
	}
	return closes
}

// nextPair alternates inside a quotation. Outside one, the pin Single keeps single marks where those come first.
func (q *quoter) nextPair(written string) pair {
	isPinned := written == q.written.InnerOpening || written == q.written.InnerClosing
	if len(q.open) > 0 && q.open[len(q.open)-1] == q.first || len(q.open) == 0 && isPinned && !q.singleFirst {
		return q.second
	}
	return q.first
}

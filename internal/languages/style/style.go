// Package style is house style: the conventions of a region, and the options that override them.
//
// The stages and the check of faithfulness work on one spelling and one kind of quotes for each language, which are those that
// the models learned. A graph is brought to that spelling before the first stage, and the chosen sentences leave it after the last.
package style

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
)

// Style is how one sentence is set. The zero Style is a language's own.
type Style struct {
	spelling    grammar.Spelling
	SerialComma SerialComma
	stops       stops
	// quotes is nil for the language's own.
	quotes           *quotes
	curlyApostrophes bool
	// tightMarks has no space before ; ! and ?
	tightMarks bool
}

// SerialComma says whether a comma precedes the conjunction of a list. If it is empty, the model decides.
type SerialComma string

// The values of a SerialComma.
const (
	Always SerialComma = "yes"
	Never  SerialComma = "no"
)

// SerialCommaNames and QuoteNames are the values of the options.
var (
	SerialCommaNames = []string{string(Always), string(Never)}
	QuoteNames       = []string{straight, single, curly, curlySingle, guillemets, typographic}
)

// House holds the options. The zero House follows each region.
type House struct {
	serialComma SerialComma
	quotes      string
}

// NewHouse checks the options, each of which may be empty.
func NewHouse(serialComma, quotes string) (House, error) {
	h := House{SerialComma(strings.ToLower(serialComma)), strings.ToLower(quotes)}
	return h, cmp.Or(check("serial comma", string(h.serialComma), SerialCommaNames), check("quotes", h.quotes, QuoteNames))
}

func check(option, value string, known []string) error {
	if value != "" && !slices.Contains(known, value) {
		return fmt.Errorf("unknown %s %.40q; use one of %s", option, value, strings.Join(known, ", "))
	}
	return nil
}

// For is the style of a language tag.
func (h House) For(lang string) Style {
	base, r := regionOf(lang)
	s := r.Style
	// In a German or a French list that comma is a mistake, and one service may speak all three.
	if h.serialComma == Never || h.serialComma == Always && base == "en" {
		s.SerialComma = h.serialComma
	}
	if h.quotes != "" {
		s.quotes, s.curlyApostrophes = quotesNamed(h.quotes, base, r), h.quotes != straight && h.quotes != single
	}
	return s
}

package grammar

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// figure is a number in digits, as any of the languages groups them: "1 250", "4,5", "1.2M", "10+", "1½".
const figure = `[-+−±~<>≤≥]?(\d+([.,/'’ \x{a0}\x{202f}\x{2009}]\d+)*[½¼¾]?|[½¼¾])([kKMB]|bn|\+)?`

var (
	figureAlone = regexp.MustCompile(`^` + figure + `$`)
	// count may have words of a bound before its figure, and be a range: "more than 10", "3 to 5", "2–3".
	count      = regexp.MustCompile(`^([\p{Ll}.']+ ){0,3}` + figure + `(( ?[-–—] ?| \p{Ll}{1,4} )` + figure + `)?$`)
	measure    = regexp.MustCompile(`^([\p{Ll}.']+ ){0,3}` + figure + `([ \x{a0}\x{202f}]?%|[ \x{a0}\x{202f}]\pL{1,12})$`)
	lastFigure = regexp.MustCompile(`\d[\d.,/]*( ?\d{3})*\S*$`)
)

// IsFigure reports whether a text is one number in digits.
func IsFigure(text string) bool { return hasDigit(text) && figureAlone.MatchString(text) }

func hasDigit(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return '0' <= r && r <= '9' || r == '½' || r == '¼' || r == '¾' })
}

// IsCount reports whether a text with digits says how many. It may end in one of the magnitudes: "1.3 million".
func IsCount(text string, magnitudes wordlist.List) bool {
	if !hasDigit(text) {
		return false
	}
	if last := wordlist.LastWord(text); magnitudes.Has(strings.ToLower(last)) {
		text = strings.TrimSuffix(text, " "+last)
	}
	return count.MatchString(text)
}

// IsWordedCount finds a bound or a range that ends in a number in words: "more than three", "two to five".
func IsWordedCount(text string, numbers wordlist.List) bool {
	if !strings.ContainsFunc(text, unicode.IsSpace) {
		return false
	}
	words := strings.Fields(text)
	isPlain := text == strings.ToLower(text) && !hasDigit(text)
	return isPlain && len(words) > 1 && len(words) <= 5 && numbers.Has(words[len(words)-1]) && words[0] != "no"
}

// LastFigure is the number that a noun agrees with: the "1" of "more than 1". It is the last word if that is no figure,
// unless the words before it are part of the number: "vingt et un".
func LastFigure(text string, numbers wordlist.List) string {
	if !strings.ContainsAny(text, " –—") {
		return text
	}
	if words := strings.Fields(text); len(words) > 1 && !hasDigit(text) && slices.ContainsFunc(words[:len(words)-1], numbers.Has) {
		return text
	}
	return cmp.Or(lastFigure.FindString(text), wordlist.LastWord(text))
}

// IsAmount reports whether a phrase is a bare number or a percentage.
func IsAmount(n *tree.Node) bool {
	return n.IsA(upos.Num, upos.Sym) || n.Literal() && hasDigit(n.Lemma) && strings.HasSuffix(n.Lemma, "%")
}

// IsMeasure reports whether a text is a number with its unit: "85 %", "5 kg".
func IsMeasure(text string) bool { return hasDigit(text) && measure.MatchString(text) }

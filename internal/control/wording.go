package control

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"utter/internal/languages/names/feat"
)

// wording is a text cut into words and the marks between them. The style of quotes, dashes and spaces is left out.
type wording struct {
	text  string
	words []word
	// gaps has the marks before each word, and those after the last.
	gaps [][]mark
}

type word struct {
	form, lower string
	start, end  int
}

type mark struct {
	name feat.Value
	// opens is set on the first of a pair.
	opens bool
	start int
}

// piece matches a mark in its first group, and else a word or a symbol.
var piece = regexp.MustCompile("(\\.\\.\\.|--+|``|''|[-‐‑–—.,;:!?…/\"'`‘’‚“”„«»‹›()\\[\\]])|[\\pL\\pM\\pN_]+|[^\\s\\pZ]")

var markNames = map[string]feat.Value{
	",": feat.Comma, ":": feat.Colon, ";": feat.Semicolon, "/": feat.Slash, "...": feat.Ellipsis, "…": feat.Ellipsis,
	".": feat.Stop, "?": feat.Question, "!": feat.Exclamation, "(": feat.Paren, ")": feat.Paren, "[": feat.Square, "]": feat.Square,
	`"`: feat.Quote, "“": feat.Quote, "”": feat.Quote, "„": feat.Quote, "«": feat.Quote, "»": feat.Quote, "``": feat.Quote, "''": feat.Quote,
	"'": feat.Single, "`": feat.Single, "‘": feat.Single, "’": feat.Single, "‚": feat.Single, "‹": feat.Single, "›": feat.Single,
}

func newWording(text string) *wording {
	w := &wording{text: text, gaps: [][]mark{nil}}
	isOpen := map[feat.Value]bool{}
	for _, at := range piece.FindAllStringSubmatchIndex(text, -1) {
		start, end := at[0], at[1]
		if at[2] < 0 {
			form := norm.NFC.String(text[start:end])
			w.words, w.gaps = append(w.words, word{form, strings.ToLower(form), start, end}), append(w.gaps, nil)
			continue
		}
		m := readMark(text, start, end, isOpen)
		isOpen[m.name] = m.opens
		w.gaps[len(w.words)] = append(w.gaps[len(w.words)], m)
	}
	return w
}

var spaceAtEnd, spaceAtStart = regexp.MustCompile(`(^|[\s\pZ(\[])$`), regexp.MustCompile(`^($|[\s\pZ.,;:!?)\]])`)

// readMark tells a dash from a hyphen, and an opening quote from a closing one, by their spaces.
func readMark(text string, start, end int, isOpen map[feat.Value]bool) mark {
	const longestRune = 4
	form := text[start:end]
	m := mark{name: markNames[form], start: start}
	isFreeBefore, isFreeAfter := spaceAtEnd.MatchString(text[max(start-longestRune, 0):start]), spaceAtStart.MatchString(text[end:])
	switch {
	case m.name == "" && (form == "—" || strings.HasPrefix(form, "--") || isFreeBefore && isFreeAfter):
		m.name = feat.Dash
	case m.name == "":
		m.name = feat.Hyphen
	case m.name != feat.Quote && m.name != feat.Single:
		m.opens = form == "(" || form == "["
	case isFreeBefore != isFreeAfter:
		m.opens = isFreeBefore
	default:
		m.opens = !isOpen[m.name] && end < len(text) && (m.name == feat.Quote || isFreeBefore)
	}
	return m
}

// wordAt is the first word that ends after an offset.
func (w *wording) wordAt(offset int) int {
	at, _ := slices.BinarySearchFunc(w.words, offset, func(candidate word, offset int) int { return candidate.end - offset - 1 })
	return at
}

func sameMarks(a, b []mark) bool {
	return slices.EqualFunc(a, b, func(x, y mark) bool { return x.name == y.name })
}

func sameWord(a, b word) bool { return a.lower == b.lower }

// SameWording reports whether two texts differ in no more than the style of their quotes, dashes and spaces.
func SameWording(a, b string) bool {
	x, y := newWording(a), newWording(b)
	return slices.EqualFunc(x.words, y.words, func(p, q word) bool { return p.form == q.form }) && slices.EqualFunc(x.gaps, y.gaps, sameMarks)
}

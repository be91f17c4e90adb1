package web

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"utter/internal/formats/notation"
	"utter/internal/messages/catalog"
)

// place is where a node's lemma stands in an editor, which counts in UTF-16.
type place struct {
	Node  string `json:"node"`
	Lemma string `json:"lemma,omitempty"`
	Line  int    `json:"line"`
	From  int    `json:"from"`
	To    int    `json:"to"`
}

// placesOf reads the text once, however many words there are.
func placesOf(text string, words []catalog.Word) []place {
	slices.SortFunc(words, func(a, b catalog.Word) int { return a.Start - b.Start })
	units := func(text string) int { return len(utf16.Encode([]rune(text))) }
	places, at, from, line := []place{}, 0, 0, 1
	for _, w := range words {
		at, from, line = w.Start, from+units(text[at:w.Start]), line+strings.Count(text[at:w.Start], "\n")
		places = append(places, place{w.Node, w.Lemma, line, from, from + units(text[w.Start:w.End])})
	}
	return places
}

// outline finds the lemmas of a graph that has been read, and any doubt about its brackets.
// Both are aids, so a text that the editing cannot follow has none.
func outline(text string) ([]place, []remark) {
	var words []catalog.Word
	if notation.IsJSON(text) {
		lemmas, _ := notation.JSONLemmas(text)
		for id, span := range lemmas {
			words = append(words, catalog.Word{Span: span, Node: id})
		}
	} else if m, _, err := catalog.OfGraph(text); err == nil {
		return placesOf(text, m.Words()), remarksOf(m.Doubt)
	}
	return placesOf(text, words), nil
}

var namedNode = regexp.MustCompile(`node ("(?:[^"\\]|\\.)*")`)

// lineOfFault is the line of the first node that a stage's fault names, or 0.
func lineOfFault(fault string, places []place) int {
	if match := namedNode.FindStringSubmatch(fault); match != nil {
		id, _ := strconv.Unquote(match[1]) // One that was cut short names no node.
		if at := slices.IndexFunc(places, func(p place) bool { return p.Node == catalog.WrittenID(id) }); at >= 0 {
			return places[at].Line
		}
	}
	return 0
}

// remark is a fault or a doubt, with its line if it has one.
type remark struct {
	Line int    `json:"line,omitempty"`
	Text string `json:"text"`
}

// catalogName is the file name of a catalog that is typed into the page. A graph's is empty.
const catalogName = "catalog"

var (
	leadingLine = regexp.MustCompile(`^(?:line |(?:` + catalogName + `)?:)(\d+): `)
	furtherLine = regexp.MustCompile(catalogName + `:(\d+): `)
	// madeUpName is what a fault calls a message that has no ::message.
	madeUpName = regexp.MustCompile(`message "` + catalogName + `:\d+": `)
)

func remarkOf(fault string) (r remark) {
	if match := leadingLine.FindStringSubmatch(fault); match != nil {
		r.Line, _ = strconv.Atoi(match[1]) // It is digits.
		fault = fault[len(match[0]):]
	}
	r.Text = furtherLine.ReplaceAllString(madeUpName.ReplaceAllString(fault, ""), "line $1: ")
	return r
}

// remarksOf has one remark for each of joined errors. It accepts nil.
func remarksOf(err error) (remarks []remark) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range joined.Unwrap() {
			remarks = append(remarks, remarksOf(one)...)
		}
	} else if err != nil {
		remarks = append(remarks, remarkOf(err.Error()))
	}
	return remarks
}

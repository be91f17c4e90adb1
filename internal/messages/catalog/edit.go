package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/notation"
	"utter/internal/formats/records"
	"utter/internal/messages/template"
)

// OfGraph reads a text with LF line ends and one PENMAN graph as a message, so that it can be edited as one. The span is that of the
// graph without its comments. It checks only the syntax, since the rules of a catalog are not quite those of a graph.
func OfGraph(text string) (*Message, notation.Span, error) {
	blocks, faults := template.Parse(text, "")
	if len(blocks) != 1 {
		return nil, notation.Span{}, errors.Join(append(faults, errors.New("the text cannot be edited as one graph"))...)
	}
	var l loader
	return &Message{top: l.compile(blocks[0].Top, "", true), Doubt: blocks[0].Doubt}, blocks[0].Span, nil
}

// Word is a node's lemma, or the hole for it, with where it is written.
type Word struct {
	notation.Span
	Node, Lemma string
}

// Words lists the lemmas in the order in which they are written.
func (m *Message) Words() (words []Word) {
	for id, n := range m.nodes() {
		if n.lemma.span.End > 0 {
			words = append(words, Word{n.lemma.span, id, n.lemma.text})
		}
	}
	slices.SortFunc(words, func(a, b Word) int { return a.Start - b.Start })
	return words
}

// WrittenID is the id of the node that a copy, a later mention or a part of a value stems from.
func WrittenID(id string) string {
	first, rest, _ := strings.Cut(id, " ")
	if number, _, _ := strings.Cut(rest, " "); first == "literal" && number != "" {
		return first + " " + number
	}
	return first
}

// Edit is a text with LF line ends, with pins written into the message that read finds in it. Unlike WithPins, it makes room for them:
// a bare literal gets brackets, and a value that is stated gives way.
func Edit(text string, read func(text string) (*Message, error), pins ...records.Pin) (string, error) {
	m, err := read(text)
	if err != nil {
		return "", err
	}
	roomy, pins := m.makeRoom(text, pins)
	if m, err = read(roomy); err != nil {
		return "", err
	}
	pinned, err := m.WithPins(pins...)
	if isOfCatalog := m.Name != ""; err != nil && isOfCatalog {
		err = fmt.Errorf("%w; a pin cannot go into a ::phrase, replace a hole, or count siblings that :if or :each varies", err)
	}
	if err != nil {
		return "", err
	}
	return WritePins(File{m.File, roomy}, []*Message{pinned}), nil
}

type replacement struct {
	notation.Span
	text string
}

// makeRoom also gives the pins that are left to write, with the ids of the new text.
func (m *Message) makeRoom(text string, pins []records.Pin) (_ string, left []records.Pin) {
	nodes, newIDs := m.nodes(), map[string]string{}
	var replacements []replacement
	bracketed := func(id string) string {
		n := nodes[WrittenID(id)]
		if n == nil || !n.isBare {
			return id
		}
		if newIDs[n.id] == "" {
			newIDs[n.id] = freeID(nodes)
			nodes[newIDs[n.id]] = n
			lemma := text[n.lemma.span.Start:n.lemma.span.End]
			replacements = append(replacements, replacement{n.lemma.span, fmt.Sprintf("(%s / %s :%s Yes)", newIDs[n.id], lemma, literalName)})
		}
		return newIDs[n.id]
	}
	for _, pin := range pins {
		switch stated := statedAt(nodes[WrittenID(pin.Node)], pin); {
		case stated.End == 0:
			pin.Node, pin.From = bracketed(pin.Node), bracketed(pin.From)
			left = append(left, pin)
		case !slices.ContainsFunc(replacements, func(r replacement) bool { return r.Span == stated }):
			replacements = append(replacements, replacement{stated, pin.Value})
		}
	}
	slices.SortFunc(replacements, func(a, b replacement) int { return b.Start - a.Start })
	for _, r := range replacements {
		text = text[:r.Start] + r.text + text[r.End:]
	}
	return text, left
}

// statedAt is where the node itself states a plain value for a pin's name.
// A hole, or what a phrase states, is not for one message to change.
func statedAt(n *node, pin records.Pin) (none notation.Span) {
	if n == nil || pin.From != "" || n.lemmaEnd.Line == 0 {
		return none
	}
	for _, a := range n.attributes {
		if usesPhrase := n.lemma.Place != n.lemmaEnd.Place; a.name == pin.Name && a.hole == nil && !usesPhrase {
			return a.span
		}
	}
	return none
}

func freeID(nodes map[string]*node) string {
	for number := 1; ; number++ {
		if id := "x" + strconv.Itoa(number); nodes[id] == nil {
			return id
		}
	}
}

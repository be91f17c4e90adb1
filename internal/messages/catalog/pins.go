package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"utter/internal/formats/notation"
	"utter/internal/formats/records"
	"utter/internal/messages/template"
)

// edit is a pin with the spot where it is written.
type edit struct {
	template.Spot
	records.Pin
}

// WithPins is the message as it would be with pins written into it. They name the nodes of any of its filled graphs.
// It refuses a pin that has no place in the message's own text, or whose place is taken.
func (m *Message) WithPins(pins ...records.Pin) (*Message, error) {
	pinned, nodes := *m, m.nodes()
	pinned.pins = slices.Clone(m.pins)
	for _, pin := range pins {
		// A copy has the id of its node, a space and more.
		pin.Node, _, _ = strings.Cut(pin.Node, " ")
		pin.From, _, _ = strings.Cut(pin.From, " ")
		e := edit{spotOf(pin, nodes[pin.Node], nodes[pin.From]), pin}
		isRival := func(other edit) bool { return other.Spot == e.Spot && other.Name == e.Name }
		switch at := slices.IndexFunc(pinned.pins, isRival); {
		case e.Line == 0, at >= 0 && pinned.pins[at].Value != pin.Value:
			return nil, fmt.Errorf("the message has no place for %v", pin)
		case at < 0:
			pinned.pins = append(pinned.pins, e)
		}
	}
	return &pinned, nil
}

func (m *Message) nodes() map[string]*node {
	nodes := map[string]*node{m.top.id: m.top}
	for open := []*node{m.top}; len(open) > 0; open = open[1:] {
		for _, e := range open[0].edges {
			if nodes[e.to.id] == nil {
				nodes[e.to.id], open = e.to, append(open, e.to)
			}
		}
	}
	return nodes
}

func spotOf(pin records.Pin, n, from *node) (none template.Spot) {
	switch {
	case n == nil, slices.ContainsFunc(n.attributes, func(a attribute) bool { return a.name == pin.Name }):
		return none
	case pin.Name != records.PinMarker:
		return n.lemmaEnd
	case from == nil:
		return none
	}
	for _, ends := range [][2]*node{{from, n}, {n, from}} {
		if at := slices.IndexFunc(ends[0].edges, func(e edge) bool { return e.to == ends[1] }); at >= 0 {
			return ends[0].edges[at].roleEnd
		}
	}
	return none
}

func (m *Message) attributesOf(n *node) []attribute {
	attributes := slices.Clip(n.attributes)
	for _, e := range m.pins {
		if e.Spot == n.lemmaEnd {
			attributes = append(attributes, attribute{e.Name, slot{text: e.Value}})
		}
	}
	return attributes
}

func (m *Message) markerOf(written edge) string {
	if at := slices.IndexFunc(m.pins, func(e edit) bool { return e.Spot == written.roleEnd }); at >= 0 {
		return m.pins[at].Value
	}
	return ""
}

// Pins lists what WithPins has added, each after its file and line.
func (m *Message) Pins() (lines []string) {
	for _, e := range m.pins {
		lines = append(lines, fmt.Sprintf("%v: message %.80q: %v", e.Place, m.Name, e.Pin))
	}
	return lines
}

var line = regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n|$)`)

// WritePins is a file's text with the messages' pins in it. Every other byte stays as it is.
func WritePins(file File, messages []*Message) string {
	var edits []edit
	for _, m := range messages {
		edits = append(edits, slices.DeleteFunc(slices.Clone(m.pins), func(e edit) bool { return e.File != file.Name })...)
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.Column, b.Column) })
	body := strings.TrimPrefix(file.Text, "\ufeff")
	lines := line.FindAllString(body, -1)
	for _, e := range slices.Backward(edits) {
		text := " :" + e.Name + " " + e.Value
		if e.Name == records.PinMarker {
			text = notation.WithMarker("", e.Value)
		}
		lines[e.Line-1] = lines[e.Line-1][:e.Column] + text + lines[e.Line-1][e.Column:]
	}
	return strings.TrimSuffix(file.Text, body) + strings.Join(lines, "")
}

package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"utter/internal/formats/notation"
	"utter/internal/formats/records"
	"utter/internal/languages/names/feat"
	"utter/internal/messages/document"
	"utter/internal/messages/template"
)

// edit is a pin with the spot where it is written.
type edit struct {
	template.Spot
	records.Pin
}

// WithPins is the message as it would be with pins written into it. They name the nodes of any of its filled graphs.
// A Mention may name an edge, as a marker does. It refuses a pin that has no place in the message's own text,
// or whose place is taken.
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
		case e.Line == 0, isRank(pin) && hasVaryingSiblings(nodes[pin.Node], nodes), at >= 0 && pinned.pins[at].Value != pin.Value:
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
			if e.to != nil && nodes[e.to.id] == nil {
				nodes[e.to.id], open = e.to, append(open, e.to)
			}
		}
	}
	return nodes
}

func isRank(pin records.Pin) bool {
	return pin.Name == string(feat.Place) && strings.Trim(pin.Value, "+-0123456789") == ""
}

// hasVaryingSiblings reports whether the dependents beside a node differ by event, so that a rank among them would not hold.
func hasVaryingSiblings(n *node, all map[string]*node) bool {
	varies := func(e edge) bool { return !e.isListed() && (e.to.conditions != nil || e.to.each != nil) }
	for _, head := range all {
		if _, isAbove := head.edgeTo(n); isAbove && slices.ContainsFunc(head.edges, varies) {
			return true
		}
	}
	return false
}

func spotOf(pin records.Pin, n, from *node) (none template.Spot) {
	switch {
	case n == nil, pin.From != "" && from == nil:
		return none
	case from == nil && !slices.ContainsFunc(n.attributes, func(a attribute) bool { return a.name == pin.Name }):
		return n.lemmaEnd
	case from == nil:
		return none
	}
	e, isForward := from.edgeTo(n)
	if !isForward {
		e, _ = n.edgeTo(from)
	}
	switch {
	case pin.Name == records.PinMarker && e.marker.text == "" && e.marker.hole == nil && !strings.Contains(e.role, "."):
		return e.roleEnd
	case pin.Name == document.PinName && isForward && from.variables == nil && n.variables == nil:
		return e.idEnd
	}
	return none
}

func (n *node) edgeTo(to *node) (edge, bool) {
	if at := slices.IndexFunc(n.edges, func(e edge) bool { return e.to == to }); at >= 0 {
		return n.edges[at], true
	}
	return edge{}, false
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

// edgeOf gives an edge its marker, or leads it through a REF that pins this one mention.
func (m *Message) edgeOf(written edge) edge {
	for _, e := range m.pins {
		switch e.Spot {
		case written.roleEnd:
			written.marker.text = e.Value
		case written.idEnd:
			written.to = &node{
				id: e.mentionID(), lemma: slot{text: "_"}, attributes: []attribute{{e.Name, slot{text: e.Value}}},
				edges: []edge{{role: document.RefRole, to: written.to}},
			}
		}
	}
	return written
}

func (e edit) mentionID() string { return e.Node + "-in-" + e.From }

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
	var insertions []insertion
	for _, m := range messages {
		if m.File == file.Name {
			insertions = append(insertions, m.insertions()...)
		}
	}
	// A marker touches its role, so it goes before any text that starts with a space.
	slices.SortStableFunc(insertions, func(a, b insertion) int { return cmp.Or(a.Column-b.Column, cmp.Compare(b.text[0], a.text[0])) })
	body := strings.TrimPrefix(file.Text, "\ufeff")
	lines := line.FindAllString(body, -1)
	for _, in := range slices.Backward(insertions) {
		lines[in.Line-1] = lines[in.Line-1][:in.Column] + in.text + lines[in.Line-1][in.Column:]
	}
	return strings.TrimSuffix(file.Text, body) + strings.Join(lines, "")
}

type insertion struct {
	template.Spot
	text string
}

func (m *Message) insertions() (all []insertion) {
	nodes := m.nodes()
	for _, e := range m.pins {
		switch {
		case e.Name == records.PinMarker:
			all = append(all, insertion{e.Spot, notation.WithMarker("", e.Value)})
		case e.From != "":
			to, _ := nodes[e.From].edgeTo(nodes[e.Node])
			opening := fmt.Sprintf(" (%s / _ :%s %s :%s", e.mentionID(), e.Name, e.Value, document.RefRole)
			all = append(all, insertion{to.roleEnd, opening}, insertion{e.Spot, ")"})
		default:
			all = append(all, insertion{e.Spot, " :" + e.Name + " " + e.Value})
		}
	}
	return all
}

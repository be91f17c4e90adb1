package catalog

import (
	"strings"
	"testing"

	"utter/internal/formats/records"
)

func readGraph(text string) (*Message, error) {
	m, _, err := OfGraph(text)
	return m, err
}

func readFirstMessage(text string) (*Message, error) {
	c, err := Parse("en", File{"shop", text})
	if err != nil {
		return nil, err
	}
	return c.Messages[0], nil
}

func TestEditMakesRoomForPins(t *testing.T) {
	const graph = "# ::snt é\n(s / see   :front No # why\n\t:A1 (x1 / café :mod 18) :AM \"A b\")\n"
	const message = "(a / and :op (p / {i.name} :each {i in items} :Number {n} :mod {i.count}) :op (o / @order))\n" +
		"# ::phrase order\n(o / order :Number Plur :mod 7)"
	on := func(node, name, value string) records.Pin { return records.Pin{Node: node, Name: name, Value: value} }
	for _, c := range []struct {
		text     string
		pins     []records.Pin
		old, new string
	}{
		{graph, []records.Pin{on("x1", "Place", "-1")}, "café", "café :Place -1"},
		{graph, []records.Pin{on("s", "Front", "Yes")}, ":front No", ":front Yes"},
		{graph, []records.Pin{on("literal 2", "Place", "After")}, "18", "(x2 / 18 :Place After :Literal Yes)"},
		{
			graph, []records.Pin{on("literal 3", "Front", "Yes"), {Node: "literal 3", From: "s", Name: "marker", Value: "next to"}},
			`:AM "A b"`, `:AM.next_to (x2 / "A b" :Front Yes :Literal Yes)`,
		},
		{message, []records.Pin{on("literal 2 1", "Place", "After")}, "{i.count}", "(x1 / {i.count} :Place After :Literal Yes)"},
		{message, []records.Pin{on("o", "Front", "Yes")}, "@order", "@order :Front Yes"},
		// An event decides the first, and other messages share the rest.
		{text: message, pins: []records.Pin{on("p 1", "Number", "Sing")}},
		{text: message, pins: []records.Pin{on("o", "Number", "Sing")}},
		{text: message, pins: []records.Pin{on("literal 4", "Place", "After")}},
	} {
		read := readGraph
		if c.text == message {
			read = readFirstMessage
		}
		got, err := Edit(c.text, read, c.pins...)
		if isRefused := c.old == ""; isRefused != (err != nil) || !isRefused && got != strings.Replace(c.text, c.old, c.new, 1) {
			t.Errorf("%v: got %q, %v", c.pins, got, err)
		}
	}
}

func TestIndentationTellsWhereABracketBelongs(t *testing.T) {
	const unclosed = "(s / see\n   :A1 (d / {who}\n   :A2 (c / cat))"
	if _, err := readFirstMessage(unclosed); err == nil || !strings.HasPrefix(err.Error(), `shop:2: the bracket "(" that opens node "d"`) {
		t.Errorf("got %v", err)
	}
	if m, err := readFirstMessage(unclosed + ")"); err != nil || m.Doubt == nil || !strings.HasPrefix(m.Doubt.Error(), "shop:2: ") {
		t.Errorf("closed at the end: got %+v, %v", m, err)
	}
	if m, err := readFirstMessage("(s / see :A1 (a / and\n   :op1 (d / dog)\n   :op2 (c / cat)))"); err != nil || m.Doubt != nil {
		t.Errorf("a hanging list: got %+v, %v", m, err)
	}
}

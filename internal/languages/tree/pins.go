package tree

import (
	"strconv"

	"utter/internal/languages/names/feat"
)

// The notes that dsynt leaves among a word's pins.
const (
	// Rank is the place of a word's edge in the input, from 1, wherever Order Written holds.
	Rank feat.Name = "Rank"
	// Input, on one word, has what the record's Source lacks of the input: see dsynt.InputOf.
	Input feat.Name = "Input"
)

// Pin is the value of a pin, or "". It accepts nil.
func (n *Node) Pin(name feat.Name) feat.Value {
	if n == nil {
		return ""
	}
	return n.Pins.Get(name)
}

// SetPin gives a pin a value; "" removes it.
func (n *Node) SetPin(name feat.Name, value feat.Value) { n.Pins = n.Pins.With(name, value) }

// MovePins moves those of the named pins that n has.
func (n *Node) MovePins(to *Node, names ...feat.Name) {
	for _, name := range names {
		if value := n.Pin(name); value != "" {
			to.SetPin(name, value)
			n.SetPin(name, "")
		}
	}
}

// Rank is the value of the note Rank, or 0.
func (n *Node) Rank() (rank int) {
	if value := n.Pin(Rank); value != "" {
		rank, _ = strconv.Atoi(string(value))
	}
	return rank
}

// WrittenBefore reports whether Order Written holds for two phrases, and n comes first.
func (n *Node) WrittenBefore(other *Node) bool { return 0 < n.Rank() && n.Rank() < other.Rank() }

// Distance is the Place of a phrase if that is a number, and else 0.
func (n *Node) Distance() (distance int) {
	if value := n.Pin(feat.Place); value != "" && (value[0] == '-' || value[0] == '+') {
		distance, _ = strconv.Atoi(string(value))
	}
	return distance
}

// Side is below 0 if Place puts a phrase before its head, and above 0 if after it.
func (n *Node) Side() int {
	switch n.Pin(feat.Place) {
	case feat.Before, feat.Start:
		return -1
	case feat.After, feat.End, feat.Late:
		return 1
	}
	return n.Distance()
}

// Repeats reports whether the pin Repeat names a part.
func (n *Node) Repeats(part feat.Value) bool { return n.Pin(feat.Repeat).Lists(part) }

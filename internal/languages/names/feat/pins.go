package feat

import (
	"slices"
	"strings"
)

// The pins that no model may see, since none was trained with them.
const (
	Order      Name = "Order"
	Place      Name = "Place"
	Precedes   Name = "Precedes"
	Follows    Name = "Follows"
	Lift       Name = "Lift"
	Marks      Name = "Marks"
	Repeat     Name = "Repeat"
	MarkBefore Name = "MarkBefore"
	MarkAfter  Name = "MarkAfter"
	Capital    Name = "Capital"
	Accept     Name = "Accept"
)

// The values of Order and Place, and the one of Front that is not Yes.
const (
	Written Value = "Written"
	Free    Value = "Free"
	Before  Value = "Before"
	After   Value = "After"
	Start   Value = "First"
	End     Value = "Last"
	Late    Value = "Late"
	Near    Value = "Near"
	Never   Value = "Never"
)

// The values of Repeat. None is also a mark.
const (
	Subject Value = "Subject"
	Helpers Value = "Helpers"
	Object  Value = "Object"
	None    Value = "None"
)

// The marks, beside Comma, Quote, Paren and None. Single and Square are also values of Enclose.
const (
	Colon       Value = "Colon"
	Semicolon   Value = "Semicolon"
	Dash        Value = "Dash"
	Hyphen      Value = "Hyphen"
	Slash       Value = "Slash"
	Ellipsis    Value = "Ellipsis"
	Stop        Value = "Stop"
	Question    Value = "Question"
	Exclamation Value = "Exclamation"
	Single      Value = "Single"
	Square      Value = "Square"
)

// The values of Marks.
const (
	Word   Value = "Word"
	Phrase Value = "Phrase"
)

// The values of Capital, beside Yes, Never and Start.
const (
	Title Value = "Title"
	Upper Value = "Upper"
)

// The values of Accept, beside Form.
const (
	Pronoun   Value = "Pronoun"
	Structure Value = "Structure"
)

// Items splits a value that is a list.
func (v Value) Items() (items []Value) {
	for item := range strings.FieldsFuncSeq(string(v), func(r rune) bool { return r == ',' }) {
		items = append(items, Value(item))
	}
	return items
}

// Lists reports whether a value is the item, or a list with it.
func (v Value) Lists(item Value) bool { return v != "" && slices.Contains(v.Items(), item) }

// List joins values.
func List(items ...Value) Value {
	var list []string
	for _, item := range items {
		if item != "" {
			list = append(list, string(item))
		}
	}
	return Value(strings.Join(list, ","))
}

var unseen = []Name{Order, Place, Precedes, Follows, Lift, Repeat, Marks, MarkBefore, MarkAfter, Capital, Accept, Case}

// PlainEnclosure is the kind that grammar knows for a pair of marks.
func PlainEnclosure(kind Value) Value {
	switch kind {
	case Single:
		return Quote
	case Square:
		return Paren
	}
	return kind
}

// Split parts the grammemes that a user wrote into those that grammar and the models read, and the pins.
func (s Set) Split() (grammemes, pins Set) {
	grammemes = s
	// Ranging over All would allocate for each word of each graph.
	for pair := range strings.SplitSeq(string(s), "|") {
		before, after, _ := strings.Cut(pair, "=")
		switch name, value := Name(before), Value(after); {
		case slices.Contains(unseen, name), name == Front && value == Never, name == Enclose && value != Comma && s.Has(Marks):
			grammemes, pins = grammemes.Without(name), pins.With(name, value)
		case name == Enclose && PlainEnclosure(value) != value:
			grammemes, pins = grammemes.With(name, PlainEnclosure(value)), pins.With(name, value)
		}
	}
	return grammemes, pins
}

// A record keeps a word's pins after its grammemes. Their names start with a sign that sorts last.
const pinSign = "~"

// Join is how a record holds grammemes and pins.
func Join(grammemes, pins Set) Set {
	if pins == "" {
		return grammemes
	}
	signed := pinSign + Set(strings.ReplaceAll(string(pins), "|", "|"+pinSign))
	if grammemes == "" {
		return signed
	}
	return grammemes + "|" + signed
}

// Cut undoes Join.
func (s Set) Cut() (grammemes, pins Set) {
	if strings.IndexByte(string(s), pinSign[0]) < 0 {
		return s, ""
	}
	before, after, found := strings.Cut("|"+string(s), "|"+pinSign)
	if !found {
		return s, ""
	}
	return Set(strings.TrimPrefix(before, "|")), Set(strings.ReplaceAll(after, "|"+pinSign, "|"))
}

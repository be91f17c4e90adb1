package records

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"utter/internal/formats/files"
)

// MaxWarnings keeps the record of a very long text small.
const MaxWarnings = 100

// Warning names a guess that could make a sentence wrong, or a part of a graph that the sentence cannot mean.
type Warning struct {
	// Node is the id of the node that it is about.
	Node    string `json:"node"`
	Code    string `json:"code"`
	Message string `json:"message"`
	// Pins would settle the guess as it was made.
	Pins []Pin `json:"pins"`
}

// Pin is something to add to a graph: a node's "pos" or one of its grammemes, or the "marker" of the edge From another node to it.
type Pin struct {
	Node  string `json:"node"`
	From  string `json:"from,omitempty"`
	Name  string `json:"name"`
	Value string `json:"value"`
}

// The names of the pins that are no grammemes.
const (
	PinPOS    = "pos"
	PinMarker = "marker"
)

// String is the pin as an author would write it, with where it goes.
func (p Pin) String() string {
	if p.Name == PinMarker {
		return fmt.Sprintf("the marker %q on the edge from %s to %s", p.Value, p.From, p.Node)
	}
	if p.From != "" {
		return fmt.Sprintf(":%s %s on %s under %s", p.Name, p.Value, p.Node, p.From)
	}
	return fmt.Sprintf(":%s %s on %s", p.Name, p.Value, p.Node)
}

// ListPins joins pins for a message.
func ListPins(pins []Pin) string {
	listed := make([]string, len(pins))
	for i, pin := range pins {
		listed[i] = pin.String()
	}
	return strings.Join(listed, ", ")
}

// String is the message, with its code and the way to settle it.
func (w Warning) String() string {
	if len(w.Pins) == 0 {
		return fmt.Sprintf("%s [%s]", w.Message, w.Code)
	}
	return fmt.Sprintf("%s [%s]; to keep it, add %s", w.Message, w.Code, ListPins(w.Pins))
}

// WithWarning adds one to a list, unless that is full or says the same of the same node.
func WithWarning(list []Warning, w Warning) []Warning {
	isSame := func(other Warning) bool { return w.Node == other.Node && w.Message == other.Message }
	if len(list) >= MaxWarnings || slices.ContainsFunc(list, isSame) {
		return list
	}
	return append(list, w)
}

// StrictError is the fault of a sentence that has warnings where none is allowed.
type StrictError struct{ Warnings []Warning }

func (e *StrictError) Error() string {
	const mostListed = 5
	var listed []string
	for _, w := range e.Warnings[:min(len(e.Warnings), mostListed)] {
		listed = append(listed, w.String())
	}
	if more := len(e.Warnings) - mostListed; more > 0 {
		listed = append(listed, fmt.Sprintf("and %d more", more))
	}
	return "refused as strict: " + strings.Join(listed, "; also, ")
}

// PlainWarnings lists what is said beside a sentence that is printed as plain text.
func PlainWarnings(s *Sentence) (lines []string) {
	if warning := files.DirectionWarning(s.Text); warning != "" {
		lines = append(lines, warning)
	}
	for _, w := range s.Warnings {
		lines = append(lines, w.String())
	}
	return lines
}

// WarningsOf lists the warnings that an error refuses a sentence for, if any.
func WarningsOf(err error) []Warning {
	if refusal, isStrict := errors.AsType[*StrictError](err); isStrict {
		return refusal.Warnings
	}
	return nil
}

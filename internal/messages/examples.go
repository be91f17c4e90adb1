package messages

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"utter/internal/formats/records"
	"utter/internal/messages/catalog"
)

// Outcome is what came of one example of a catalog.
type Outcome struct {
	catalog.Example
	// Of is the message that the example is written above, and By the one that was said.
	Of, By string
	Got    string
	Err    error
}

// Passed reports whether the example gave one of its texts.
func (o Outcome) Passed() bool {
	return o.Err == nil && slices.ContainsFunc(o.Texts, func(want string) bool { return SameText(want, o.Got) })
}

// SameText takes any kind of space for any other, since nobody types a no-break one.
func SameText(a, b string) bool {
	return slices.Equal(strings.Fields(norm.NFC.String(a)), strings.Fields(norm.NFC.String(b)))
}

// Check sends each example through the whole catalog, so that a message which an earlier one hides is found out.
// An example that names no language has its message's. The function must be that of a pipeline with this catalog.
func Check(c *catalog.Catalog, realize func(records.Record) (*records.Sentence, error)) (outcomes []Outcome) {
	for _, m := range c.Messages {
		for _, example := range m.Examples {
			outcome := Outcome{Example: example, Of: m.Name}
			var said *records.Sentence
			if said, outcome.Err = realize(&records.Event{Header: records.Header{Lang: m.Lang}, JSON: []byte(example.Event)}); said != nil {
				outcome.By, outcome.Got = said.Message, said.Text
			}
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}

package expression

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/expr-lang/expr/vm"

	"utter/internal/formats/graphs"
)

const budget = 2_000_000

var errBudget = errors.New("the event's expressions are over the limit of 2,000,000 steps")

// Event is one JSON object, with what is left of its budget. It serves one goroutine.
type Event struct {
	fields  map[string]any
	left    int
	machine vm.VM
	// absent is the last field that the running expression did not find.
	absent string
	digest []byte
}

// ParseEvent reads a JSON object of up to 1 MiB. Its numbers keep their digits.
func ParseEvent(text []byte) (*Event, error) {
	switch {
	case len(text) > graphs.MaxRecordBytes:
		return nil, graphs.ErrRecordLimit
	case !utf8.Valid(text):
		return nil, graphs.ErrNotUTF8
	}
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(text, []byte("\ufeff"))))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, fmt.Errorf("the event is not JSON: %w", err)
	}
	fields, isObject := value.(map[string]any)
	if !isObject {
		return nil, fmt.Errorf("the event is %s; it must be a JSON object", kindOf(value))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("more follows the event; write one JSON object a line")
	}
	return &Event{fields: fields, left: budget}, nil
}

// Field is the value of a field at the top of the event, or nil.
func (e *Event) Field(name string) any { return e.fields[name] }

// Scope starts a new budget.
func (e *Event) Scope() *Scope {
	e.left = budget
	return &Scope{event: e}
}

func (e *Event) spend(steps int) error {
	if e.left -= steps; e.left < 0 {
		return errBudget
	}
	return nil
}

// pick chooses by the event's content, whatever the order of its fields, and by the options.
// So editing a catalog elsewhere changes no choice.
func (e *Event) pick(options []any) any {
	if e.digest == nil {
		// What was decoded can be encoded.
		canonical, _ := json.Marshal(e.fields)
		sum := sha256.Sum256(canonical)
		e.digest = sum[:]
	}
	hash := sha256.New()
	hash.Write(e.digest)
	for _, option := range options {
		text, _ := textOf(option)
		hash.Write([]byte(text + "\x00"))
	}
	return options[binary.BigEndian.Uint64(hash.Sum(nil))%uint64(len(options))]
}

// Scope is an event's fields, under the variables of the repeats that are under way.
type Scope struct {
	event *Event
	outer *Scope
	name  string
	value any
}

// With binds a variable, which hides a field of its name.
func (s *Scope) With(name string, value any) *Scope { return &Scope{s.event, s, name, value} }

// Spend charges the event's budget for work that is done outside its expressions.
func (s *Scope) Spend(steps int) error { return s.event.spend(steps) }

func (s *Scope) lookUp(name string) any {
	for at := s; at.outer != nil; at = at.outer {
		if at.name == name {
			return at.value
		}
	}
	return s.event.fields[name]
}

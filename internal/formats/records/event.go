package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"utter/internal/formats/graphs"
)

// Event is the record of the events topic: a user's JSON object, for a catalog to say.
// Only the object is stored. Lang, if set, is the language of an event that names none.
type Event struct {
	Header
	JSON json.RawMessage `json:"event"`
}

// NewEvent checks that a text is one JSON object, and keeps it.
func NewEvent(text []byte) (*Event, error) {
	if len(text) > graphs.MaxRecordBytes {
		return nil, graphs.ErrRecordLimit
	}
	switch text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff"))); {
	case !utf8.Valid(text):
		return nil, graphs.ErrNotUTF8
	case !json.Valid(text):
		return nil, fmt.Errorf("the event is not one JSON object: %w", json.Unmarshal(text, new(any)))
	case text[0] != '{':
		return nil, errors.New(`the event must be a JSON object, which starts with "{"`)
	}
	return &Event{JSON: text}, nil
}

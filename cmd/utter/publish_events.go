package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"utter/internal/formats/records"
)

// keyOf reads a text or a number at a path such as customer.id. A field that has the whole path as its name comes first.
func keyOf(event *records.Event, path string) ([]byte, error) {
	value := event.JSON
	for rest := path; rest != ""; {
		var fields map[string]json.RawMessage
		_ = json.Unmarshal(value, &fields) // What is no object has no fields.
		name, deeper, _ := strings.Cut(rest, ".")
		if fields[rest] != nil {
			name, deeper = rest, ""
		}
		value, rest = fields[name], deeper
	}
	var text string
	var number json.Number
	switch {
	case json.Unmarshal(value, &text) == nil && text != "":
		return []byte(text), nil
	case json.Unmarshal(value, &number) == nil && number != "":
		return []byte(number), nil
	}
	return nil, fmt.Errorf("the event has no text or number in the field %q, which is to be its key", path)
}

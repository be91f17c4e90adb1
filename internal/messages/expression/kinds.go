package expression

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

// A value is nil, a bool, a string, a []any, a map[string]any, a time.Time, a time.Duration or a
// number. A number is a json.Number as the event has it, an int that expr counted, or a decimal.

// The kinds, as errors name them.
const (
	numberKind = "a number"
	listKind   = "a list"
)

func kindOf(value any) string {
	switch value.(type) {
	case nil:
		return "null"
	case bool:
		return "a truth value"
	case string:
		return "a text"
	case []any:
		return listKind
	case map[string]any:
		return "an object"
	case time.Time:
		return "a date"
	case time.Duration:
		return "a duration"
	}
	return numberKind
}

// sizeOf is the steps that it takes to read through a value once, without what it holds.
func sizeOf(value any) int {
	const bytesPerStep = 8
	switch v := value.(type) {
	case string:
		return len(v) / bytesPerStep
	case json.Number:
		return len(v) / bytesPerStep
	case []any:
		return len(v)
	case map[string]any:
		return len(v)
	}
	return 0
}

func truth(value any) (bool, error) {
	holds, ok := value.(bool)
	if !ok && value != nil {
		return false, fmt.Errorf("a condition is true or false, but this is %s; to ask whether a field is there, write != nil", kindOf(value))
	}
	return holds, nil
}

func listOf(value any) ([]any, error) {
	items, ok := value.([]any)
	if !ok && value != nil {
		return nil, fmt.Errorf("a list is needed, but this is %s", kindOf(value))
	}
	return items, nil
}

// textOf writes a value as a machine does, which is how a value node reads it.
func textOf(value any) (string, error) {
	switch v := value.(type) {
	case string:
		return v, nil
	case json.Number:
		return string(v), nil
	case decimal:
		return v.String(), nil
	case int:
		return strconv.Itoa(v), nil
	case bool:
		return strconv.FormatBool(v), nil
	case time.Time:
		return v.Format(time.RFC3339Nano), nil
	case time.Duration:
		return secondsOf(v).String(), nil
	}
	return "", fmt.Errorf("a text or a number is needed, but this is %s", kindOf(value))
}

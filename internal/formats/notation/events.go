package notation

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"utter/internal/formats/files"
	"utter/internal/formats/records"
)

// ReadEvents is Read for JSON events, one a line. It skips blank lines.
func ReadEvents(r io.Reader, name string) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		number := 0
		for line, err := range files.Lines(r) {
			number++
			in := Input{File: name, Line: number, Err: err}
			if line = bytes.TrimFunc(line, isBlank); err == nil && len(line) == 0 {
				continue
			} else if err == nil {
				in.Record, in.Err = eventOf(line)
			}
			if !yield(in) {
				return
			}
		}
	}
}

func eventOf(line []byte) (records.Record, error) {
	event, err := records.NewEvent(bytes.Clone(line))
	switch {
	case err == nil:
		return event, nil
	case string(line) == "{" || line[0] == '[':
		return nil, errors.New("events are read one JSON object a line; jq -c writes them so")
	}
	return nil, err
}

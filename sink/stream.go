package sink

import (
	"io"

	"utter/schemas"
	"utter/topics"
)

// stream is an Output that does not remember where it stopped.
type stream struct{ writer *Writer }

// NewStream prints sentences in a Writer's format, and any other record as one line of JSON.
func NewStream(w io.Writer, format string) (Output, error) {
	writer, err := NewWriter(w, format)
	return stream{writer}, err
}

func (s stream) Write(record schemas.Record) error {
	if sentence, ok := record.(*schemas.Sentence); ok {
		return s.writer.Write(sentence)
	}
	return s.writer.json.Encode(record)
}

func (s stream) Flush(topics.Offsets) error { return s.writer.Flush() }

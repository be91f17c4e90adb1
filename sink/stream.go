package sink

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"utter/internal/formats/routing"
	"utter/schemas"
	"utter/topics"
)

// stream is an Output that does not remember where it stopped.
type stream struct{ writer *Writer }

// NewStream prints sentences in a Writer's format, and any other record as one line of JSON.
func NewStream(w io.Writer, format string) (Output, error) {
	writer, err := NewWriter(w, format)
	if err == nil {
		writer.byOrigin = true
	}
	return stream{writer}, err
}

// plainOutput is an Output that may print a sentence other than as it is.
type plainOutput interface{ isPlain() bool }

func (s stream) isPlain() bool { return s.writer.format != "json" }

func (s stream) Write(record schemas.Record) error {
	if sentence, ok := record.(*schemas.Sentence); ok {
		return s.writer.Write(sentence)
	}
	return s.writer.json.Encode(record)
}

func (s stream) Flush(topics.Offsets) error { return s.writer.Flush() }

// writeEnveloped prints one JSON object with the fields of the route and then the record's.
func (s stream) writeEnveloped(record schemas.Record, envelope topics.Envelope) error {
	var fields any = record
	if sentence, ok := record.(*schemas.Sentence); ok {
		fields = toJSON(sentence)
	}
	var objects bytes.Buffer
	encoder := json.NewEncoder(&objects)
	encoder.SetEscapeHTML(false)
	if err := errors.Join(encoder.Encode(routing.Spell(envelope.Key, envelope.Headers)), encoder.Encode(fields)); err != nil {
		return err
	}
	_, err := s.writer.out.Write(bytes.Replace(objects.Bytes(), []byte("}\n{"), []byte(","), 1))
	return err
}

func writeEnveloped(out Output, record schemas.Record, envelope topics.Envelope) error {
	able, ok := out.(interface {
		writeEnveloped(schemas.Record, topics.Envelope) error
	})
	if !ok {
		return errors.New("this output cannot write keys and headers")
	}
	return able.writeEnveloped(record, envelope)
}

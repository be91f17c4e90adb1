package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"

	"utter/processors"
	"utter/schemas"
	"utter/sink"
)

// realize answers with the object that "--to json" prints.
func (s *site) realize(ctx context.Context, record schemas.Record) (any, error) {
	for ctx.Err() == nil {
		if sentence, done := record.(*schemas.Sentence); done {
			return sentenceJSON(sentence)
		}
		var err error
		if record, err = s.pipeline.Step(processors.StageFor(record), record); err != nil {
			return nil, err
		}
	}
	return nil, ctx.Err()
}

func sentenceJSON(sentence *schemas.Sentence) (json.RawMessage, error) {
	var object bytes.Buffer
	out, err := sink.NewWriter(&object, "json")
	if err != nil {
		return nil, err
	}
	err = cmp.Or(out.Write(sentence), out.Flush())
	return object.Bytes(), err
}

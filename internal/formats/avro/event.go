package avro

import (
	"encoding/json"
	"fmt"
	"math/big"
	"time"

	"github.com/linkedin/goavro/v2"

	"utter/internal/formats/records"
)

// EventSchema is a user's own schema, whose records become JSON events.
type EventSchema struct {
	codec  *goavro.Codec
	unions *unions
}

// ParseEventSchema reads the schema of any record.
func ParseEventSchema(text string) (*EventSchema, error) {
	top, err := parseRecord(text)
	if err != nil {
		return nil, err
	}
	codec, err := boundedCodec(top, text)
	if err != nil {
		return nil, err
	}
	u := survey(top)
	u.logical = spellLogical
	return &EventSchema{codec, u}, nil
}

// Decode reads Avro binary that was written with this schema. Bytes become base64.
func (s *EventSchema) Decode(body []byte) (records.Record, error) {
	native, err := decodeWhole(s.codec, body, "event")
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(s.unions.unwrap(s.unions.top, native))
	if err != nil {
		return nil, fmt.Errorf("the Avro event has no JSON form: %w", err)
	}
	event, err := records.NewEvent(text)
	if err != nil {
		return nil, err
	}
	return event, nil
}

// spellLogical writes decimals, dates and times as a graph's values have them.
func spellLogical(schema map[string]any, value any) any {
	switch value := value.(type) {
	case *big.Rat:
		scale, _ := schema["scale"].(float64)
		return json.Number(value.FloatString(int(scale)))
	case time.Duration:
		return time.Time{}.Add(value).Format("15:04:05.999999")
	case time.Time:
		if schema["logicalType"] == "date" {
			return value.UTC().Format(time.DateOnly)
		}
		return value.UTC().Format(time.RFC3339Nano)
	}
	return value
}

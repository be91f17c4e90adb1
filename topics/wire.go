package topics

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"utter/internal/formats/avro"
	"utter/internal/formats/records"
	"utter/schemas"
)

// Encode makes the value of a record for its topic. An error that is not
// ErrUnavailable means a bad record.
func (c *Client) Encode(ctx context.Context, record schemas.Record) ([]byte, error) {
	topic := schemas.TopicOf(record)
	switch record := record.(type) {
	case *records.Event:
		return record.JSON, nil
	case *records.Document: // Its schema is not the topic's, so a registry would refuse it.
		return schemas.Marshal(record)
	}
	switch {
	case c.writesJSON(topic):
		return json.Marshal(record)
	case c.registry != nil:
		return c.encodeRegistered(ctx, topic, record)
	}
	return avro.MarshalWith(schemas.SchemaOf(c.schemaName(topic, avro.SchemaName(record))), record)
}

// schemaName is the usual one, unless the operator has chosen a later version.
func (c *Client) schemaName(topic, usual string) string {
	if topic == Sentences && c.config.SentencesVersion2 {
		return avro.SentencesSchema2
	}
	return usual
}

func (c *Client) writesJSON(topic string) bool {
	return topic == Sentences && c.config.JSONSentences || topic == Failed && c.config.JSONFailures
}

// Decode reads a value of a topic, named without prefix, in any format that
// the topic allows. An error that is not ErrUnavailable means a bad record.
func (c *Client) Decode(ctx context.Context, topic string, value []byte) (record schemas.Record, err error) {
	switch {
	case len(value) == 0:
		return nil, errors.New("the record has no value")
	case (topic == Events || topic == Ingest && !avro.IsDocument(value)) && len(value) > schemas.MaxRecordBytes:
		return nil, fmt.Errorf("the record has %d bytes, over the limit of 1 MiB", len(value))
	case value[0] == confluentMagic:
		record, err = c.decodeRegistered(ctx, topic, value)
	case topic == Events && schemas.IsSingleObject(value):
		err = errors.New("an Avro event needs a schema registry, and the Confluent wire format")
	case topic == Events:
		record, err = records.NewEvent(value)
	case schemas.IsSingleObject(value):
		record, err = schemas.Unmarshal(value)
	case topic == Ingest:
		record, err = schemas.ParseGraph(value)
	case topic == Sentences && value[0] == '{':
		record = new(schemas.Sentence)
		if err = json.Unmarshal(value, record); err != nil {
			err = fmt.Errorf("bad JSON sentence: %w", err)
		}
	case topic == Failed && value[0] == '{':
		record = new(schemas.Failure)
		if err = json.Unmarshal(value, record); err != nil {
			err = fmt.Errorf("bad JSON dead letter: %w", err)
		}
	default:
		err = errors.New("the value is not Avro: it starts with neither C3 01 nor a schema registry's 00")
	}
	if err != nil {
		return nil, err
	}
	if found := schemas.TopicOf(record); found != topic {
		return nil, fmt.Errorf("a %s record does not belong on the %s topic", found, topic)
	}
	return record, nil
}

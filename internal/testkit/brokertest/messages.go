package brokertest

import (
	"fmt"
	"testing"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/schemas"
	"utter/topics"
)

// Message encodes a record, with its origin as the UUID. An empty key is none.
func Message(t testing.TB, client *topics.Client, key string, record schemas.Record) *message.Message {
	t.Helper()
	value, err := client.Encode(t.Context(), record)
	if err != nil {
		t.Fatal(err)
	}
	var envelope topics.Envelope
	if key != "" {
		envelope.Key = []byte(key)
	}
	return topics.NewMessage(t.Context(), record.Meta().Origin, value, envelope)
}

// Publish writes to a topic, named without prefix.
func Publish(t testing.TB, client *topics.Client, topic string, messages ...*message.Message) {
	t.Helper()
	publisher := client.NewPublisher()
	defer publisher.Close()
	if err := publisher.Publish(client.Name(topic), messages...); err != nil {
		t.Fatal(err)
	}
}

// Read returns all that a topic, named without prefix, has now.
func Read(t testing.TB, client *topics.Client, topic string) (messages []*message.Message) {
	t.Helper()
	for msg, err := range client.Scan(t.Context(), client.Name(topic), topics.Span{}) {
		if err != nil {
			t.Fatal(err)
		}
		messages = append(messages, msg)
	}
	return messages
}

// Await returns all that a topic has once that is at least count records.
func Await(t testing.TB, client *topics.Client, topic string, count int) []*message.Message {
	t.Helper()
	Eventually(t, func() error {
		have, err := client.Count(t.Context(), client.Name(topic), nil)
		if err == nil && have < int64(count) {
			err = fmt.Errorf("%s has %d of %d records", topic, have, count)
		}
		return err
	})
	return Read(t, client, topic)
}

// Decode reads a message of a topic whose records have type R.
func Decode[R schemas.Record](t testing.TB, client *topics.Client, msg *message.Message) R {
	t.Helper()
	var none R
	record, err := client.Decode(t.Context(), schemas.TopicOf(none), msg.Payload)
	if err != nil {
		t.Fatal(err)
	}
	return record.(R)
}

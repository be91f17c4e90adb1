package topics

import (
	"context"
	"fmt"
	"slices"
	"time"
	"utter/internal/formats/routing"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/segmentio/kafka-go"
)

// The headers that we add to users' own.
const (
	// uuidHeader carries a Watermill message's UUID. Stages set that to the origin.
	uuidHeader = routing.UUIDHeader
	// OriginHeader gives a record that is sent again the origin that it had the first time.
	OriginHeader = routing.OriginHeader
	// PublishedHeader has the time of the ingest record, in Unix milliseconds.
	PublishedHeader = routing.PublishedHeader
)

// Envelope is what Kafka knows of a message beyond Watermill's fields.
// Publishing uses only Key and Headers.
type Envelope struct {
	Topic string
	// TopicID is as from Client.TopicID.
	TopicID   string
	Partition int
	Offset    int64
	Time      time.Time
	Key       []byte
	// Headers keeps the order, repeats and null values that a message's
	// Metadata cannot. Where the two disagree, Metadata wins.
	Headers []kafka.Header
}

// Place names the record for good. The time tells it from the record that has
// its offset once the topic has been made anew.
func (e Envelope) Place() string {
	return fmt.Sprintf("%s/%d/%d@%d", e.Topic, e.Partition, e.Offset, e.Time.UnixMilli())
}

type envelopeKey struct{}

// NewMessage makes a message with the envelope's key and headers. Publishing
// it is retried for as long as the context lives.
func NewMessage(ctx context.Context, uuid string, payload []byte, envelope Envelope) *message.Message {
	msg := message.NewMessageWithContext(context.WithValue(ctx, envelopeKey{}, envelope), uuid, payload)
	for _, header := range envelope.Headers {
		msg.Metadata[header.Key] = string(header.Value)
	}
	return msg
}

// EnvelopeOf returns the envelope of a message from a Subscriber or NewMessage.
func EnvelopeOf(msg *message.Message) Envelope {
	envelope, _ := msg.Context().Value(envelopeKey{}).(Envelope)
	return envelope
}

// takeUUID separates our header from the rest.
func takeUUID(headers []kafka.Header) (uuid string, rest []kafka.Header) {
	rest = slices.DeleteFunc(headers, func(header kafka.Header) bool {
		if header.Key == uuidHeader {
			uuid = string(header.Value)
		}
		return header.Key == uuidHeader
	})
	return uuid, rest
}

// headersOf lists the envelope's headers that the metadata has left alone, then
// the rest of the metadata, then the UUID.
func headersOf(msg *message.Message, received []kafka.Header) []kafka.Header {
	untouched := make(map[string]bool, len(received))
	for _, header := range received { // The last of a name decides, as in NewMessage.
		value, kept := msg.Metadata[header.Key]
		untouched[header.Key] = kept && value == string(header.Value)
	}
	headers := make([]kafka.Header, 0, len(msg.Metadata)+1)
	for _, header := range received {
		if untouched[header.Key] {
			headers = append(headers, header)
		}
	}
	var changed []string
	for name := range msg.Metadata {
		if !untouched[name] {
			changed = append(changed, name)
		}
	}
	slices.Sort(changed)
	for _, name := range changed {
		headers = append(headers, kafka.Header{Key: name, Value: []byte(msg.Metadata[name])})
	}
	return append(headers, kafka.Header{Key: uuidHeader, Value: []byte(msg.UUID)})
}

package topics

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"utter/schemas"
)

// DeadLetter is a record of the failed topic. Its envelope has the key and
// headers of the record that was refused.
type DeadLetter struct {
	*schemas.Failure
	Envelope Envelope
}

// DeadLetters yields a span of the failed topic, and of each origin only the
// first: a crash or a Resend can make a record fail twice. After an error that
// is not ErrUnavailable, which means a record that is no dead letter, it goes on.
func (c *Client) DeadLetters(ctx context.Context, span Span) iter.Seq2[DeadLetter, error] {
	return func(yield func(DeadLetter, error) bool) {
		seen := map[string]bool{}
		for msg, err := range c.Scan(ctx, c.Name(Failed), span) {
			var letter DeadLetter
			if err == nil {
				letter.Envelope = EnvelopeOf(msg)
				var record schemas.Record
				if record, err = c.Decode(ctx, Failed, msg.Payload); err != nil {
					err = fmt.Errorf("%s: %w", letter.Envelope.Place(), err)
				}
				letter.Failure, _ = record.(*schemas.Failure)
			}
			if err == nil && letter.Origin != "" {
				if seen[letter.Origin] {
					continue
				}
				seen[letter.Origin] = true
			}
			if !yield(letter, err) || errors.Is(err, ErrUnavailable) {
				return
			}
		}
	}
}

// Resend puts a refused record back on its topic, with its key, headers and origin.
func (c *Client) Resend(ctx context.Context, letter DeadLetter) error {
	if letter.ValueOmitted {
		return fmt.Errorf("the dead letter has no copy of the record; it lies at offset %d of partition %d of %s",
			letter.Offset, letter.Partition, letter.Topic)
	}
	// The stage says where it goes, so that a forged letter can write to no other topic.
	stages, err := StagesFrom(letter.Stage)
	if err != nil {
		return err
	}
	msg := NewMessage(ctx, letter.Origin, letter.Value, letter.Envelope)
	msg.Metadata.Set(OriginHeader, letter.Origin)
	publisher := c.NewPublisher()
	defer publisher.Close()
	return publisher.Publish(c.Name(stages[0].Reads), msg)
}

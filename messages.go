package utter

import (
	"context"
	"fmt"

	"utter/internal/formats/records"
	"utter/internal/messages/catalog"
	"utter/schemas"
)

// ErrNoMessage is what errors.Is finds in the fault of an event that no message of the catalog fits.
var ErrNoMessage = catalog.ErrNoMessage

// Span is a run of words that say one node. Start and End count the runes of Sentence.Text.
type Span = schemas.Span

// Say turns an event, which is one JSON object, into its message from the catalog of Options.Messages.
func (r *Realizer) Say(event []byte) (Sentence, error) {
	record, err := records.NewEvent(event)
	if err != nil {
		return Sentence{}, err
	}
	return r.realize(record)
}

// PublishEvents is Publish for JSON events, which the plan service turns into messages.
func (c *Client) PublishEvents(ctx context.Context, key string, events ...[]byte) error {
	inputs := make([]schemas.Input, len(events))
	for i, event := range events {
		record, err := records.NewEvent(event)
		if err != nil {
			return fmt.Errorf("event %d of %d: %w", i+1, len(events), err)
		}
		inputs[i].Record = record
	}
	return c.send(ctx, key, "event", inputs)
}

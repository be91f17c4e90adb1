package topics

import (
	"context"
	"crypto/rand"
	"errors"
	"iter"
	"slices"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/schemas"
)

const sendBatch = 256

// Send publishes each input's record, with the envelope's key and headers, to
// the topic of its type. A record without an origin gets a random one.
//
// It yields each input, in order, once the broker has it or with its Err set.
// An error is the last item: that input and later ones may not have been sent.
func (c *Client) Send(ctx context.Context, inputs iter.Seq[schemas.Input], envelope Envelope) iter.Seq2[schemas.Input, error] {
	return c.SendEach(ctx, func(yield func(schemas.Input, Envelope) bool) {
		for in := range inputs {
			if !yield(in, envelope) {
				return
			}
		}
	})
}

// parcel is an input with its key and headers.
type parcel struct {
	schemas.Input
	envelope Envelope
}

// SendEach is Send with an envelope for each input.
func (c *Client) SendEach(ctx context.Context, inputs iter.Seq2[schemas.Input, Envelope]) iter.Seq2[schemas.Input, error] {
	return func(yield func(schemas.Input, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		publisher := c.NewPublisher()
		defer publisher.Close()
		for batch := range batches(ctx, inputs) {
			if err := c.sendBatch(ctx, publisher, batch); err != nil {
				yield(batch[0].Input, err)
				return
			}
			for _, in := range batch {
				if !yield(in.Input, nil) {
					return
				}
			}
		}
		if ctx.Err() != nil {
			yield(schemas.Input{}, ctx.Err())
		}
	}
}

// batches never waits to fill a batch, since the input may be a person typing.
func batches(ctx context.Context, inputs iter.Seq2[schemas.Input, Envelope]) iter.Seq[[]parcel] {
	return func(yield func([]parcel) bool) {
		queue := make(chan parcel, sendBatch)
		go func() {
			defer close(queue)
			for in, envelope := range inputs {
				select {
				case queue <- parcel{in, envelope}:
				case <-ctx.Done():
					return
				}
			}
		}()
		for {
			select {
			case <-ctx.Done():
				return
			case first, open := <-queue:
				if !open {
					return
				}
				batch := []parcel{first}
				for range len(queue) {
					batch = append(batch, <-queue)
				}
				if !yield(batch) {
					return
				}
			}
		}
	}
}

func (c *Client) sendBatch(ctx context.Context, publisher *Publisher, batch []parcel) error {
	byTopic, messages := map[string][]*message.Message{}, make([]*message.Message, len(batch))
	for i := range batch {
		in := &batch[i]
		if in.Err != nil {
			continue
		}
		header := in.Record.Meta()
		if header.Origin == "" {
			header.Origin = rand.Text()
		}
		var value []byte
		if value, in.Err = c.Encode(ctx, in.Record); errors.Is(in.Err, ErrUnavailable) {
			return in.Err
		}
		if in.Err == nil {
			messages[i] = NewMessage(ctx, header.Origin, value, in.envelope)
			// So that its dead letter has the origin even if a stage cannot read the value.
			messages[i].Metadata.Set(OriginHeader, header.Origin)
			topic := c.Name(schemas.TopicOf(in.Record))
			byTopic[topic] = append(byTopic[topic], messages[i])
		}
	}
	for topic, some := range byTopic {
		err := publisher.Publish(topic, some...)
		if refused, ok := errors.AsType[*RefusedError](err); ok {
			for msg, cause := range refused.Causes {
				batch[slices.Index(messages, msg)].Err = cause
			}
		} else if err != nil {
			return err
		}
	}
	return nil
}

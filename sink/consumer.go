package sink

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/schemas"
	"utter/topics"
)

const (
	flushAfter   = 20 * time.Millisecond
	flushRecords = 512
)

// Output is where a Consumer puts records.
type Output interface {
	Write(schemas.Record) error
	// Flush makes all that was written last. It covers the topic below these offsets.
	Flush(next topics.Offsets) error
}

// Consumer reads a topic without its duplicates, in order within each key.
type Consumer struct {
	Client *topics.Client
	// Topic has no prefix. The default is the sentences.
	Topic string
	// Group or Span says what to read; by default, all from the start on.
	Group string
	Span  topics.Span
	// Count, unless 0, ends Run after that many records.
	Count int
	// Memory is how many records of its partition a duplicate may lie behind the first.
	Memory int
	// Logger hears of records that cannot be read, which are skipped.
	Logger *slog.Logger
}

// consuming is a Consumer at work.
type consuming struct {
	Consumer
	out     Output
	written int
	recent  map[int]*recentOrigins
	// remembered says up to where recent has each partition, and next where to go on reading.
	remembered, next topics.Offsets
	unflushed        []*message.Message
}

// Run writes records until the context, the span or the count ends. A record is
// acked only after it has been flushed.
func (c Consumer) Run(ctx context.Context, out Output) error {
	c.Topic, c.Memory = cmp.Or(c.Topic, topics.Sentences), cmp.Or(c.Memory, DefaultMemory)
	c.Logger = cmp.Or(c.Logger, slog.New(slog.DiscardHandler))
	r := &consuming{Consumer: c, out: out, recent: map[int]*recentOrigins{}, remembered: topics.Offsets{}, next: topics.Offsets{}}
	maps.Copy(r.next, c.Span.From)

	subscriber := c.Client.NewSubscriber(topics.Subscription{Group: c.Group, Span: c.Span, Window: 2 * flushRecords})
	defer subscriber.Close()
	// The subscription outlives ctx, so that the last flush is committed.
	topic := c.Client.Name(c.Topic)
	err := c.Client.Create(ctx, topic)
	if err == nil {
		var messages <-chan *message.Message
		if messages, err = subscriber.Subscribe(context.WithoutCancel(ctx), topic); err == nil {
			err = r.read(ctx, messages)
		}
	}
	if errors.Is(err, topics.ErrUnavailable) && ctx.Err() != nil {
		err = nil
	}
	if err != nil && !errors.Is(err, topics.ErrUnavailable) {
		return err // The output may hold part of a record.
	}
	return cmp.Or(r.flush(), err, subscriber.Err())
}

func (r *consuming) read(ctx context.Context, messages <-chan *message.Message) (err error) {
	var due <-chan time.Time
	for err == nil && (r.Count == 0 || r.written < r.Count) {
		select {
		case <-ctx.Done():
			return nil
		case <-due:
			due, err = nil, r.flush()
		case msg, open := <-messages:
			if !open {
				return nil
			}
			if err = r.take(ctx, msg); err == nil && len(r.unflushed) >= flushRecords {
				due, err = nil, r.flush()
			} else if due == nil {
				due = time.After(flushAfter)
			}
		}
	}
	return err
}

func (r *consuming) flush() error {
	if len(r.unflushed) == 0 {
		return nil
	}
	if err := r.out.Flush(r.next); err != nil {
		return err
	}
	for _, msg := range r.unflushed {
		msg.Ack()
	}
	r.unflushed = nil
	return nil
}

func (r *consuming) take(ctx context.Context, msg *message.Message) error {
	at := topics.EnvelopeOf(msg)
	if err := r.recall(ctx, at); err != nil {
		return err
	}
	switch record, err := r.Client.Decode(ctx, r.Topic, msg.Payload); {
	case errors.Is(err, topics.ErrUnavailable):
		return err
	case err != nil:
		r.Logger.Warn("skipping a record", "topic", at.Topic, "partition", at.Partition, "offset", at.Offset, "cause", err.Error())
	case r.recent[at.Partition].add(record.Meta().Origin):
		if err := r.out.Write(record); err != nil {
			return err
		}
		r.written++
	}
	r.next[at.Partition], r.remembered[at.Partition] = at.Offset+1, max(at.Offset+1, r.remembered[at.Partition])
	r.unflushed = append(r.unflushed, msg)
	return nil
}

// recall reads the origins before a record that an earlier run or another member
// of the group has consumed. The topic itself is thus the only state.
func (r *consuming) recall(ctx context.Context, at topics.Envelope) error {
	if r.recent[at.Partition] == nil {
		r.recent[at.Partition] = newRecentOrigins(r.Memory)
	}
	if at.Offset <= r.remembered[at.Partition] {
		return nil
	}
	starts, err := r.Client.Starts(ctx, at.Topic)
	if err != nil {
		return err
	}
	from := max(starts[at.Partition], r.remembered[at.Partition], at.Offset-int64(r.Memory))
	before := topics.Span{From: topics.Offsets{at.Partition: from}, Until: topics.Offsets{at.Partition: at.Offset}}
	for msg, err := range r.Client.Scan(ctx, at.Topic, before) {
		if err != nil {
			return err
		}
		record, err := r.Client.Decode(ctx, r.Topic, msg.Payload)
		if errors.Is(err, topics.ErrUnavailable) {
			return err
		}
		if err == nil {
			r.recent[at.Partition].add(record.Meta().Origin)
		}
	}
	return nil
}

package sink

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/internal/formats/avro"
	"utter/internal/formats/records"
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
	// Envelopes writes each record as JSON with its key and headers. The Output must be from NewStream or OpenFile.
	Envelopes bool
	// Wrote and Flushed, if set, hear of each call to the Output.
	Wrote   func(took time.Duration, err error)
	Flushed func(next topics.Offsets)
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
	// topicID is that of the topic that the offsets count in, the latest of those entered.
	topicID string
	entered map[string]bool
}

// Run writes records until the context, the span or the count ends. A record is
// acked only after it has been flushed.
func (c Consumer) Run(ctx context.Context, out Output) error {
	c.Topic, c.Memory = cmp.Or(c.Topic, topics.Sentences), cmp.Or(c.Memory, DefaultMemory)
	c.Logger = cmp.Or(c.Logger, slog.New(slog.DiscardHandler))
	r := &consuming{Consumer: c, out: out, entered: map[string]bool{}}
	topic := c.Client.Name(c.Topic)
	err := r.checkStart(ctx, topic)
	subscriber := c.Client.NewSubscriber(topics.Subscription{Group: c.Group, Span: r.Span, Window: 2 * flushRecords})
	defer subscriber.Close()
	if err == nil {
		// The subscription outlives ctx, so that the last flush is committed.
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
	if err := r.flushOutput(); err != nil {
		return err
	}
	for _, msg := range r.unflushed {
		msg.Ack()
	}
	r.unflushed = nil
	return nil
}

func (r *consuming) flushOutput() error {
	err := r.out.Flush(r.next)
	if err == nil && r.Flushed != nil {
		r.Flushed(maps.Clone(r.next))
	}
	return err
}

func (r *consuming) write(record schemas.Record, at topics.Envelope) (err error) {
	start := time.Now()
	r.warn(record)
	if r.Envelopes {
		err = writeEnveloped(r.out, record, at)
	} else {
		err = r.out.Write(record)
	}
	if r.Wrote != nil {
		r.Wrote(time.Since(start), err)
	}
	return err
}

// warn logs what plain output has no place for.
func (r *consuming) warn(record schemas.Record) {
	sentence, isSentence := record.(*schemas.Sentence)
	if out, known := r.out.(plainOutput); isSentence && known && out.isPlain() {
		for _, warning := range records.PlainWarnings(sentence) {
			r.Logger.Warn(warning, "id", fmt.Sprintf("%.200s", sentence.ID))
		}
	}
}

func (r *consuming) take(ctx context.Context, msg *message.Message) error {
	at := topics.EnvelopeOf(msg)
	if !r.entered[at.TopicID] {
		r.enterTopic(at.TopicID)
	}
	if r.recent[at.Partition] == nil {
		r.recent[at.Partition] = newRecentOrigins(r.Memory)
	}
	// A record of a topic that is gone can still be under way. It is written, but its offset means nothing.
	current := at.TopicID == r.topicID
	if current {
		if err := r.recall(ctx, at); err != nil {
			return err
		}
	}
	switch record, err := r.Client.Decode(ctx, r.Topic, msg.Payload); {
	case errors.Is(err, topics.ErrUnavailable):
		return err
	case err != nil:
		r.Logger.Warn("skipping a record", "topic", at.Topic, "partition", at.Partition, "offset", at.Offset, "cause", err.Error())
	case r.recent[at.Partition].add(record.Meta().Origin):
		avro.ReadHeaders(msg.Metadata, record)
		if err := r.write(record, at); err != nil {
			return err
		}
		r.written++
	}
	if current {
		r.next[at.Partition], r.remembered[at.Partition] = at.Offset+1, max(at.Offset+1, r.remembered[at.Partition])
	}
	r.unflushed = append(r.unflushed, msg)
	return nil
}

// recall reads the origins before a record that an earlier run or another member
// of the group has consumed. The topic itself is thus the only state.
func (r *consuming) recall(ctx context.Context, at topics.Envelope) error {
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

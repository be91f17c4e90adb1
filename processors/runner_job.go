package processors

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/schemas"
	"utter/topics"
)

const (
	maxOriginBytes = 256
	maxCauseBytes  = 4096
)

// job is one record on its way through a service. Once done, it has exactly
// one of out, cause and err.
type job struct {
	in         *message.Message
	id, origin string
	out        *message.Message
	// cause is what is wrong with the record, and err what is wrong with the world.
	cause, err error
	took       time.Duration
	done       chan struct{}
}

func (s *service) process(ctx context.Context, job *job) {
	start := time.Now()
	value, err := s.transform(ctx, job)
	switch job.took = time.Since(start); {
	case errors.Is(err, topics.ErrUnavailable):
		job.err = err
	case err != nil:
		job.cause = err
	default:
		job.out = s.forward(ctx, job, value)
	}
}

func (s *service) transform(ctx context.Context, job *job) (value []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Logger.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			err = fmt.Errorf("internal error in stage %s: %v", s.stage.Name, cause)
		}
	}()
	job.origin = s.fallbackOrigin(job.in)
	record, err := s.Client.Decode(ctx, s.stage.Reads, job.in.Payload)
	if err != nil {
		return nil, err
	}
	header := record.Meta()
	job.id = header.ID
	if len(header.Origin) > maxOriginBytes {
		return nil, fmt.Errorf("the origin is over the limit of %d bytes", maxOriginBytes)
	}
	header.Origin = cmp.Or(header.Origin, job.origin)
	job.origin = header.Origin
	if record, err = s.Steps.Step(s.stage.Name, record); err != nil {
		return nil, err
	}
	return s.Client.Encode(ctx, record)
}

// fallbackOrigin serves a record that names none, or cannot be read.
func (s *service) fallbackOrigin(msg *message.Message) string {
	origin := msg.Metadata.Get(topics.OriginHeader)
	// On a graph, the UUID may be one that its author copied from a sentence.
	if origin == "" && s.stage.Reads != topics.Ingest {
		origin = msg.UUID
	}
	if origin == "" || len(origin) > maxOriginBytes || !utf8.ValidString(origin) {
		return topics.EnvelopeOf(msg).Place()
	}
	return origin
}

// forward wraps a value in the key and headers of the job's record.
func (s *service) forward(ctx context.Context, job *job, value []byte) *message.Message {
	envelope := topics.EnvelopeOf(job.in)
	out := topics.NewMessage(ctx, job.origin, value, envelope)
	delete(out.Metadata, topics.OriginHeader)
	if s.stage.Reads == topics.Ingest || out.Metadata.Get(topics.PublishedHeader) == "" {
		out.Metadata.Set(topics.PublishedHeader, strconv.FormatInt(envelope.Time.UnixMilli(), 10))
	}
	return out
}

// publish writes a batch's results and dead letters, and then acks it.
func (s *service) publish(ctx context.Context, batch []*job) error {
	results := make([]*message.Message, 0, len(batch))
	for _, job := range batch {
		if job.err != nil {
			return job.err
		}
		if job.out != nil {
			results = append(results, job.out)
		}
	}
	err := s.publisher.Publish(s.Client.Name(s.stage.Writes), results...)
	tooLarge, _ := errors.AsType[*topics.TooLargeError](err)
	if err != nil && tooLarge == nil {
		return err
	}
	for _, job := range batch {
		if tooLarge != nil && slices.Contains(tooLarge.Messages, job.out) {
			job.out, job.cause = nil, tooLarge
		}
	}
	if err := s.publishDeadLetters(ctx, batch); err != nil {
		return err
	}
	for _, job := range batch {
		job.in.Ack()
		s.observe(job)
	}
	return nil
}

func (s *service) publishDeadLetters(ctx context.Context, batch []*job) error {
	var letters []*message.Message
	failures := map[*message.Message]*schemas.Failure{}
	for _, job := range batch {
		if job.cause == nil {
			continue
		}
		from, cause := topics.EnvelopeOf(job.in), job.cause.Error()
		failure := &schemas.Failure{
			Header: schemas.Header{ID: job.id, Origin: job.origin},
			Stage:  s.stage.Name, Cause: strings.ToValidUTF8(cause[:min(len(cause), maxCauseBytes)], "\uFFFD"),
			Topic: from.Topic, Partition: from.Partition, Offset: from.Offset, Value: job.in.Payload,
		}
		s.Logger.Warn("record failed", "topic", from.Topic, "partition", from.Partition, "offset", from.Offset,
			"id", fmt.Sprintf("%.200s", job.id), "cause", failure.Cause)
		value, err := s.Client.Encode(ctx, failure)
		if err != nil {
			return err
		}
		letter := s.forward(ctx, job, value)
		letters, failures[letter] = append(letters, letter), failure
	}
	err := s.publisher.Publish(s.Client.Name(topics.Failed), letters...)
	tooLarge, _ := errors.AsType[*topics.TooLargeError](err)
	if tooLarge == nil {
		return err
	}
	// These say only where their record lies, which no size limit is too small for.
	letters = nil
	for _, letter := range tooLarge.Messages {
		failure := failures[letter]
		failure.ID, failure.Value, failure.ValueOmitted = fmt.Sprintf("%.200s", failure.ID), nil, true
		value, err := s.Client.Encode(ctx, failure)
		if err != nil {
			return err
		}
		letters = append(letters, topics.NewMessage(ctx, failure.Origin, value, topics.Envelope{}))
	}
	return s.publisher.Publish(s.Client.Name(topics.Failed), letters...)
}

func (s *service) observe(job *job) {
	if s.Observer == nil {
		return
	}
	s.Observer.Record(s.stage.Name, job.took, job.out == nil)
	if job.out == nil || s.stage.Writes != topics.Sentences {
		return
	}
	if published, err := strconv.ParseInt(job.out.Metadata.Get(topics.PublishedHeader), 10, 64); err == nil {
		s.Observer.Sentence(time.Since(time.UnixMilli(published)))
	}
}

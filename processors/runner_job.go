package processors

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/internal/formats/avro"
	"utter/internal/formats/records"
	"utter/internal/messages/catalog"
	"utter/topics"
)

const maxOriginBytes = 256

// job is one record on its way through a service. Once done, it has
// one of out, cause and err, or none if it is skipped.
type job struct {
	in         *message.Message
	id, origin string
	out        *message.Message
	// sentence is what the last stage made.
	sentence *records.Sentence
	// planned marks a record that plan has written, and that has therefore entered already.
	planned bool
	// cause is what is wrong with the record, and err what is wrong with the world.
	cause, err error
	took       time.Duration
	done       chan struct{}
}

func (s *service) process(ctx context.Context, job *job) {
	start := time.Now()
	value, err := s.transform(ctx, job)
	if bug, panicked := errors.AsType[*panicError](err); panicked {
		s.Logger.Error("panic", "cause", fmt.Sprint(bug.cause), "stack", string(bug.stack))
	}
	switch job.took = time.Since(start); {
	case errors.Is(err, topics.ErrUnavailable):
		job.err = err
	case s.SkipUnmatched && errors.Is(err, catalog.ErrNoMessage):
	case err != nil:
		job.cause = err
	default:
		if job.out = s.forward(ctx, job, value, topics.EnvelopeOf(job.in)); job.sentence != nil {
			avro.WriteHeaders(job.out.Metadata, job.sentence)
		}
	}
}

func (s *service) transform(ctx context.Context, job *job) (value []byte, err error) {
	defer containPanic(s.stage.Name, &err)
	job.origin = s.fallbackOrigin(job.in)
	record, err := s.Client.Decode(ctx, s.stage.Reads, job.in.Payload)
	if err != nil {
		return nil, err
	}
	header := record.Meta()
	job.id = header.ID
	_, job.planned = record.(*records.Document)
	if len(header.Origin) > maxOriginBytes {
		return nil, fmt.Errorf("the origin is over the limit of %d bytes", maxOriginBytes)
	}
	header.Origin = cmp.Or(header.Origin, job.origin)
	job.origin = header.Origin
	out, err := s.Steps.Step(s.stage.Name, record)
	if err != nil {
		return nil, err
	}
	// Another Stepper may keep a record, or hand on the one that it got.
	if _, isOurs := s.Steps.(*Pipeline); isOurs {
		defer records.Recycle(record)
		defer records.Recycle(out)
	}
	job.sentence, _ = out.(*records.Sentence)
	return s.Client.Encode(ctx, out)
}

// isEntrance reports whether the stage reads what users publish.
func (s *service) isEntrance() bool {
	return s.stage.Reads == topics.Ingest || s.stage.Reads == topics.Events
}

// fallbackOrigin serves a record that names none, or cannot be read.
func (s *service) fallbackOrigin(msg *message.Message) string {
	origin := msg.Metadata.Get(topics.OriginHeader)
	// On a graph or an event, the UUID may be one that its author copied from a sentence.
	if origin == "" && !s.isEntrance() {
		origin = msg.UUID
	}
	if origin == "" || len(origin) > maxOriginBytes || !utf8.ValidString(origin) {
		return topics.EnvelopeOf(msg).Place()
	}
	return origin
}

// forward wraps a value in the key and headers that the job's record came with.
func (s *service) forward(ctx context.Context, job *job, value []byte, envelope topics.Envelope) *message.Message {
	out := topics.NewMessage(ctx, job.origin, value, envelope)
	delete(out.Metadata, topics.OriginHeader)
	if s.isEntrance() && !job.planned || out.Metadata.Get(topics.PublishedHeader) == "" {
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
	refused, _ := errors.AsType[*topics.RefusedError](err)
	if err != nil && refused == nil {
		return err
	}
	for _, job := range batch {
		if refused != nil && refused.Causes[job.out] != nil {
			job.out, job.cause = nil, refused.Causes[job.out]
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

func (s *service) observe(job *job) {
	if s.Observer == nil {
		return
	}
	s.Observer.Record(s.stage.Name, job.took, job.cause != nil)
	if counter, counts := s.Observer.(warningCounter); counts {
		for _, warning := range job.warnings() {
			counter.Warning(warning.Code)
		}
	}
	if job.out == nil || s.stage.Writes != topics.Sentences {
		return
	}
	if published, err := strconv.ParseInt(job.out.Metadata.Get(topics.PublishedHeader), 10, 64); err == nil {
		s.Observer.Sentence(time.Since(time.UnixMilli(published)))
	}
}

// warnings are those of the job's sentence, or those that it was refused for.
func (j *job) warnings() []records.Warning {
	if j.sentence == nil {
		return records.WarningsOf(j.cause)
	}
	return j.sentence.Warnings
}

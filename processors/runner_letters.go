package processors

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/schemas"
	"utter/topics"
)

const maxCauseBytes = 4096

// letter is a dead letter on its way. The failed topic may refuse it too, and it then gives way step by step.
type letter struct {
	job     *job
	failure *schemas.Failure
	// keyedByOrigin is for a compacted topic, which takes no record without a key.
	keyedByOrigin bool
}

func (s *service) publishDeadLetters(ctx context.Context, batch []*job) error {
	var letters []*letter
	for _, job := range batch {
		if job.cause != nil {
			letters = append(letters, s.newLetter(job))
		}
	}
	for len(letters) > 0 {
		messages := make([]*message.Message, len(letters))
		for i, letter := range letters {
			var err error
			if messages[i], err = s.seal(ctx, letter); err != nil {
				return err
			}
		}
		err := s.publisher.Publish(s.Client.Name(topics.Failed), messages...)
		refused, _ := errors.AsType[*topics.RefusedError](err)
		if refused == nil {
			return err
		}
		var again []*letter
		for i, letter := range letters {
			if cause := refused.Causes[messages[i]]; cause != nil {
				if !letter.giveWay(cause, messages[i]) {
					return cause
				}
				again = append(again, letter)
			}
		}
		letters = again
	}
	return nil
}

func (s *service) newLetter(job *job) *letter {
	from, cause := topics.EnvelopeOf(job.in), job.cause.Error()
	failure := &schemas.Failure{
		Header: schemas.Header{ID: job.id, Origin: job.origin},
		Stage:  s.stage.Name, Cause: strings.ToValidUTF8(cause[:min(len(cause), maxCauseBytes)], "\uFFFD"),
		Topic: from.Topic, Partition: from.Partition, Offset: from.Offset, Value: job.in.Payload,
	}
	s.Logger.Warn("record failed", "topic", from.Topic, "partition", from.Partition, "offset", from.Offset,
		"id", fmt.Sprintf("%.200s", job.id), "cause", failure.Cause)
	return &letter{job: job, failure: failure}
}

func (s *service) seal(ctx context.Context, l *letter) (*message.Message, error) {
	value, err := s.Client.Encode(ctx, l.failure)
	if err != nil {
		return nil, err
	}
	envelope := topics.EnvelopeOf(l.job.in)
	if l.failure.ValueOmitted {
		envelope = topics.Envelope{Time: envelope.Time}
	}
	if l.keyedByOrigin {
		envelope.Key = []byte(l.failure.Origin)
	}
	return s.forward(ctx, l.job, value, envelope), nil
}

// giveWay changes a letter whose message was refused, or reports that nothing is left to try.
func (l *letter) giveWay(cause error, sent *message.Message) bool {
	_, tooLarge := errors.AsType[*topics.TooLargeError](cause)
	switch {
	case !tooLarge && topics.EnvelopeOf(sent).Key == nil:
		l.keyedByOrigin = true
	case !l.failure.ValueOmitted:
		// It then says only where its record lies, which no size limit is too small for.
		l.failure.ID, l.failure.Value, l.failure.ValueOmitted = fmt.Sprintf("%.200s", l.failure.ID), nil, true
	default:
		return false
	}
	return true
}

package topics

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/segmentio/kafka-go"
)

// RefusedError has the cause for each message that a topic will never take, such as
// one without a key on a compacted topic. The other messages of that call were published.
type RefusedError struct {
	Causes map[*message.Message]error
}

func (e *RefusedError) Error() string {
	var causes []string
	for _, cause := range e.Causes {
		causes = append(causes, cause.Error())
	}
	if len(causes) == 0 {
		return "no record was refused"
	}
	return slices.Min(causes)
}

// TooLargeError lists the messages that are over the topic's size limit.
// The other messages of that call were published.
type TooLargeError struct {
	Topic    string
	Messages []*message.Message
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the record is over the size limit (max.message.bytes) of %s", e.Topic)
}

// As lets errors.As find a RefusedError, so that callers need handle only that.
func (e *TooLargeError) As(target any) bool {
	refused, wanted := target.(**RefusedError)
	if wanted {
		*refused = &RefusedError{Causes: map[*message.Message]error{}}
		for _, msg := range e.Messages {
			(*refused).Causes[msg] = e
		}
	}
	return wanted
}

func isTooLarge(answer error) bool {
	return errors.Is(answer, kafka.MessageSizeTooLarge) || errors.Is(answer, kafka.RecordListTooLarge)
}

// blamesRecord reports whether a broker's answer to a write is about what the batch holds.
func blamesRecord(answer error) bool {
	return isTooLarge(answer) || errors.Is(answer, kafka.InvalidRecord) || errors.Is(answer, kafka.InvalidTimestamp) ||
		errors.Is(answer, kafka.UnsupportedCompressionType) || errors.Is(answer, kafka.PolicyViolation)
}

// refusalError sums up the broker's answers to those of the messages that it refused.
func refusalError(topic string, messages []*message.Message, answers map[*message.Message]error) error {
	if len(answers) == 0 {
		return nil
	}
	tooLarge, causes := &TooLargeError{Topic: topic}, maps.Clone(answers)
	for _, msg := range messages {
		if answer := answers[msg]; isTooLarge(answer) {
			tooLarge.Messages, causes[msg] = append(tooLarge.Messages, msg), tooLarge
		} else if answer != nil {
			causes[msg] = fmt.Errorf("%s refuses the record: %w", topic, answer)
		}
	}
	if len(tooLarge.Messages) >= len(answers) {
		return tooLarge
	}
	return &RefusedError{causes}
}

package topics

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
)

// How far the dead letters have been sent again is noted twice. Kafka forgets the offsets
// of the group after a week, so the compacted topic is what lasts. The group serves
// earlier releases, and accounts that may not use the topic.
const (
	resendGroup = "resend"
	resentTopic = "resent"
)

// resentNote is the value of the resent topic's records, in JSON.
type resentNote struct {
	Version int `json:"version"`
	// TopicID is that of the failed topic, in which Offsets count.
	TopicID string  `json:"topic_id"`
	Offsets Offsets `json:"offsets"`
}

const resentNoteVersion = 1

// Resent returns the offsets of the failed topic that MarkResent noted last, or else its start.
func (c *Client) Resent(ctx context.Context) (Offsets, error) {
	offsets, err := c.Committed(ctx, c.Name(resendGroup), c.Name(Failed))
	if err != nil {
		return nil, err
	}
	id, err := c.TopicID(ctx, c.Name(Failed))
	if err != nil {
		return nil, err
	}
	note, err := c.lastResentNote(ctx)
	if isDenial(err) || err == nil && note.TopicID != id {
		return offsets, nil
	}
	for partition := range offsets {
		offsets[partition] = max(offsets[partition], note.Offsets[partition])
	}
	return offsets, err
}

func (c *Client) lastResentNote(ctx context.Context) (note resentNote, err error) {
	topic := c.Name(resentTopic)
	if exists, err := c.Exists(ctx, topic); !exists {
		return note, err
	}
	for msg, err := range c.Scan(ctx, topic, Span{}) {
		if err != nil {
			return note, err
		}
		note = resentNote{}
		switch err := json.Unmarshal(msg.Payload, &note); {
		case note.Version > resentNoteVersion:
			return note, fmt.Errorf("%s has a note of version %d, and this release reads %d; use a later release",
				topic, note.Version, resentNoteVersion)
		case err != nil || note.Version < 1:
			return note, fmt.Errorf("%s is no note of a resend; give a time or an offset", EnvelopeOf(msg).Place())
		}
	}
	return note, nil
}

// MarkResent notes that the failed topic has been sent again below these offsets.
func (c *Client) MarkResent(ctx context.Context, offsets Offsets) error {
	if err := c.Commit(ctx, c.Name(resendGroup), c.Name(Failed), offsets); err != nil {
		return err
	}
	id, err := c.TopicID(ctx, c.Name(Failed))
	if err != nil {
		return err
	}
	value, err := json.Marshal(resentNote{resentNoteVersion, id, offsets})
	if err != nil {
		return err
	}
	publisher := c.NewPublisher()
	defer publisher.Close()
	err = publisher.Publish(c.Name(resentTopic), NewMessage(ctx, rand.Text(), value, Envelope{Key: []byte(Failed)}))
	if isDenial(err) || errors.Is(err, errTopicRefused) {
		c.config.Logger.Warn("only a group remembers this resend, and Kafka forgets an idle group, by default after 7 days",
			"error", err.Error())
		return nil
	}
	return err
}

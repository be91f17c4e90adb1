package sink

import (
	"context"
	"maps"

	"utter/topics"
)

// follower is an Output that keeps offsets, and so must know which topic they count in.
type follower interface {
	followedTopic() string
	followTopic(topicID string)
}

// checkStart makes sure that the span's start lies in the topic that has the name now.
func (r *consuming) checkStart(ctx context.Context, topic string) error {
	id, err := r.Client.TopicID(ctx, topic)
	if err != nil {
		return err
	}
	earlier := r.Span.TopicID
	if out, ok := r.out.(follower); ok && earlier == "" {
		earlier = out.followedTopic()
	}
	ends, err := r.Client.Ends(ctx, topic)
	if err != nil {
		return err
	}
	identified := id != "" && earlier != ""
	from, madeAnew := maps.Clone(r.Span.From), identified && id != earlier
	for partition, offset := range from {
		switch end := ends[partition]; {
		case offset <= end || madeAnew:
		case identified:
			r.Logger.Error("the log ends before our offset, so the broker has lost records; going on from its end",
				"topic", topic, "partition", partition, "offset", offset, "end", end)
			from[partition] = end
		default:
			madeAnew = true
		}
	}
	if madeAnew {
		r.Logger.Warn("the topic was made anew; reading from its start", "topic", topic)
		from = nil
	}
	moved := !maps.Equal(from, r.Span.From) || len(from) > 0 && id != earlier
	r.Span.From, r.Span.TopicID = from, id
	r.enterTopic(id)
	maps.Copy(r.next, from)
	if !moved {
		return nil
	}
	return r.flushOutput() // Now, since the topic may be made anew before a record comes.
}

// enterTopic forgets all that counts in another topic.
func (r *consuming) enterTopic(id string) {
	r.topicID, r.entered[id] = id, true
	r.recent, r.remembered, r.next = map[int]*recentOrigins{}, topics.Offsets{}, topics.Offsets{}
	if out, ok := r.out.(follower); ok {
		out.followTopic(id)
	}
}

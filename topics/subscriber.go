package topics

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"sync"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/segmentio/kafka-go"
	"golang.org/x/sync/errgroup"
)

const defaultWindow = 256

// partitionPoll is how often a reader looks for partitions added to its topic.
const partitionPoll = 5 * time.Second

// Subscription says what a Subscriber reads. The zero value follows all of a
// topic from its start, in no group.
type Subscription struct {
	// Group shares the partitions among its members and remembers what they acked.
	Group string
	// Window is how many messages of a partition may be out before the oldest is
	// acked, by default 256. They are delivered in order, but a nacked one comes
	// again after its successors unless the window is 1.
	Window int
	// Span applies without a group.
	Span Span
}

// Span is a part of a topic. A partition that From lacks is read from its
// start. If Until is set, only its partitions are read, and only below its offsets.
type Span struct {
	From, Until Offsets
	// TopicID, if set, names the topic that the offsets count in. One that has been made anew
	// since is read from its start, or is an error if Until is set.
	TopicID string
}

// Subscriber is a Watermill subscriber. A group's offset moves only past
// messages that were acked with all before them, so delivery is at least once.
type Subscriber struct {
	client       *Client
	subscription Subscription
	open         context.Context
	close        context.CancelFunc
	running      sync.WaitGroup

	mutex sync.Mutex
	err   error
}

// NewSubscriber returns a subscriber for any topic, named with its prefix.
func (c *Client) NewSubscriber(subscription Subscription) *Subscriber {
	subscription.Window = cmp.Or(max(subscription.Window, 0), defaultWindow)
	open, cancel := context.WithCancel(context.Background())
	return &Subscriber{client: c, subscription: subscription, open: open, close: cancel}
}

// SubscribeInitialize creates the topic if it is missing.
func (s *Subscriber) SubscribeInitialize(topic string) error { return s.client.Create(s.open, topic) }

// Subscribe creates the topic if it is missing, and delivers its messages. The
// channel closes with the context or the subscriber, once all of a span is
// acked, or when an outage outlasts the client's timeout; see Err.
func (s *Subscriber) Subscribe(ctx context.Context, topic string) (<-chan *message.Message, error) {
	s.mutex.Lock()
	if s.open.Err() != nil {
		s.mutex.Unlock()
		return nil, errors.New("the subscriber is closed")
	}
	s.running.Add(1)
	s.mutex.Unlock()

	ctx, cancel := context.WithCancel(ctx)
	detach := context.AfterFunc(s.open, cancel)
	out := make(chan *message.Message)
	finish := func() {
		detach()
		cancel()
		close(out)
		s.running.Done()
	}
	if err := s.client.Create(ctx, topic); err != nil {
		finish()
		return nil, err
	}
	read := s.readAlone
	if s.subscription.Group != "" {
		read = s.readInGroup
	}
	go func() {
		defer finish()
		if err := read(ctx, topic, out); err != nil && ctx.Err() == nil {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			s.err = errors.Join(s.err, err)
		}
	}()
	return out, nil
}

// Err returns what closed a channel before its time, if anything did.
func (s *Subscriber) Err() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.err
}

// Close commits what was acked and leaves the group. It waits for no message.
func (s *Subscriber) Close() error {
	s.mutex.Lock()
	s.close()
	s.mutex.Unlock()
	s.running.Wait()
	return nil
}

func (s *Subscriber) readAlone(ctx context.Context, topic string, out chan<- *message.Message) error {
	span := s.subscription.Span
	group, ctx := errgroup.WithContext(ctx)
	read := func(partition int, until int64) {
		from, given := span.From[partition]
		if !given {
			from = kafka.FirstOffset
		}
		group.Go(func() error { return s.newFeed(topic, partition, from, out).run(ctx, ctx, until) })
	}
	if span.Until != nil {
		for partition, until := range span.Until {
			read(partition, until)
		}
		return group.Wait()
	}
	group.Go(func() error {
		for reading := 0; ; {
			count, err := s.client.awaitPartitions(ctx, topic)
			if err != nil {
				return err
			}
			for ; reading < count; reading++ {
				read(reading, math.MaxInt64)
			}
			if !sleep(ctx, partitionPoll) {
				return nil
			}
		}
	})
	return group.Wait()
}

// sleep reports whether the context outlived the pause.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}

// Scan yields the messages of a span, in order within each partition, and
// then an error if it could not read them all. It leaves no trace on the
// cluster. Without an Until it stops at the topic's present end.
func (c *Client) Scan(ctx context.Context, topic string, span Span) iter.Seq2[*message.Message, error] {
	return func(yield func(*message.Message, error) bool) {
		if span.Until == nil {
			var err error
			if span.Until, err = c.Ends(ctx, topic); err != nil {
				yield(nil, err)
				return
			}
		}
		subscriber := c.NewSubscriber(Subscription{Span: span})
		defer subscriber.Close()
		messages, err := subscriber.Subscribe(ctx, topic)
		if err != nil {
			yield(nil, err)
			return
		}
		for msg := range messages {
			if !yield(msg, nil) {
				return
			}
			msg.Ack()
		}
		if err := cmp.Or(subscriber.Err(), ctx.Err()); err != nil {
			yield(nil, unavailableError{err})
		}
	}
}

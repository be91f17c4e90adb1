package topics

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/ThreeDotsLabs/watermill/message"
)

// feed delivers one partition's records, a window of them at a time.
type feed struct {
	cursor
	out chan<- *message.Message
	// slots has a token for each delivery in pending or being settled.
	slots   chan struct{}
	pending chan delivery
	// settled is the offset below which all is acked, or unsettled before the first ack.
	settled atomic.Int64
}

const unsettled = -1

// delivery is a message that is out. One without a message only moves the
// offset past transaction markers and aborted records.
type delivery struct {
	record incoming
	msg    *message.Message
	cancel context.CancelFunc
	next   int64
}

func (s *Subscriber) newFeed(topic string, partition int, from int64, out chan<- *message.Message) *feed {
	f := &feed{
		cursor: cursor{client: s.client, topic: topic, partition: partition, offset: from, group: s.subscription.Group},
		out:    out, slots: make(chan struct{}, s.subscription.Window), pending: make(chan delivery, s.subscription.Window),
	}
	if f.group == "" {
		f.topicID, f.bounded = s.subscription.Span.TopicID, s.subscription.Span.Until != nil
	}
	f.settled.Store(unsettled)
	return f
}

// run delivers the records below until while `delivering` lives, and
// waits for their acks while `alive` does, which is the messages' context.
func (f *feed) run(alive, delivering context.Context, until int64) error {
	var settling sync.WaitGroup
	settling.Go(func() { f.settle(alive, delivering) })
	defer settling.Wait()
	defer close(f.pending)

	for queued := f.offset; f.offset < until; {
		records, err := f.fetch(delivering)
		if err != nil {
			return err
		}
		for _, record := range records {
			if record.Offset >= until || !f.takeSlot(delivering) {
				return nil
			}
			d, sent := f.send(alive, delivering, record)
			if !sent {
				return nil
			}
			f.pending <- d
			queued = d.next
		}
		if f.offset != queued {
			if !f.takeSlot(delivering) {
				return nil
			}
			f.pending <- delivery{next: f.offset}
			queued = f.offset
		}
	}
	return nil
}

func (f *feed) takeSlot(delivering context.Context) bool {
	select {
	case f.slots <- struct{}{}:
		return delivering.Err() == nil
	case <-delivering.Done():
		return false
	}
}

func (f *feed) send(alive, delivering context.Context, record incoming) (delivery, bool) {
	if record.uuid == "" {
		record.uuid = record.Place()
	}
	ctx, cancel := context.WithCancel(alive)
	msg := NewMessage(ctx, record.uuid, record.value, record.Envelope)
	select {
	case f.out <- msg:
		return delivery{record, msg, cancel, record.Offset + 1}, true
	case <-delivering.Done():
		cancel()
		return delivery{}, false
	}
}

func (f *feed) settle(alive, delivering context.Context) {
	for d := range f.pending {
		if d.msg != nil && !f.awaitAck(alive, delivering, d) {
			return
		}
		f.settled.Store(d.next)
		<-f.slots
	}
}

func (f *feed) awaitAck(alive, delivering context.Context, d delivery) bool {
	for sent := true; sent; d, sent = f.send(alive, delivering, d.record) {
		select {
		case <-d.msg.Acked():
		case <-d.msg.Nacked():
		case <-alive.Done():
		}
		d.cancel()
		// An ack that came before the end counts, whichever the select saw.
		select {
		case <-d.msg.Acked():
			return true
		default:
		}
		if delivering.Err() != nil {
			break
		}
	}
	return false
}

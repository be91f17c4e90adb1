package topics

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/ThreeDotsLabs/watermill/message"
)

// feed delivers one partition's records, a window of them at a time.
type feed struct {
	client    *Client
	topic     string
	partition int
	out       chan<- *message.Message
	// slots has a token for each delivery in pending or being settled.
	slots   chan struct{}
	pending chan delivery
	// settled is the offset below which all is acked, or 0 before the first ack.
	settled atomic.Int64
}

// delivery is a message that is out. One without a message only moves the
// offset past transaction markers and aborted records.
type delivery struct {
	record incoming
	msg    *message.Message
	cancel context.CancelFunc
	next   int64
}

func (s *Subscriber) newFeed(topic string, partition int, out chan<- *message.Message) *feed {
	return &feed{
		client: s.client, topic: topic, partition: partition, out: out,
		slots: make(chan struct{}, s.subscription.Window), pending: make(chan delivery, s.subscription.Window),
	}
}

// run delivers the records in [from, until) while `delivering` lives, and
// waits for their acks while `alive` does, which is the messages' context.
func (f *feed) run(alive, delivering context.Context, from, until int64) error {
	var settling sync.WaitGroup
	settling.Go(func() { f.settle(alive, delivering) })
	defer settling.Wait()
	defer close(f.pending)

	for offset := from; offset < until; {
		records, next, err := f.client.fetch(delivering, f.topic, f.partition, offset)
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
			offset = d.next
		}
		if next != offset {
			if !f.takeSlot(delivering) {
				return nil
			}
			f.pending <- delivery{next: next}
			offset = next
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

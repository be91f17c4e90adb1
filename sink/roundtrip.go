package sink

import (
	"context"
	"crypto/rand"
	"errors"
	"iter"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"utter/internal/formats/avro"
	"utter/schemas"
	"utter/topics"
)

// roundTripWindow bounds the inputs that are sent and not yet reported.
const roundTripWindow = 4096

// RoundTrip sends inputs through running services and reports their results in
// input order. Whatever else the topics hold is ignored.
type RoundTrip struct {
	Client *topics.Client
	// Commit reads the results in groups, from the start of their topics. That is
	// for a private broker, which can then free them.
	Commit bool
	// Report gets each input, less its Record, with its sentence or with its Err set.
	Report func(schemas.Input, *schemas.Sentence) error
	// Idle is called before waiting for a result.
	Idle func() error
}

type trip struct {
	input    schemas.Input
	sentence *schemas.Sentence
	done     chan struct{}
}

// trips holds the inputs that await a result, by origin.
type trips struct{ sync.Map }

// end keeps the first result of an origin.
func (t *trips) end(origin string, sentence *schemas.Sentence, err error) {
	if value, waiting := t.LoadAndDelete(origin); waiting {
		trip := value.(*trip)
		trip.sentence, trip.input.Err = sentence, err
		close(trip.done)
	}
}

// Run returns when every input has been reported.
func (r RoundTrip) Run(ctx context.Context, inputs iter.Seq[schemas.Input]) error {
	tasks, ctx := errgroup.WithContext(ctx)
	waiting, ordered := new(trips), make(chan *trip, roundTripWindow)
	errFinished := errors.New("finished")
	tasks.Go(func() error {
		for _, topic := range []string{topics.Sentences, topics.Failed} {
			subscription, err := r.subscription(ctx, r.Client.Name(topic))
			if err != nil {
				return err
			}
			tasks.Go(func() error { return r.collect(ctx, topic, subscription, waiting) })
		}
		for in, err := range r.Client.Send(ctx, depart(ctx, inputs, waiting, ordered), topics.Envelope{}) {
			if err != nil {
				return err
			}
			if in.Err != nil {
				waiting.end(in.Record.Meta().Origin, nil, in.Err)
			}
		}
		return nil
	})
	tasks.Go(func() error {
		if err := r.reportInOrder(ctx, ordered); err != nil {
			return err
		}
		return errFinished
	})
	if err := tasks.Wait(); !errors.Is(err, errFinished) {
		return err
	}
	return nil
}

func (r RoundTrip) subscription(ctx context.Context, topic string) (topics.Subscription, error) {
	if r.Commit {
		return topics.Subscription{Group: topic + ".run"}, nil
	}
	ends, err := r.Client.Ends(ctx, topic)
	return topics.Subscription{Span: topics.Span{From: ends}}, err
}

// depart queues a trip for each input, and yields those that can be sent.
func depart(ctx context.Context, inputs iter.Seq[schemas.Input], waiting *trips, ordered chan<- *trip) iter.Seq[schemas.Input] {
	return func(yield func(schemas.Input) bool) {
		token, number := rand.Text()+"-", 0
		for in := range inputs {
			trip := &trip{input: in, done: make(chan struct{})}
			trip.input.Record = nil // The collector need not scan thousands of graphs.
			if number++; in.Err == nil {
				in.Record.Meta().Origin = token + strconv.Itoa(number)
				waiting.Store(in.Record.Meta().Origin, trip)
			} else {
				close(trip.done)
			}
			select {
			case ordered <- trip:
			case <-ctx.Done():
				return
			}
			if in.Err == nil && !yield(in) {
				return
			}
		}
		close(ordered)
	}
}

func (r RoundTrip) collect(ctx context.Context, topic string, subscription topics.Subscription, waiting *trips) error {
	subscriber := r.Client.NewSubscriber(subscription)
	defer subscriber.Close()
	messages, err := subscriber.Subscribe(ctx, r.Client.Name(topic))
	if err != nil {
		return err
	}
	for msg := range messages {
		record, err := r.Client.Decode(ctx, topic, msg.Payload)
		switch record := record.(type) {
		case *schemas.Sentence:
			avro.ReadHeaders(msg.Metadata, record)
			waiting.end(record.Origin, record, nil)
		case *schemas.Failure:
			waiting.end(record.Origin, nil, errors.New(record.Cause))
		default:
			if errors.Is(err, topics.ErrUnavailable) {
				return err
			}
			waiting.end(msg.UUID, nil, err)
		}
		msg.Ack()
	}
	return subscriber.Err()
}

func (r RoundTrip) reportInOrder(ctx context.Context, ordered <-chan *trip) error {
	for {
		trip, err := await(ctx, ordered, r.Idle)
		if trip == nil {
			return err
		}
		if _, err := await(ctx, trip.done, r.Idle); err != nil {
			return err
		}
		if err := r.Report(trip.input, trip.sentence); err != nil {
			return err
		}
	}
}

// await receives from a channel, after calling idle if it has to wait.
func await[T any](ctx context.Context, from <-chan T, idle func() error) (value T, err error) {
	select {
	case value = <-from:
		return value, nil
	default:
	}
	if err := idle(); err != nil {
		return value, err
	}
	select {
	case value = <-from:
		return value, nil
	case <-ctx.Done():
		return value, ctx.Err()
	}
}

package processors

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"golang.org/x/sync/errgroup"

	"utter/schemas"
	"utter/topics"
)

const (
	// runnerQueue bounds the records between reading and publishing, and so a batch.
	runnerQueue = 256
	// runnerLinger is how long a batch waits for each record queued behind it. So
	// batches grow with the backlog, and without one a record leaves at once.
	runnerLinger = time.Millisecond
	// drainTimeout is within the 10 s that Docker waits before it kills.
	drainTimeout = 8 * time.Second
)

// Stepper runs one stage on one record, as a Pipeline does. An error means a bad record.
type Stepper interface {
	Step(stage string, in schemas.Record) (schemas.Record, error)
}

// Observer hears of each record once the broker has its result. If it has a
// method Warning(code string), it also hears of each warning.
type Observer interface {
	Record(stage string, took time.Duration, failed bool)
	// Sentence gives the time from a graph's publishing to its sentence's.
	Sentence(age time.Duration)
}

type warningCounter interface{ Warning(code string) }

// Runner makes services of stages. It works on several records at once but
// publishes them in the order read, and acks a record only once the broker has
// its result or its dead letter.
type Runner struct {
	Client *topics.Client
	Steps  Stepper
	// Workers is how many records a stage works on at once; by default, one a core.
	Workers  int
	Observer Observer
	Logger   *slog.Logger
	// SkipUnmatched drops an event that no message fits, which is otherwise a dead letter.
	SkipUnmatched bool
}

// Run serves the stages until the context ends, then finishes the records that
// it has read. A bad record never stops it, and an outage only if the client
// has a timeout for one.
func (r Runner) Run(ctx context.Context, stages ...topics.Stage) error {
	err := r.prepare(ctx, stages)
	if err == nil && len(stages) > 0 {
		err = r.Client.Create(ctx, r.Client.Name(stages[0].Reads))
	}
	if err != nil {
		if ctx.Err() != nil {
			return nil
		}
		return err
	}
	services, ctx := errgroup.WithContext(ctx)
	for _, stage := range stages {
		services.Go(func() error {
			subscriber := r.Client.NewSubscriber(topics.Subscription{Group: r.Client.Name(stage.Name)})
			return r.newService(stage).serve(ctx, subscriber, r.Client.Name(stage.Reads))
		})
	}
	return services.Wait()
}

// prepare finds out now, not at the first bad record, if a topic or schema is refused.
func (r Runner) prepare(ctx context.Context, stages []topics.Stage) error {
	writes := []string{topics.Failed}
	for _, stage := range stages {
		writes = append(writes, stage.Writes)
	}
	for _, topic := range writes {
		if err := r.Client.Writable(ctx, r.Client.Name(topic)); err != nil {
			return err
		}
	}
	return r.Client.Register(ctx, writes...)
}

// service is one stage at work.
type service struct {
	Runner
	stage     topics.Stage
	publisher message.Publisher
}

func (r Runner) newService(stage topics.Stage) *service {
	r.Workers = cmp.Or(r.Workers, runtime.GOMAXPROCS(0))
	r.Logger = cmp.Or(r.Logger, slog.New(slog.DiscardHandler)).With("stage", stage.Name)
	return &service{r, stage, r.Client.NewPublisher()}
}

// serve ends with the subscription, or after `stop` once it has drained.
func (s *service) serve(stop context.Context, subscriber *topics.Subscriber, topic string) error {
	defer s.publisher.Close()
	defer subscriber.Close()
	ctx, abort := context.WithCancel(context.WithoutCancel(stop))
	defer abort()
	defer context.AfterFunc(stop, func() { time.AfterFunc(drainTimeout, abort) })()

	messages, err := subscriber.Subscribe(ctx, topic)
	if err == nil {
		err = s.publishInOrder(ctx, s.dispatch(ctx, stop, messages))
	}
	if err != nil && ctx.Err() != nil {
		err = errors.New("gave up draining; the unfinished records will be read again")
	}
	if err = cmp.Or(err, subscriber.Err()); err != nil {
		return fmt.Errorf("stage %s: %w", s.stage.Name, err)
	}
	return nil
}

// dispatch gives each message to a worker, and queues its job in the order read.
//
// A job is finished even if its partition has moved meanwhile. That costs a
// duplicate, whereas a skipped record could be overtaken by the next.
func (s *service) dispatch(ctx, stop context.Context, messages <-chan *message.Message) <-chan *job {
	work, ordered := make(chan *job, runnerQueue+1), make(chan *job, runnerQueue)
	for range s.Workers {
		go func() {
			for job := range work {
				if job.err = ctx.Err(); job.err == nil {
					s.process(ctx, job)
				}
				close(job.done)
			}
		}()
	}
	go func() {
		defer close(work)
		defer close(ordered)
		for stop.Err() == nil {
			select {
			case <-stop.Done():
			case msg, open := <-messages:
				if !open {
					return
				}
				job := &job{in: msg, done: make(chan struct{})}
				work <- job
				select {
				case ordered <- job:
				case <-ctx.Done():
					return
				}
			}
		}
	}()
	return ordered
}

func (s *service) publishInOrder(ctx context.Context, ordered <-chan *job) error {
	var batch []*job
	for next := <-ordered; next != nil; {
		select {
		case <-next.done:
		case <-ctx.Done():
			return ctx.Err()
		}
		batch, next = fillBatch(append(batch[:0], next), ordered)
		if err := s.publish(ctx, batch); err != nil {
			return err
		}
		clear(batch)
		if next == nil {
			next = <-ordered
		}
	}
	return nil
}

// fillBatch adds the queued jobs that finish in time. It returns the job that
// it took and did not wait for, if there is one.
func fillBatch(batch []*job, ordered <-chan *job) (_ []*job, late *job) {
	if len(ordered) == 0 {
		return batch, nil
	}
	linger := time.NewTimer(runnerLinger * time.Duration(len(ordered)))
	defer linger.Stop()
	for len(ordered) > 0 && len(batch) < runnerQueue {
		job := <-ordered
		select {
		case <-job.done:
			batch = append(batch, job)
		case <-linger.C:
			return batch, job
		}
	}
	return batch, nil
}

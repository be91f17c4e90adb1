package topics

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// ErrUnavailable marks an error of the brokers or the schema registry, as
// opposed to one of a record.
var ErrUnavailable = errors.New("unavailable")

type unavailableError struct{ error }

func (e unavailableError) Unwrap() []error { return []error{e.error, ErrUnavailable} }

func (c *Client) retry(ctx context.Context, what string, request func(context.Context) error) error {
	return c.retryFor(ctx, c.config.OutageTimeout, what, request)
}

// retryFor repeats a request until it succeeds, fails with a backoff.Permanent
// error or a denial, or the patience or the context runs out.
func (c *Client) retryFor(ctx context.Context, patience time.Duration, what string, request func(context.Context) error) error {
	trouble := &trouble{what: what}
	defer c.health.clear(trouble)
	pauses := backoff.ExponentialBackOff{
		InitialInterval: 20 * time.Millisecond, MaxInterval: time.Second, Multiplier: 2, RandomizationFactor: 0.5,
	}
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		err := markDenial(request(ctx))
		if c.givesUpOn(err) {
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	}, backoff.WithBackOff(&pauses), backoff.WithMaxElapsedTime(patience), backoff.WithNotify(func(err error, _ time.Duration) {
		c.health.report(trouble, err)
		// kafka-go caches leaders for seconds, and only a new pool asks again.
		c.transport.CloseIdleConnections()
	}))
	if err != nil {
		return unavailableError{fmt.Errorf("%s: %w", what, err)}
	}
	return nil
}

func (c *Client) givesUpOn(err error) bool { return isDenial(err) && !c.config.AwaitAccess }

// trouble is one request that keeps failing.
type trouble struct {
	what  string
	err   error
	since time.Time
}

// health knows the troubles of the moment, and logs those that last.
type health struct {
	logger   *slog.Logger
	mutex    sync.Mutex
	troubles []*trouble
	loggedAt time.Time
	// deniedAt says when each denied request was last logged.
	deniedAt map[string]time.Time
}

const (
	// A new topic or group fails a request or two as a matter of course.
	quietFor = 2 * time.Second
	logEvery = 10 * time.Second
)

func (h *health) report(t *trouble, err error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if t.err == nil {
		t.since, h.troubles = time.Now(), append(h.troubles, t)
	}
	t.err = err
	switch {
	case isDenial(err):
		if time.Since(h.deniedAt[t.what]) > logEvery {
			h.deniedAt[t.what] = time.Now()
			h.logger.Error("not ready until an operator allows this", "request", t.what, "error", err.Error())
		}
	case time.Since(t.since) > quietFor && time.Since(h.loggedAt) > logEvery:
		h.loggedAt = time.Now()
		h.logger.Warn("retrying", "request", t.what, "error", err.Error())
	}
}

func (h *health) clear(t *trouble) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if t.err != nil {
		t.err, h.troubles = nil, slices.DeleteFunc(h.troubles, func(other *trouble) bool { return other == t })
	}
}

func (h *health) err() error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var lines []string
	for _, t := range h.troubles {
		lines = append(lines, t.what+": "+t.err.Error())
	}
	if lines == nil {
		return nil
	}
	slices.Sort(lines)
	return errors.New(strings.Join(slices.Compact(lines), "\n"))
}

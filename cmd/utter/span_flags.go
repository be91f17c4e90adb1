package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"utter/topics"
)

// spanFlags choose a part of a topic. Where several are given, all apply.
type spanFlags struct {
	since, until         string
	fromOffset, toOffset []string
}

func (f *spanFlags) addSpanFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.since, "since", "", "start at this `TIME`: 2030-01-31T09:00:00Z, or 2h for two hours ago")
	flags.StringVar(&f.until, "until", "", "stop before this `TIME`")
	flags.StringSliceVar(&f.fromOffset, "from-offset", nil, "start at this `OFFSET`: N in every partition, or PARTITION:N,... in some")
	flags.StringSliceVar(&f.toOffset, "to-offset", nil, "stop before this `OFFSET`")
}

func (f *spanFlags) given() bool {
	return f.since != "" || f.until != "" || len(f.fromOffset) > 0 || len(f.toOffset) > 0
}

// span needs a topic that exists, since a mistyped prefix must not make one.
func (f *spanFlags) span(ctx context.Context, client *topics.Client, topic string) (span topics.Span, err error) {
	since, until, err := f.times()
	if err != nil {
		return span, err
	}
	if exists, err := client.Exists(ctx, topic); err != nil {
		return span, err
	} else if !exists {
		return span, fmt.Errorf("there is no topic %s; check --prefix", topic)
	}
	if span.From, err = offsetsAt(ctx, client, topic, since, client.Starts); err != nil {
		return span, err
	}
	if span.Until, err = offsetsAt(ctx, client, topic, until, client.Ends); err != nil {
		return span, err
	}
	if err := f.checkOffsets(span.From); err != nil {
		return span, err
	}
	return span, f.narrowSpan(span)
}

// times gives nil for a flag that is not set.
func (f *spanFlags) times() (since, until *time.Time, err error) {
	now := time.Now()
	if since, err = parseTime("since", f.since, now); err != nil {
		return nil, nil, err
	}
	if until, err = parseTime("until", f.until, now); err == nil && since != nil && until != nil && until.Before(*since) {
		err = fmt.Errorf("--since %s is later than --until %s; an age counts back from now", f.since, f.until)
	}
	return since, until, err
}

func parseTime(flag, value string, now time.Time) (*time.Time, error) {
	if value == "" {
		return nil, nil
	}
	if ago, err := time.ParseDuration(value); err == nil {
		return new(now.Add(-ago)), nil
	}
	at, err := time.Parse(time.RFC3339, value)
	if err != nil {
		return nil, fmt.Errorf("--%s takes a time such as 2030-01-31T09:00:00Z or an age such as 2h, not %q", flag, value)
	}
	return &at, nil
}

// checkOffsets compares the two flags with each other, and not with what the topic holds.
func (f *spanFlags) checkOffsets(partitions topics.Offsets) error {
	from, to := topics.Offsets{}, topics.Offsets{}
	for partition := range partitions {
		from[partition], to[partition] = 0, math.MaxInt64
	}
	if err := f.narrowSpan(topics.Span{From: from, Until: to}); err != nil {
		return err
	}
	for partition := range from {
		if from[partition] > to[partition] {
			return errors.New("--from-offset lies past --to-offset")
		}
	}
	return nil
}

func (f *spanFlags) narrowSpan(span topics.Span) error {
	if err := narrow(span.From, "from-offset", f.fromOffset, func(a, b int64) int64 { return max(a, b) }); err != nil {
		return err
	}
	return narrow(span.Until, "to-offset", f.toOffset, func(a, b int64) int64 { return min(a, b) })
}

func offsetsAt(ctx context.Context, client *topics.Client, topic string, at *time.Time,
	otherwise func(context.Context, string) (topics.Offsets, error)) (topics.Offsets, error) {
	if at == nil {
		return otherwise(ctx, topic)
	}
	return client.At(ctx, topic, *at)
}

func narrow(offsets topics.Offsets, flag string, values []string, narrower func(a, b int64) int64) error {
	for _, value := range values {
		only, number, some := strings.Cut(value, ":")
		if !some {
			number = value
		}
		offset, err := strconv.ParseInt(number, 10, 64)
		if err != nil || offset < 0 {
			return fmt.Errorf("--%s takes N or PARTITION:N, not %q", flag, value)
		}
		found := false
		for partition := range offsets {
			if !some || only == strconv.Itoa(partition) {
				offsets[partition], found = narrower(offsets[partition], offset), true
			}
		}
		if !found {
			return fmt.Errorf("--%s: the topic has partitions 0 to %d, not %q", flag, len(offsets)-1, only)
		}
	}
	return nil
}

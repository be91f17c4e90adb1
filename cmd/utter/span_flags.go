package main

import (
	"context"
	"fmt"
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
	if exists, err := client.Exists(ctx, topic); err != nil {
		return span, err
	} else if !exists {
		return span, fmt.Errorf("there is no topic %s; check --prefix", topic)
	}
	if span.From, err = offsetsAt(ctx, client, topic, "since", f.since, client.Starts); err != nil {
		return span, err
	}
	if span.Until, err = offsetsAt(ctx, client, topic, "until", f.until, client.Ends); err != nil {
		return span, err
	}
	if err := narrow(span.From, "from-offset", f.fromOffset, func(a, b int64) int64 { return max(a, b) }); err != nil {
		return span, err
	}
	return span, narrow(span.Until, "to-offset", f.toOffset, func(a, b int64) int64 { return min(a, b) })
}

func offsetsAt(ctx context.Context, client *topics.Client, topic, flag, value string,
	otherwise func(context.Context, string) (topics.Offsets, error)) (topics.Offsets, error) {
	if value == "" {
		return otherwise(ctx, topic)
	}
	if ago, err := time.ParseDuration(value); err == nil {
		return client.At(ctx, topic, time.Now().Add(-ago))
	}
	at, err := time.Parse(time.RFC3339, value)
	if err != nil {
		return nil, fmt.Errorf("--%s takes a time such as 2030-01-31T09:00:00Z or an age such as 2h, not %q", flag, value)
	}
	return client.At(ctx, topic, at)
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

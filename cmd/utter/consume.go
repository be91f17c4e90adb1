package main

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"math"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"utter/infra"
	"utter/schemas"
	"utter/sink"
	"utter/topics"
)

// sinkStage is what the metrics call consume.
const sinkStage = "sink"

type consumeFlags struct {
	serviceFlags
	consumer sink.Consumer
	out      string
	toEnd    bool
}

func newConsumeCommand() *cobra.Command {
	var flags consumeFlags
	cmd := &cobra.Command{
		Use:   "consume",
		Short: "Print sentences from the output topic",
		Long: `Print sentences from the start of the output topic, without duplicates, until
stopped. Sentences with one key are in order; others may be in any.

With --out it writes a file, and goes on where it stopped, even after a crash.
With --topic it prints another topic, one JSON object a record.`,
		Example: `  utter consume --count 10
  utter consume --to json --out sentences.jsonl
  utter consume --topic order --to-end`,
		Args: cobra.NoArgs,
		RunE: flags.consume,
	}
	flags.addOutputFlag(cmd)
	flags.addPrefixFlag(cmd)
	flags.addKafkaFlags(cmd, localBroker)
	flags.addHTTPFlag(cmd, "")
	flags.addLogFlags(cmd, "warn")
	addChoiceFlag(cmd, &flags.consumer.Topic, "topic", topics.Sentences,
		"the `TOPIC` to read: "+strings.Join(topics.All(), ", "), topics.All()...)
	flags.consumer.Memory = sink.DefaultMemory
	set := cmd.Flags()
	set.Var(&countValue{&flags.consumer.Count, math.MaxInt32}, "count", "exit after `N` records")
	set.BoolVar(&flags.toEnd, "to-end", false, "exit after the records that are there now")
	set.StringVar(&flags.consumer.Group, "group", "", "share the topic with this consumer `GROUP`, and go on where it stopped")
	set.StringVar(&flags.out, "out", "", "write to this `FILE`, with its state in FILE.state")
	set.Var(&countValue{&flags.consumer.Memory, math.MaxInt32}, "dedup-window", "drop duplicates up to `N` records of a partition apart")
	return cmd
}

func (f *consumeFlags) consume(cmd *cobra.Command, _ []string) (err error) {
	if f.consumer.Group != "" && (f.out != "" || f.toEnd) {
		return errors.New("--group goes with neither --out nor --to-end")
	}
	out := &meteredOutput{metrics: infra.NewMetrics(sinkStage)}
	if f.out == "" {
		f.client.ConnectTimeout = firstContactTimeout // A file sink is a service, and waits.
		out.Output, err = sink.NewStream(cmd.OutOrStdout(), f.to)
	} else {
		var file *sink.File
		if file, err = sink.OpenFile(f.out, f.prefix+"."+f.consumer.Topic, f.to); err == nil {
			defer func() { err = errors.Join(err, file.Close()) }()
			out.Output, f.consumer.Span.From = file, file.Resume()
		}
	}
	if err != nil {
		return err
	}
	ctx, stop := untilSignal(cmd)
	defer stop()
	logger := f.logger(cmd)
	return f.serve(ctx, logger, out.metrics, func(client *topics.Client) error { return f.read(ctx, client, logger, out) })
}

func (f *consumeFlags) read(ctx context.Context, client *topics.Client, logger *slog.Logger, out *meteredOutput) (err error) {
	consumer, topic := f.consumer, client.Name(f.consumer.Topic)
	consumer.Client, consumer.Logger = client, logger
	if f.toEnd {
		if consumer.Span.Until, err = client.Ends(ctx, topic); err != nil {
			return err
		}
	}
	out.flushed.Store(&consumer.Span.From)
	if f.http != "" {
		go out.metrics.WatchLag(ctx, sinkStage, func(ctx context.Context) (int64, error) {
			if consumer.Group != "" {
				return client.Lag(ctx, consumer.Group, topic)
			}
			return client.Count(ctx, topic, *out.flushed.Load())
		})
	}
	return consumer.Run(ctx, out)
}

type meteredOutput struct {
	sink.Output
	metrics *infra.Metrics
	flushed atomic.Pointer[topics.Offsets]
}

func (m *meteredOutput) Write(record schemas.Record) error {
	start := time.Now()
	err := m.Output.Write(record)
	m.metrics.Record(sinkStage, time.Since(start), err != nil)
	return err
}

func (m *meteredOutput) Flush(next topics.Offsets) error {
	m.flushed.Store(new(maps.Clone(next)))
	return m.Output.Flush(next)
}

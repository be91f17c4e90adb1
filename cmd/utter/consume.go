package main

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"utter/infra"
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
	names := append([]string{topics.Events}, topics.All()...)
	addChoiceFlag(cmd, &flags.consumer.Topic, "topic", topics.Sentences,
		"the `TOPIC` to read: "+strings.Join(names, ", "), names...)
	flags.consumer.Memory = sink.DefaultMemory
	set := cmd.Flags()
	set.Var(&countValue{&flags.consumer.Count, math.MaxInt32}, "count", "exit after `N` records")
	set.BoolVar(&flags.toEnd, "to-end", false, "exit after the records that are there now")
	set.StringVar(&flags.consumer.Group, "group", "", "share the topic with this consumer `GROUP`, and go on where it stopped")
	set.BoolVar(&flags.consumer.Envelopes, "envelope", false, "add each record's key and headers to its JSON object")
	set.StringVar(&flags.out, "out", "", "write to this `FILE`, with its state in FILE.state")
	set.Var(&countValue{&flags.consumer.Memory, math.MaxInt32}, "dedup-window", "drop duplicates up to `N` records of a partition apart")
	return cmd
}

func (f *consumeFlags) consume(cmd *cobra.Command, _ []string) (err error) {
	if f.consumer.Group != "" && (f.out != "" || f.toEnd) {
		return errors.New("--group goes with neither --out nor --to-end")
	}
	if f.consumer.Envelopes && f.consumer.Topic == topics.Sentences && f.to != "json" {
		return errors.New("--envelope needs --to json")
	}
	var out sink.Output
	if f.out == "" {
		f.client.ConnectTimeout = firstContactTimeout // A file sink is a service, and waits.
		out, err = sink.NewStream(cmd.OutOrStdout(), f.to)
	} else {
		var file *sink.File
		if file, err = sink.OpenFile(f.out, f.prefix+"."+f.consumer.Topic, f.to); err == nil {
			defer func() { err = errors.Join(err, file.Close()) }()
			out, f.consumer.Span.From, f.client.AwaitAccess = file, file.Resume(), !f.toEnd
		}
	}
	if err != nil {
		return err
	}
	ctx, stop := untilSignal(cmd)
	defer stop()
	f.consumer.Logger = f.logger(cmd)
	metrics := infra.NewMetrics(sinkStage)
	return f.serve(ctx, f.consumer.Logger, metrics, func(client *topics.Client) error { return f.read(ctx, client, metrics, out) })
}

func (f *consumeFlags) read(ctx context.Context, client *topics.Client, metrics *infra.Metrics, out sink.Output) (err error) {
	consumer, topic := f.consumer, client.Name(f.consumer.Topic)
	if f.toEnd {
		if consumer.Span.Until, err = client.Ends(ctx, topic); err != nil {
			return err
		}
	}
	var flushed atomic.Pointer[topics.Offsets]
	flushed.Store(&consumer.Span.From)
	consumer.Client, consumer.Flushed = client, func(next topics.Offsets) { flushed.Store(&next) }
	consumer.Wrote = func(took time.Duration, err error) { metrics.Record(sinkStage, took, err != nil) }
	if f.http != "" {
		go metrics.WatchLag(ctx, sinkStage, func(ctx context.Context) (int64, error) {
			if consumer.Group != "" {
				return client.Lag(ctx, consumer.Group, topic)
			}
			return client.Count(ctx, topic, *flushed.Load())
		})
	}
	return consumer.Run(ctx, out)
}

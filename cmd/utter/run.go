package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"utter/infra"
	"utter/processors"
	"utter/schemas"
	"utter/sink"
)

type runFlags struct {
	sharedFlags
	kafkaFlags
}

func newRunCommand() *cobra.Command {
	var flags runFlags
	cmd := &cobra.Command{
		Use:   "run [FILE...]",
		Short: "Turn graphs into sentences, through Kafka",
		Long: `Turn graphs into sentences through the topics, and print what realize would.

It starts a private broker in memory and all the services. With --brokers its
services join any that run under the same prefix, and share their work.
With --messages it reads events, one JSON object a line.`,
		Example: `  utter run graphs.penman
  utter run --messages catalog.penman events.jsonl
  utter run --brokers kafka:9092 --prefix trial graphs.json`,
		RunE: flags.run,
	}
	flags.addInputFlags(cmd)
	flags.addModelFlags(cmd)
	flags.addMessageFlags(cmd)
	flags.addOutputFlag(cmd)
	flags.addWorkersFlag(cmd)
	flags.addPrefixFlag(cmd)
	flags.addKafkaFlags(cmd)
	flags.addTimeoutFlag(cmd)
	flags.addTopicFormatFlags(cmd)
	return cmd
}

func (f *runFlags) run(cmd *cobra.Command, paths []string) error {
	inputs, err := f.inputs(cmd, paths)
	if err != nil {
		return err
	}
	report, err := newReporter(cmd, f.to)
	if err != nil {
		return err
	}
	pipeline, err := processors.NewPipeline(f.config)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal(cmd)
	defer stop()
	logger, private := f.logger(cmd), len(f.client.Brokers) == 0
	if private {
		broker, err := infra.StartBroker(infra.BrokerConfig{DropConsumed: true, Logger: logger})
		if err != nil {
			return err
		}
		defer broker.Close()
		f.client.Brokers = []string{broker.Addr()}
		if !cmd.Flags().Changed("partitions") {
			f.client.Partitions = 1 // With one instance a stage, more would only split the batches.
		}
	}
	client, err := f.connect(ctx, f.prefix, logger)
	if err != nil {
		return err
	}
	defer client.Close()

	tasks, running := errgroup.WithContext(ctx)
	serving, finish := context.WithCancel(running)
	tasks.Go(func() error {
		runner := processors.Runner{Client: client, Steps: pipeline, Workers: f.workers, SkipUnmatched: f.skipUnmatched}
		return runner.Run(serving, f.allStages()...)
	})
	tasks.Go(func() error {
		defer finish()
		return sink.RoundTrip{
			Client: client, Commit: private, Idle: report.out.Flush,
			Report: func(in schemas.Input, sentence *schemas.Sentence) error { return report.result(in, sentence, in.Err) },
		}.Run(running, f.matched(pipeline, inputs))
	})
	if err := tasks.Wait(); err != nil {
		if ctx.Err() != nil {
			err = errors.New("stopped before the end of the input")
		}
		return errors.Join(err, report.out.Flush())
	}
	return report.finish()
}

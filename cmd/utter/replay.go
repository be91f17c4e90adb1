package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"utter/processors"
	"utter/topics"
)

type replayFlags struct {
	sharedFlags
	kafkaFlags
	spanFlags
	fromStage, toPrefix string
}

func newReplayCommand() *cobra.Command {
	var flags replayFlags
	cmd := &cobra.Command{
		Use:   "replay --from-stage NAME --to-prefix PREFIX",
		Short: "Run stored records again from a stage on, into other topics",
		Long: `Run the records that a stage has stored before it through that stage and the later
ones again, into topics with a new prefix, and exit. Live services are not touched.

Compare the two runs with eval.`,
		Example: `  utter replay --from-stage rerank --to-prefix trial --lm shop.lm
  utter replay --from-stage dsynt --to-prefix v2 --model en-v2.utter --since 24h
  utter replay --from-stage plan --to-prefix trial --messages new-catalog`,
		Args: cobra.NoArgs,
		RunE: flags.replay,
	}
	addChoiceFlag(cmd, &flags.fromStage, "from-stage", "",
		"the first `STAGE` to run again: "+strings.Join(allStageNames(), ", "), allStageNames()...)
	cmd.Flags().StringVar(&flags.toPrefix, "to-prefix", "", "the `PREFIX` of the new topics")
	flags.addSpanFlags(cmd)
	flags.addModelFlags(cmd)
	flags.addMessageFlags(cmd)
	flags.addWorkersFlag(cmd)
	flags.addPrefixFlag(cmd)
	flags.addKafkaFlags(cmd, localBroker)
	flags.addTimeoutFlag(cmd)
	flags.addTopicFormatFlags(cmd)
	flags.addLogFlags(cmd, "warn")
	return cmd
}

func (f *replayFlags) replay(cmd *cobra.Command, _ []string) error {
	if f.fromStage == "" || f.toPrefix == "" {
		return errors.New("replay needs --from-stage and --to-prefix; see utter replay --help")
	}
	stages, err := f.stagesFrom(f.fromStage)
	if err != nil {
		return err
	}
	pipeline, err := processors.NewPipeline(f.config)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal(cmd)
	defer stop()
	logger := f.logger(cmd)
	source, err := f.connect(ctx, f.prefix, logger)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := source.WithPrefix(f.toPrefix)
	if err != nil {
		return err
	}
	span, err := f.span(ctx, source, source.Name(stages[0].Reads))
	if err != nil {
		return err
	}
	runner := processors.Runner{Client: target, Steps: pipeline, Workers: f.workers, Logger: logger, SkipUnmatched: f.skipUnmatched}
	if err := runner.Replay(ctx, source, f.fromStage, span); err != nil {
		return err
	}
	for _, topic := range []string{target.Name(topics.Sentences), target.Name(topics.Failed)} {
		count, err := target.Count(ctx, topic, nil)
		if err != nil {
			return err
		}
		cmd.PrintErrf("%s: %d records\n", topic, count)
	}
	return nil
}

package main

import (
	"strings"

	"github.com/spf13/cobra"

	"utter/topics"
)

func newStageCommand() *cobra.Command {
	var flags serviceFlags
	cmd := &cobra.Command{
		Use:   "stage NAME",
		Short: "Run one stage as a service",
		Long: `Run one stage as a service: ` + strings.Join(topics.StageNames(), ", ") + `.

Instances of a stage share its partitions. It waits out broker outages, sends bad
records to the failed topic, and on SIGTERM finishes what it has read.`,
		Example:   `  utter stage order --brokers kafka:9092 --http 127.0.0.1:9100`,
		Args:      cobra.ExactArgs(1),
		ValidArgs: topics.StageNames(),
		RunE: func(cmd *cobra.Command, args []string) error {
			stages, err := topics.StagesFrom(args[0])
			if err != nil {
				return err
			}
			ctx, stop := untilSignal(cmd)
			defer stop()
			return flags.serveStages(ctx, flags.logger(cmd), stages[:1])
		},
	}
	flags.addStageFlags(cmd)
	flags.addKafkaFlags(cmd, localBroker)
	flags.addHTTPFlag(cmd, "")
	return cmd
}

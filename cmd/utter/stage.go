package main

import (
	"strings"

	"github.com/spf13/cobra"
)

func newStageCommand() *cobra.Command {
	var flags serviceFlags
	cmd := &cobra.Command{
		Use:   "stage NAME",
		Short: "Run one stage as a service",
		Long: `Run one stage as a service: ` + strings.Join(allStageNames(), ", ") + `.

Instances of a stage share its partitions. It waits out broker outages, sends bad
records to the failed topic, and on SIGTERM finishes what it has read. The stage plan
turns events into graphs, and needs --messages.`,
		Example:   `  utter stage order --brokers kafka:9092 --http 127.0.0.1:9100`,
		Args:      cobra.ExactArgs(1),
		ValidArgs: allStageNames(),
		RunE: func(cmd *cobra.Command, args []string) error {
			stages, err := flags.stagesFrom(args[0])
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

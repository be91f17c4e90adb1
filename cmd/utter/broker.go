package main

import (
	"log/slog"

	"github.com/spf13/cobra"

	"utter/infra"
)

func newBrokerCommand() *cobra.Command {
	var config infra.BrokerConfig
	var flags logFlags
	cmd := &cobra.Command{
		Use:   "broker",
		Short: "Run the embedded Kafka broker alone",
		Long: `Run the embedded Kafka broker alone, until stopped.

It is for one machine and has no authentication; use Apache Kafka in production.`,
		Example: `  utter broker --data ./kafka-data`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := untilSignal(cmd)
			defer stop()
			broker, err := startBroker(config, flags.logger(cmd))
			if err != nil {
				return err
			}
			<-ctx.Done()
			return broker.Close()
		},
	}
	addBrokerFlags(cmd, &config)
	flags.addLogFlags(cmd, "info")
	return cmd
}

func addBrokerFlags(cmd *cobra.Command, config *infra.BrokerConfig) {
	flags := cmd.Flags()
	flags.StringVar(&config.Listen, "listen", localBroker, "the embedded broker's `ADDRESS`")
	flags.StringVar(&config.Advertise, "advertise", "", "the `ADDRESS` that clients reach it by, if that is another")
	flags.StringVar(&config.DataDir, "data", "", "keep its records in this `FOLDER` (default in memory, lost on exit)")
}

func startBroker(config infra.BrokerConfig, logger *slog.Logger) (*infra.Broker, error) {
	config.Logger = logger
	broker, err := infra.StartBroker(config)
	if err == nil {
		logger.Info("broker listening", "address", broker.Addr(), "data", config.DataDir)
	}
	return broker, err
}

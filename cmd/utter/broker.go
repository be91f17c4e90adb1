package main

import (
	"log/slog"

	"github.com/spf13/cobra"

	"utter/infra"
)

func newBrokerCommand() *cobra.Command {
	var embedded brokerFlags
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
			broker, err := embedded.start(flags.logger(cmd))
			if err != nil {
				return err
			}
			<-ctx.Done()
			return broker.Close()
		},
	}
	embedded.addBrokerFlags(cmd)
	flags.addLogFlags(cmd, "info")
	return cmd
}

// brokerFlags set up the embedded broker.
type brokerFlags struct {
	config    infra.BrokerConfig
	memoryMiB int
}

func (f *brokerFlags) addBrokerFlags(cmd *cobra.Command) {
	flags, config := cmd.Flags(), &f.config
	f.memoryMiB = 1024
	flags.StringVar(&config.Listen, "listen", localBroker, "the embedded broker's `ADDRESS`")
	flags.StringVar(&config.Advertise, "advertise", "", "the `ADDRESS` that clients reach it by, if that is another")
	flags.StringVar(&config.DataDir, "data", "", "keep its records in this `FOLDER` (default in memory, lost on exit)")
	flags.Var(&countValue{&f.memoryMiB, 1 << 20}, "memory-mib",
		"without --data, hold at most `N` MiB of records; publishers wait from half of it on")
}

func (f *brokerFlags) start(logger *slog.Logger) (*infra.Broker, error) {
	config := f.config
	config.Logger, config.MemoryLimit = logger, int64(f.memoryMiB)<<20
	broker, err := infra.StartBroker(config)
	if err == nil {
		logger.Info("broker listening", "address", broker.Addr(), "data", config.DataDir)
	}
	return broker, err
}

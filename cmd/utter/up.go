package main

import (
	"errors"

	"github.com/spf13/cobra"

	"utter/infra/web"
)

func newUpCommand() *cobra.Command {
	flags := serviceFlags{newSite: web.NewHandler}
	var embedded brokerFlags
	cmd := &cobra.Command{
		Use:   "up",
		Short: "Run the broker, all the services and the playground, until stopped",
		Long: `Run the embedded broker and all the services in one process, until stopped.
With --brokers, run only the services. With --messages, one more service, plan, says
the events of the events topic, and POST /v1/messages those that it is sent.

The playground is at http://127.0.0.1:8080, or at --http, beside POST /v1/realize.`,
		Example: `  utter up --data ./kafka-data
  utter up --brokers kafka:9092`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			ctx, stop := untilSignal(cmd)
			defer stop()
			logger := flags.logger(cmd)
			if len(flags.client.Brokers) == 0 {
				broker, err := embedded.start(logger)
				if err != nil {
					return err
				}
				flags.client.Brokers = []string{broker.Addr()}
				return errors.Join(flags.serveStages(ctx, logger, flags.allStages()), broker.Close())
			}
			if cmd.Flags().Changed("listen") || embedded.config.Advertise != "" || embedded.config.DataDir != "" {
				return errors.New("--listen, --advertise and --data are for the embedded broker, which --brokers replaces")
			}
			return flags.serveStages(ctx, logger, flags.allStages())
		},
	}
	embedded.addBrokerFlags(cmd)
	flags.addStageFlags(cmd)
	flags.addKafkaFlags(cmd)
	flags.addHTTPFlag(cmd, "127.0.0.1:8080")
	cmd.Flags().Lookup("http").Usage = "serve the playground, /v1/realize, /v1/messages, /metrics, /healthz and /readyz on this `ADDRESS`"
	return cmd
}

package main

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"

	"github.com/spf13/cobra"

	"utter/infra"
	"utter/internal/httpguard"
	"utter/processors"
	"utter/topics"
)

// untilSignal ends the context at the first interrupt or SIGTERM. A second one kills.
func untilSignal(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// serviceFlags are those of the commands that run until they are stopped.
type serviceFlags struct {
	sharedFlags
	kafkaFlags
	http  string
	guard httpguard.Guard
	// newSite, if set, makes what --http serves beside the metrics and probes.
	newSite func(pipeline *processors.Pipeline, workers int) http.Handler
	site    http.Handler
}

func (f *serviceFlags) addHTTPFlag(cmd *cobra.Command, fallback string) {
	cmd.Flags().StringVar(&f.http, "http", fallback, "serve /metrics, /healthz and /readyz on this `ADDRESS`")
	cmd.Flags().StringSliceVar(&f.guard.Hosts, "http-hosts", nil,
		"answer only under these host `NAMES`, with commas between, and under IP addresses (default any)")
	cmd.Flags().StringSliceVar(&f.guard.Origins, "http-origins", nil,
		"let web pages at these `ORIGINS` post, such as https://utter.example.com")
}

// addStageFlags adds what serveStages obeys, but for --http and the brokers.
func (f *serviceFlags) addStageFlags(cmd *cobra.Command) {
	f.addModelFlags(cmd)
	f.addMessageFlags(cmd)
	f.addPrefixFlag(cmd)
	f.addWorkersFlag(cmd)
	f.addTopicFormatFlags(cmd)
	f.addLogFlags(cmd, "info")
}

// serve answers on --http, first while it connects and then while it works.
// Being stopped is no error.
func (f *serviceFlags) serve(ctx context.Context, logger *slog.Logger, metrics *infra.Metrics, work func(*topics.Client) error) error {
	var connected atomic.Pointer[topics.Client]
	ready := func() error {
		switch client := connected.Load(); {
		case ctx.Err() != nil:
			return errors.New("stopping")
		case client == nil:
			return errors.New("connecting to the brokers")
		default:
			return client.Ready()
		}
	}
	if f.http != "" {
		mux := infra.NewMux(metrics, ready)
		if f.site != nil {
			mux.Handle("/", f.site)
		}
		guarded, err := f.guard.Wrap(mux)
		if err != nil {
			return err
		}
		server, err := infra.StartServer(f.http, guarded)
		if err != nil {
			return err
		}
		defer server.Close()
		logger.Info("serving HTTP", "address", server.Addr())
	}
	f.client.Missed = metrics.Missed
	client, err := f.connect(ctx, f.prefix, logger)
	if ctx.Err() != nil {
		return nil
	} else if err != nil {
		return err
	}
	defer client.Close()
	connected.Store(client)
	return work(client)
}

func (f *serviceFlags) serveStages(ctx context.Context, logger *slog.Logger, stages []topics.Stage) error {
	pipeline, err := processors.NewPipeline(f.config)
	if err != nil {
		return err
	}
	f.client.AwaitAccess = true
	if f.newSite != nil {
		f.site = f.newSite(pipeline, f.workers)
	}
	var names []string
	for _, stage := range stages {
		names = append(names, stage.Name)
	}
	metrics := infra.NewMetrics(names...)
	metrics.WatchModels(pipeline.Versions)
	return f.serve(ctx, logger, metrics, func(client *topics.Client) error {
		for _, stage := range stages {
			if f.http != "" {
				go metrics.WatchLag(ctx, stage.Name, func(ctx context.Context) (int64, error) {
					return client.Lag(ctx, client.Name(stage.Name), client.Name(stage.Reads))
				})
			}
		}
		logger.Info("starting", "stages", names, "brokers", f.client.Brokers, "prefix", f.prefix)
		defer logger.Info("stopped")
		return processors.Runner{
			Client: client, Steps: pipeline, Workers: f.workers, Observer: metrics, Logger: logger, SkipUnmatched: f.skipUnmatched,
		}.Run(ctx, stages...)
	})
}

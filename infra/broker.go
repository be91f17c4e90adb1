// Package infra holds what runs around the stages: the embedded broker, the
// HTTP endpoints and the metrics.
package infra

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kfake"

	"utter/topics"
)

// BrokerConfig sets up the embedded broker. The zero value keeps its records in
// memory and listens on a free loopback port.
type BrokerConfig struct {
	Listen string
	// Advertise is the host and port that clients are told to connect to, if not Listen's.
	Advertise string
	// DataDir keeps topics and offsets, synced before each acknowledgement.
	DataDir string
	// DropConsumed frees a record as soon as any group has committed it. It is for
	// a private broker, whose topics have one reader each.
	DropConsumed bool
	Logger       *slog.Logger
}

// Broker speaks Kafka's protocol for one machine. It is franz-go's kfake, with
// the guards that a test double lacks.
type Broker struct {
	cluster *kfake.Cluster
	admin   *adminConn
	address string
	unlock  func() error
	stop    context.CancelFunc
	tidying sync.WaitGroup
}

const (
	retentionInterval = time.Minute
	dropInterval      = 250 * time.Millisecond
	// Space is freed a whole segment at a time.
	memorySegmentBytes = 1 << 20
	diskSegmentBytes   = 64 << 20
)

// StartBroker returns once the broker accepts clients.
func StartBroker(config BrokerConfig) (_ *Broker, err error) {
	logger := cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	b := &Broker{unlock: func() error { return nil }}
	options := []kfake.Opt{
		kfake.NumBrokers(1), kfake.ClusterID("utter"), kfake.WithLogger(brokerLogger{logger}),
		// So that another client can publish before any service has started.
		kfake.AllowAutoTopicCreation(), kfake.DefaultNumPartitions(topics.DefaultPartitions),
	}
	segmentBytes := memorySegmentBytes
	if config.DataDir != "" {
		var logs string
		if logs, b.unlock, err = openDataDir(config.DataDir); err != nil {
			return nil, err
		}
		options, segmentBytes = append(options, kfake.DataDir(logs), kfake.SyncWrites()), diskSegmentBytes
	}
	listener, err := newBrokerListener(cmp.Or(config.Listen, "127.0.0.1:0"), config.Advertise, logger)
	if err != nil {
		_ = b.unlock()
		return nil, err
	}
	b.cluster, err = kfake.NewCluster(append(options, kfake.ListenFn(listener.listen), kfake.BrokerConfigs(map[string]string{
		"default.replication.factor": "1", "log.segment.bytes": strconv.Itoa(segmentBytes),
		"message.max.bytes": strconv.Itoa(topics.MaxMessageBytes),
	}))...)
	if err != nil {
		_, _ = listener.Close(), b.unlock()
		return nil, fmt.Errorf("cannot start the broker: %w", err)
	}
	b.admin, b.address = &adminConn{listener.adminSide}, listener.Addr().String()

	ctx, stop := context.WithCancel(context.Background())
	b.stop = stop
	b.cluster.ApplyRetention()
	if err := b.clampOffsets(logger); err != nil {
		_ = b.Close()
		return nil, fmt.Errorf("cannot check the offsets in %s: %w", config.DataDir, err)
	}
	listener.admit()
	// kfake forgets to apply retention once it has been restarted.
	b.every(ctx, retentionInterval, b.cluster.ApplyRetention)
	if config.DropConsumed {
		b.every(ctx, dropInterval, func() {
			if err := b.dropConsumed(); err != nil {
				logger.Warn("cannot free consumed records", "error", err.Error())
			}
		})
	}
	return b, nil
}

func (b *Broker) every(ctx context.Context, interval time.Duration, task func()) {
	b.tidying.Go(func() {
		for tick := time.Tick(interval); ; task() {
			select {
			case <-tick:
			case <-ctx.Done():
				return
			}
		}
	})
}

// Addr is the address for clients.
func (b *Broker) Addr() string { return b.address }

// Close stops the broker and releases its data folder.
func (b *Broker) Close() error {
	b.stop()
	b.tidying.Wait()
	b.cluster.Close()
	return b.unlock()
}

type brokerLogger struct{ *slog.Logger }

func (l brokerLogger) Logf(level kfake.LogLevel, format string, args ...any) {
	if level <= kfake.LogLevelWarn {
		l.Warn("broker", "detail", fmt.Sprintf(format, args...))
	}
}

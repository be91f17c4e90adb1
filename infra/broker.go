// Package infra holds what runs around the stages: the embedded broker, the
// HTTP endpoints and the metrics.
package infra

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"

	"utter/internal/brokerdata"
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
	// MemoryLimit, unless 0, bounds the bytes of records in a broker without a DataDir.
	// From half of it on, publishers wait; the rest is for the stages' results.
	MemoryLimit int64
	Logger      *slog.Logger
}

// Broker speaks Kafka's protocol for one machine. It is franz-go's kfake, with
// the guards that a test double lacks.
type Broker struct {
	cluster *kfake.Cluster
	admin   *adminConn
	address string
	logger  *slog.Logger
	ledger  ledger
	unlock  func() error
	stop    context.CancelFunc
	tidying sync.WaitGroup
	closing func() error
}

const (
	retentionInterval = time.Minute
	ledgerInterval    = time.Second
	dropInterval      = 250 * time.Millisecond
	// Space is freed a whole segment at a time.
	memorySegmentBytes = 1 << 20
	diskSegmentBytes   = 64 << 20
	// never keeps kfake's cleaner from running, since that applies kfake's retention.
	never = 100 * 365 * 24 * time.Hour
)

// StartBroker returns once the broker accepts clients.
func StartBroker(config BrokerConfig) (_ *Broker, err error) {
	logger := cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	b := &Broker{logger: logger, ledger: ledger{dir: config.DataDir}, unlock: func() error { return nil }}
	options := []kfake.Opt{
		kfake.NumBrokers(1), kfake.ClusterID("utter"), kfake.WithLogger(brokerLogger{logger}),
		// So that another client can publish before any service has started.
		kfake.AllowAutoTopicCreation(), kfake.DefaultNumPartitions(topics.DefaultPartitions),
	}
	segmentBytes := memorySegmentBytes
	var mended []brokerdata.Partition
	if config.DataDir != "" {
		if b.unlock, err = openDataDir(config.DataDir); err != nil {
			return nil, err
		}
		if mended, err = brokerdata.Mend(config.DataDir); err != nil {
			return nil, errors.Join(err, b.unlock())
		}
		options, segmentBytes = append(options, kfake.DataDir(brokerdata.Logs(config.DataDir)), kfake.SyncWrites()), diskSegmentBytes
	}
	listener, err := newBrokerListener(cmp.Or(config.Listen, "127.0.0.1:0"), config.Advertise, logger)
	if err != nil {
		_ = b.unlock()
		return nil, err
	}
	b.cluster, err = kfake.NewCluster(append(options, kfake.ListenFn(listener.listen), kfake.BrokerConfigs(map[string]string{
		"default.replication.factor": "1", "log.segment.bytes": strconv.Itoa(segmentBytes),
		"message.max.bytes": strconv.Itoa(topics.MaxMessageBytes), "log.cleaner.backoff.ms": strconv.FormatInt(never.Milliseconds(), 10),
	}))...)
	if err != nil {
		_, _ = listener.Close(), b.unlock()
		return nil, fmt.Errorf("cannot start the broker: %w", err)
	}
	b.admin, b.address = &adminConn{conn: listener.adminSide}, listener.Addr().String()
	ctx, stop := context.WithCancel(context.Background())
	b.stop, b.closing = stop, sync.OnceValue(b.close)
	if err := b.recover(mended); err != nil {
		_ = b.Close()
		return nil, fmt.Errorf("cannot check the offsets in %s: %w", config.DataDir, err)
	}
	b.startTidying(ctx, config)
	listener.admit()
	return b, nil
}

func (b *Broker) startTidying(ctx context.Context, config BrokerConfig) {
	b.every(ctx, retentionInterval, "apply the retention", b.applyRetention)
	if config.DataDir != "" {
		b.cluster.ControlKey(kmsg.DeleteRecords.Int16(), b.noteClientsDeletion)
		b.every(ctx, ledgerInterval, "note the logs' offsets", b.noteOffsets)
	} else if config.MemoryLimit > 0 {
		b.every(ctx, dropInterval, "count the records in memory", b.guardMemory(config.MemoryLimit))
	}
	if config.DropConsumed {
		b.every(ctx, dropInterval, "free consumed records", func() error {
			return b.dropConsumed(func(_, _ string) bool { return true })
		})
	}
}

// every does a task now, and then at intervals. It logs only the first of a row of failures.
func (b *Broker) every(ctx context.Context, interval time.Duration, what string, task func() error) {
	failing := false
	run := func() {
		err := task()
		if err != nil && !failing {
			b.logger.Warn("cannot "+what, "error", err.Error())
		}
		failing = err != nil
	}
	run()
	b.tidying.Go(func() {
		for tick := time.Tick(interval); ; run() {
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
func (b *Broker) Close() error { return b.closing() }

func (b *Broker) close() error {
	b.stop()
	b.tidying.Wait()
	if err := b.noteOffsets(); err != nil {
		b.logger.Warn("cannot note the logs' offsets", "error", err.Error())
	}
	b.cluster.Close()
	return b.unlock()
}

type brokerLogger struct{ *slog.Logger }

func (l brokerLogger) Logf(level kfake.LogLevel, format string, args ...any) {
	if level <= kfake.LogLevelWarn {
		l.Warn("broker", "detail", fmt.Sprintf(format, args...))
	}
}

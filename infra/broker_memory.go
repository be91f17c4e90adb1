package infra

import (
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"

	"utter/internal/formats/records"
	"utter/topics"
)

// memoryGuard refuses writes before the records in memory pass a limit. Clients retry that error, and so wait.
type memoryGuard struct {
	limit  int64
	logger *slog.Logger

	mutex sync.Mutex
	// held has each topic's bytes at the last count, plus those let in since it began; fresh has only the latter.
	held, fresh map[string]int64
	names       map[[16]byte]string
	// kfake asks about a request once for each of its parts.
	lastRequest kmsg.Request
	lastRefused bool
	warnedAt    time.Time
}

func (b *Broker) guardMemory(limit int64) (recount func() error) {
	g := &memoryGuard{limit: limit, logger: b.logger, held: map[string]int64{}, fresh: map[string]int64{}}
	b.cluster.Fault(kfake.Fault{Keys: []kmsg.Key{kmsg.Produce}, Err: kerr.KafkaStorageError, Count: -1, When: g.refuses})
	return func() error {
		g.mutex.Lock()
		total := g.total()
		g.fresh = map[string]int64{}
		g.mutex.Unlock()
		if total > limit/4 {
			if err := b.dropConsumed(isStageInput); err != nil {
				return err
			}
		}
		stored, err := b.topics()
		if err == nil {
			g.count(stored)
		}
		return err
	}
}

func (g *memoryGuard) count(stored []storedTopic) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.held, g.fresh, g.names = g.fresh, map[string]int64{}, map[[16]byte]string{}
	for _, topic := range stored {
		g.names[topic.TopicID] = topic.Topic
		for _, log := range topic.logs {
			g.held[topic.Topic] += log.NumBytes
		}
	}
}

func (g *memoryGuard) total() (total int64) {
	for _, size := range g.held {
		total += size
	}
	return total
}

func (g *memoryGuard) refuses(request kmsg.Request) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if request == g.lastRequest {
		return g.lastRefused
	}
	sizes, total := map[string]int64{}, g.total()
	for _, topic := range request.(*kmsg.ProduceRequest).Topics {
		name := topic.Topic + g.names[topic.TopicID] // A request has one of the two.
		for _, partition := range topic.Partitions {
			sizes[name], total = sizes[name]+int64(len(partition.Records)), total+int64(len(partition.Records))
		}
	}
	g.lastRequest, g.lastRefused = request, false
	for name := range sizes {
		g.lastRefused = g.lastRefused || total > g.ceiling(name)
	}
	if !g.lastRefused {
		for name, size := range sizes {
			g.held[name], g.fresh[name] = g.held[name]+size, g.fresh[name]+size
		}
	} else if time.Since(g.warnedAt) > time.Minute {
		g.warnedAt = time.Now()
		g.logger.Warn("publishers must wait for memory; shorten --retention, raise --memory-mib or use --data", "bytes", g.total())
	}
	return g.lastRefused
}

// ceiling is the total up to which a topic takes records. New work stops first, and a topic
// between two stages always has a little room. So what is under way can move on, and free its memory.
func (g *memoryGuard) ceiling(topic string) int64 {
	name := topic[strings.LastIndexByte(topic, '.')+1:]
	switch {
	case name == topics.Sentences || name == topics.Failed:
		return g.limit / 4 * 3
	case name == topics.Events: // Lower than the graphs' ceiling, so that plan has room to write.
		return g.limit / 8 * 3
	case name != topics.Ingest && slices.Contains(topics.All(), name) && g.held[topic] < g.limit/32:
		return g.limit
	}
	return g.limit / 2
}

// isStageInput leaves out sentences and dead letters, whose readers may have no group.
func isStageInput(topic, group string) bool {
	stages, _ := topics.StagesFrom(records.PlanStage) // The name is known.
	return slices.ContainsFunc(stages, func(stage topics.Stage) bool {
		prefix, found := strings.CutSuffix(group, "."+stage.Name)
		return found && topic == prefix+"."+stage.Reads
	})
}

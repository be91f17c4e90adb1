package infra

import (
	"bytes"
	"maps"
	"reflect"
	"sync"

	"github.com/twmb/franz-go/pkg/kmsg"

	"utter/internal/brokerdata"
)

// ledger keeps the data folder's note of each log's range. Without a folder it does nothing.
type ledger struct {
	dir   string
	mutex sync.Mutex
	saved brokerdata.Ledger
}

// note saves the topics' ranges, with the starts that are about to be. Unless
// the topics are all that there are, the others' ranges stay.
func (l *ledger) note(stored []storedTopic, all bool, starts map[place]int64) error {
	if l.dir == "" {
		return nil
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	next := brokerdata.Ledger{}
	if !all {
		maps.Copy(next, l.saved)
	}
	for _, topic := range stored {
		ranges := make([]brokerdata.Range, len(topic.logs))
		for _, log := range topic.logs {
			start := max(log.LogStartOffset, starts[place{topic.Topic, log.Partition}])
			ranges[log.Partition] = brokerdata.Range{Start: start, End: log.HighWatermark}
		}
		// Another caller may have looked later and come first.
		if before := l.saved[topic.Topic]; bytes.Equal(before.ID, topic.TopicID[:]) {
			for i, noted := range before.Partitions[:min(len(before.Partitions), len(ranges))] {
				ranges[i] = brokerdata.Range{Start: max(ranges[i].Start, noted.Start), End: max(ranges[i].End, noted.End)}
			}
		}
		next[topic.Topic] = brokerdata.Topic{ID: topic.TopicID[:], Partitions: ranges}
	}
	if reflect.DeepEqual(next, l.saved) {
		return nil
	}
	if err := next.Save(l.dir); err != nil {
		return err
	}
	l.saved = next
	return nil
}

func (b *Broker) noteOffsets() error {
	stored, err := b.topics()
	if err != nil {
		return err
	}
	return b.ledger.note(stored, true, nil)
}

// noteClientsDeletion runs before kfake serves a request to delete records, so that they will not count as lost.
func (b *Broker) noteClientsDeletion(request kmsg.Request) (_ kmsg.Response, _ error, answered bool) {
	var stored []storedTopic
	starts := map[place]int64{}
	for _, asked := range request.(*kmsg.DeleteRecordsRequest).Topics {
		topic, exists := b.topic(asked.Topic)
		if !exists {
			continue
		}
		stored = append(stored, topic)
		for _, partition := range asked.Partitions {
			switch log := b.cluster.PartitionInfo(asked.Topic, partition.Partition); {
			case log != nil && partition.Offset == -1:
				starts[place{asked.Topic, log.Partition}] = log.HighWatermark
			case log != nil && partition.Offset <= log.HighWatermark:
				starts[place{asked.Topic, log.Partition}] = partition.Offset
			}
		}
	}
	if err := b.ledger.note(stored, false, starts); err != nil {
		b.logger.Warn("cannot note the logs' offsets", "error", err.Error())
	}
	return nil, nil, false
}

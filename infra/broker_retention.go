package infra

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"
)

// applyRetention deletes from the start of each log up to its first record that is to stay.
// kfake's own deletes up to the last that is to go, and so all before one backdated record.
func (b *Broker) applyRetention() error {
	stored, err := b.topics()
	if err != nil {
		return err
	}
	starts := map[place]int64{}
	for _, topic := range stored {
		age, size, err := b.retentionOf(topic.Topic)
		if err != nil {
			return err
		}
		for _, log := range topic.logs {
			at := place{topic.Topic, log.Partition}
			byAge, ageErr := b.firstYoung(at, log, age)
			bySize, sizeErr := b.firstWithin(at, log, size)
			if err := errors.Join(ageErr, sizeErr); err != nil {
				b.logger.Warn("cannot apply the retention", "topic", at.topic, "partition", at.partition, "error", err.Error())
			} else if start := min(max(byAge, bySize), log.LastStableOffset); start > log.LogStartOffset {
				starts[at] = start
			}
		}
	}
	return b.deleteBelow(stored, starts)
}

// retentionOf returns a topic's limits in milliseconds and bytes. A negative one is none.
func (b *Broker) retentionOf(topic string) (age, size int64, err error) {
	response, err := ask[*kmsg.DescribeConfigsResponse](b.admin, &kmsg.DescribeConfigsRequest{
		Version: 1, Resources: []kmsg.DescribeConfigsRequestResource{{ResourceType: kmsg.ConfigResourceTypeTopic, ResourceName: topic}},
	})
	if err != nil {
		return 0, 0, err
	}
	configs := map[string]string{}
	for _, config := range response.Resources[0].Configs {
		if config.Value != nil {
			configs[config.Name] = *config.Value
		}
	}
	limit := func(name string) int64 {
		value, err := strconv.ParseInt(configs[name], 10, 64)
		if err != nil || !strings.Contains(configs["cleanup.policy"], "delete") {
			return -1
		}
		return value
	}
	return limit("retention.ms"), limit("retention.bytes"), nil
}

func (b *Broker) firstYoung(at place, log *kfake.PartitionInfo, age int64) (int64, error) {
	cutoff := time.Now().UnixMilli() - age
	switch {
	case age < 0 || cutoff < 0:
		return log.LogStartOffset, nil
	case log.MaxTimestamp < cutoff:
		return log.HighWatermark, nil
	}
	partition := kmsg.ListOffsetsRequestTopicPartition{Partition: at.partition, Timestamp: cutoff, CurrentLeaderEpoch: -1}
	response, err := ask[*kmsg.ListOffsetsResponse](b.admin, &kmsg.ListOffsetsRequest{
		Version: 1, ReplicaID: -1,
		Topics: []kmsg.ListOffsetsRequestTopic{{Topic: at.topic, Partitions: []kmsg.ListOffsetsRequestTopicPartition{partition}}},
	})
	if err != nil {
		return 0, err
	}
	found := response.Topics[0].Partitions[0]
	return found.Offset, kerr.ErrorForCode(found.ErrorCode)
}

// firstWithin reads the oldest batches, until those that are left fit the size.
func (b *Broker) firstWithin(at place, log *kfake.PartitionInfo, size int64) (int64, error) {
	const fetchBytes, sizeFieldEnd = 1 << 20, 12
	start := log.LogStartOffset
	for excess := log.NumBytes - size; size >= 0 && excess > 0; {
		partition := kmsg.NewFetchRequestTopicPartition()
		partition.Partition, partition.FetchOffset, partition.PartitionMaxBytes = at.partition, start, fetchBytes
		response, err := ask[*kmsg.FetchResponse](b.admin, &kmsg.FetchRequest{
			Version: 4, ReplicaID: -1, MaxBytes: fetchBytes, SessionEpoch: -1,
			Topics: []kmsg.FetchRequestTopic{{Topic: at.topic, Partitions: []kmsg.FetchRequestTopicPartition{partition}}},
		})
		if err != nil || len(response.Topics) == 0 || len(response.Topics[0].Partitions[0].RecordBatches) == 0 {
			return start, err
		}
		for batches := response.Topics[0].Partitions[0].RecordBatches; len(batches) > 0 && excess > 0; {
			var batch kmsg.RecordBatch
			if err := batch.ReadFrom(batches); err != nil {
				return start, err
			}
			start, excess = batch.FirstOffset+int64(batch.LastOffsetDelta)+1, excess-int64(sizeFieldEnd+batch.Length)
			batches = batches[sizeFieldEnd+batch.Length:]
		}
	}
	return start, nil
}

// deleteBelow moves the starts of logs, and tells the operator of each group that had not come so far.
func (b *Broker) deleteBelow(stored []storedTopic, starts map[place]int64) error {
	if len(starts) == 0 {
		return nil
	}
	commits, err := b.commits()
	if err != nil {
		return err
	}
	noteErr := b.ledger.note(stored, true, starts)
	for _, topic := range stored {
		for _, log := range topic.logs {
			at := place{topic.Topic, log.Partition}
			start := starts[at]
			if noteErr != nil { // A full disk needs the space most. The last record then carries the offset.
				start = min(start, log.HighWatermark-1)
			}
			if start <= log.LogStartOffset || b.cluster.DeleteRecords(at.topic, at.partition, start) != nil {
				continue // A client has deleted them or the topic meanwhile.
			}
			for _, committed := range commits[at] {
				if unread := start - max(committed.offset, log.LogStartOffset); unread > 0 {
					b.logger.Error("retention deleted records that a group had not read",
						"group", committed.group.Group, "topic", at.topic, "partition", at.partition, "records", unread)
				}
			}
		}
	}
	return noteErr
}

// dropConsumed deletes, where one of the groups is wanted, what all the groups of a partition have committed.
func (b *Broker) dropConsumed(wanted func(topic, group string) bool) error {
	commits, err := b.commits()
	if err != nil {
		return err
	}
	stored, err := b.topics()
	if err != nil {
		return err
	}
	starts := map[place]int64{}
	for _, topic := range stored {
		for _, log := range topic.logs {
			at := place{topic.Topic, log.Partition}
			start, drop := log.HighWatermark, false
			for _, committed := range commits[at] {
				start, drop = min(start, committed.offset), drop || wanted(at.topic, committed.group.Group)
			}
			if drop && start > log.LogStartOffset {
				starts[at] = start
			}
		}
	}
	return b.deleteBelow(stored, starts)
}

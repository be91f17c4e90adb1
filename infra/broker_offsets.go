package infra

import (
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"utter/internal/brokerdata"
)

// recover finishes what brokerdata.Mend began, and tells the operator what is missing.
func (b *Broker) recover(mended []brokerdata.Partition) error {
	commits, err := b.commits()
	if err != nil {
		return err
	}
	for _, partition := range mended {
		at := place{partition.Topic, partition.ID}
		log := b.cluster.PartitionInfo(at.topic, at.partition)
		if log == nil {
			continue
		}
		b.reportDamage(partition)
		if partition.Start > log.LogStartOffset {
			if err := b.cluster.DeleteRecords(at.topic, at.partition, min(partition.Start, log.HighWatermark)); err != nil {
				return err
			}
		}
		for _, committed := range commits[at] {
			if err := b.moveOffLost(at, committed, partition.Lost, log.HighWatermark); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *Broker) reportDamage(partition brokerdata.Partition) {
	logger := b.logger.With("topic", partition.Topic, "partition", partition.ID)
	if partition.KeptIn != "" {
		logger.Warn("a log had damaged or half-written bytes; its files are kept as they were", "folder", partition.KeptIn)
	}
	for _, lost := range partition.Lost {
		logger.Error("records are missing from a log", "records", lost.End-lost.Start, "offset", lost.Start)
	}
}

// moveOffLost puts a group before a record that exists or is yet to come. Past the end, it would skip the next ones.
func (b *Broker) moveOffLost(at place, committed commit, lost []brokerdata.Range, end int64) error {
	logger := b.logger.With("group", committed.group.Group, "topic", at.topic, "partition", at.partition)
	offset, unread := min(committed.offset, end), int64(0)
	if offset < committed.offset {
		logger.Error("a log ends before a group's offset, so records were lost; the group goes on from the end",
			"records", committed.offset-end, "offset", committed.offset)
	}
	for _, gap := range lost {
		unread += max(gap.End-max(gap.Start, offset), 0)
		if gap.Start <= offset && offset < gap.End {
			offset = gap.End
		}
	}
	if unread > 0 {
		logger.Error("a group had not read records that are missing", "records", unread)
	}
	if offset == committed.offset {
		return nil
	}
	request := &kmsg.OffsetCommitRequest{
		Version: 2, Group: committed.group.Group, Generation: -1, RetentionTimeMillis: -1,
		Topics: []kmsg.OffsetCommitRequestTopic{
			{Topic: at.topic, Partitions: []kmsg.OffsetCommitRequestTopicPartition{{Partition: at.partition, Offset: offset}}},
		},
	}
	if group := committed.group; len(group.Members) > 0 { // Members outlive a clean restart, and then only they may commit.
		request.Generation, request.MemberID = group.Epoch, group.Members[0].MemberID
	}
	response, err := ask[*kmsg.OffsetCommitResponse](b.admin, request)
	if err != nil {
		return err
	}
	return kerr.ErrorForCode(response.Topics[0].Partitions[0].ErrorCode)
}

package infra

import (
	"log/slog"
	"net"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/listgroups"
	"github.com/segmentio/kafka-go/protocol/offsetcommit"
	"github.com/twmb/franz-go/pkg/kfake"
)

// adminConn asks the broker for what kfake has no method for.
type adminConn struct{ net.Conn }

func (a *adminConn) ask(request protocol.Message) (protocol.Message, error) {
	const version = 2 // Both of our requests have one.
	return protocol.RoundTrip(a, version, 0, "utter-broker", request)
}

// eachCommit calls visit with every offset that a group has committed.
func (b *Broker) eachCommit(visit func(group *kfake.GroupInfo, topic string, partition int32, offset int64) error) error {
	response, err := b.admin.ask(&listgroups.Request{})
	if err != nil {
		return err
	}
	for _, listed := range response.(*listgroups.Response).Groups {
		group := b.cluster.GroupInfo(listed.GroupID)
		if group == nil {
			continue
		}
		for topic, commits := range group.Commits {
			for partition, commit := range commits {
				if err := visit(group, topic, partition, commit.Offset); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// clampOffsets moves each offset that lies past the end of its log, as after a
// log was cut off, back to that end. Its group would skip the next records.
func (b *Broker) clampOffsets(logger *slog.Logger) error {
	return b.eachCommit(func(group *kfake.GroupInfo, topic string, partition int32, offset int64) error {
		log := b.cluster.PartitionInfo(topic, partition)
		if log == nil || offset <= log.HighWatermark {
			return nil
		}
		logger.Warn("a log ends before a group's offset, so records were lost; the group goes on from the end",
			"group", group.Group, "topic", topic, "partition", partition, "offset", offset, "end", log.HighWatermark)
		request := &offsetcommit.Request{GroupID: group.Group, GenerationID: -1, RetentionTimeMs: -1, Topics: []offsetcommit.RequestTopic{{
			Name: topic, Partitions: []offsetcommit.RequestPartition{{PartitionIndex: partition, CommittedOffset: log.HighWatermark}},
		}}}
		if len(group.Members) > 0 { // Members outlive a clean restart, and then only they may commit.
			request.GenerationID, request.MemberID = group.Epoch, group.Members[0].MemberID
		}
		response, err := b.admin.ask(request)
		if err != nil {
			return err
		}
		if code := response.(*offsetcommit.Response).Topics[0].Partitions[0].ErrorCode; code != 0 {
			return kafka.Error(code)
		}
		return nil
	})
}

func (b *Broker) dropConsumed() error {
	return b.eachCommit(func(_ *kfake.GroupInfo, topic string, partition int32, offset int64) error {
		return b.cluster.DeleteRecords(topic, partition, offset)
	})
}

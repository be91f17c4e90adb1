package topics

import (
	"context"
	"errors"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol/listoffsets"
)

// Offsets has an offset for each partition of a topic.
type Offsets map[int]int64

// Starts returns the offsets of the oldest records that a topic still has.
func (c *Client) Starts(ctx context.Context, topic string) (Offsets, error) {
	return c.offsetsAt(ctx, topic, kafka.FirstOffset)
}

// Ends returns the offsets just past a topic's committed records.
func (c *Client) Ends(ctx context.Context, topic string) (Offsets, error) {
	return c.offsetsAt(ctx, topic, kafka.LastOffset)
}

// At returns the offsets of the first records written at or after a time, or
// the end where there is none.
func (c *Client) At(ctx context.Context, topic string, at time.Time) (Offsets, error) {
	offsets, err := c.Ends(ctx, topic)
	if err != nil {
		return nil, err
	}
	found, err := c.offsetsAt(ctx, topic, max(at.UnixMilli(), 0))
	for partition, offset := range found {
		if offset >= 0 {
			offsets[partition] = offset
		}
	}
	return offsets, err
}

func (c *Client) offsetsAt(ctx context.Context, topic string, timestamp int64) (offsets Offsets, err error) {
	err = c.retry(ctx, "listing the offsets of "+topic, func(ctx context.Context) error {
		count, err := c.partitions(ctx, topic)
		if err == nil {
			offsets, err = c.listOffsets(ctx, topic, partitionIDs(count), timestamp)
		}
		return err
	})
	return offsets, err
}

func partitionIDs(count int) []int {
	ids := make([]int, count)
	for i := range ids {
		ids[i] = i
	}
	return ids
}

func (c *Client) listOffsets(ctx context.Context, topic string, partitions []int, timestamp int64) (Offsets, error) {
	request := listoffsets.RequestTopic{Topic: topic}
	for _, partition := range partitions {
		request.Partitions = append(request.Partitions,
			listoffsets.RequestPartition{Partition: int32(partition), Timestamp: timestamp, CurrentLeaderEpoch: -1})
	}
	answer, err := c.transport.RoundTrip(ctx, c.kafka.Addr, &listoffsets.Request{
		ReplicaID: -1, IsolationLevel: int8(kafka.ReadCommitted), Topics: []listoffsets.RequestTopic{request},
	})
	if err != nil {
		return nil, err
	}
	offsets := Offsets{}
	for _, topic := range answer.(*listoffsets.Response).Topics {
		for _, partition := range topic.Partitions {
			if partition.ErrorCode != 0 {
				return nil, kafka.Error(partition.ErrorCode)
			}
			offsets[int(partition.Partition)] = partition.Offset
		}
	}
	return offsets, nil
}

// Committed returns where a group goes on reading a topic.
func (c *Client) Committed(ctx context.Context, group, topic string) (Offsets, error) {
	offsets, err := c.Starts(ctx, topic)
	if err != nil {
		return nil, err
	}
	return offsets, c.retry(ctx, "fetching the offsets of group "+group, func(ctx context.Context) error {
		response, err := c.kafka.OffsetFetch(ctx, &kafka.OffsetFetchRequest{
			GroupID: group, Topics: map[string][]int{topic: partitionIDs(len(offsets))},
		})
		if err != nil {
			return err
		}
		if errors.Is(response.Error, kafka.GroupIdNotFound) {
			return nil // The embedded broker's answer for a new group.
		}
		for _, p := range response.Topics[topic] {
			if p.Error != nil {
				return p.Error
			}
			offsets[p.Partition] = max(offsets[p.Partition], p.CommittedOffset)
		}
		return response.Error
	})
}

// Commit sets the offsets of a group that has no members.
func (c *Client) Commit(ctx context.Context, group, topic string, offsets Offsets) error {
	var commits []kafka.OffsetCommit
	for partition, offset := range offsets {
		commits = append(commits, kafka.OffsetCommit{Partition: partition, Offset: offset})
	}
	return c.retry(ctx, "committing the offsets of group "+group, func(ctx context.Context) error {
		response, err := c.kafka.OffsetCommit(ctx, &kafka.OffsetCommitRequest{
			GroupID: group, GenerationID: -1, Topics: map[string][]kafka.OffsetCommit{topic: commits},
		})
		if err != nil {
			return err
		}
		for _, p := range response.Topics[topic] {
			if p.Error != nil {
				return p.Error
			}
		}
		return nil
	})
}

// Lag counts the records of a topic that a group has yet to commit.
func (c *Client) Lag(ctx context.Context, group, topic string) (int64, error) {
	committed, err := c.Committed(ctx, group, topic)
	if err != nil {
		return 0, err
	}
	return c.Count(ctx, topic, committed)
}

// Count counts a topic's records from some offsets on, or from its start where
// none is given. Transaction markers count too. It creates no topic.
func (c *Client) Count(ctx context.Context, topic string, from Offsets) (count int64, err error) {
	if exists, err := c.Exists(ctx, topic); !exists {
		return 0, err
	}
	starts, err := c.Starts(ctx, topic)
	if err != nil {
		return 0, err
	}
	ends, err := c.Ends(ctx, topic)
	for partition, end := range ends {
		count += max(end-max(from[partition], starts[partition]), 0)
	}
	return count, err
}

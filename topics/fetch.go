package topics

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/segmentio/kafka-go"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

const (
	// fetchBytes bounds what is read ahead of a partition's window. A larger batch comes alone.
	fetchBytes = 128 << 10
	fetchWait  = 2 * time.Second
)

var decompressor = kgo.DefaultDecompressor()

type incoming struct {
	Envelope
	uuid  string
	value []byte
}

// cursor is a reader's place in a partition.
type cursor struct {
	client    *Client
	topic     string
	partition int
	offset    int64
	// topicID names the topic that the offset counts in, if that is known.
	topicID string
	// bounded says that the reader stops at an offset, which means nothing in another topic.
	bounded bool
	// group is empty for a reader that has none.
	group string
	// opened is nil at first and after a failure, which may mean that the topic is another.
	opened *description
}

// fetch returns the next committed records, if any come soon, and moves past them.
func (c *cursor) fetch(ctx context.Context) (records []incoming, err error) {
	err = c.client.retry(ctx, "reading "+c.topic, func(ctx context.Context) (err error) {
		if records, err = c.tryFetch(ctx); err != nil {
			c.opened = nil
		}
		return err
	})
	return records, err
}

func (c *cursor) tryFetch(ctx context.Context) ([]incoming, error) {
	if c.opened == nil {
		if err := c.open(ctx); err != nil {
			return nil, err
		}
	}
	switch {
	case c.partition >= c.opened.partitions && !c.bounded: // The topic was made anew, with fewer.
		c.opened = nil
		sleep(ctx, partitionPoll)
		return nil, nil
	case c.offset == kafka.FirstOffset:
		return nil, c.moveToStart(ctx)
	}
	response, err := roundTrip[*kmsg.FetchResponse](ctx, c.client, leaderRequest{rawRequest{c.request()}, c.topic, c.partition})
	switch {
	case err != nil:
		return nil, err
	case response.ErrorCode != 0:
		return nil, kafka.Error(response.ErrorCode)
	case len(response.Topics) == 0 || len(response.Topics[0].Partitions) == 0:
		return nil, nil // A broker that throttles us answers with nothing.
	}
	switch part := &response.Topics[0].Partitions[0]; kafka.Error(part.ErrorCode) {
	case 0:
		return c.readBatches(part)
	case kafka.OffsetOutOfRange:
		return nil, c.moveToStart(ctx)
	default:
		return nil, kafka.Error(part.ErrorCode)
	}
}

func (c *cursor) open(ctx context.Context) error {
	found, err := c.client.open(ctx, c.topic)
	if err != nil {
		return err
	}
	id := found.id.String()
	if id != "" && c.topicID != "" && id != c.topicID {
		if c.bounded {
			return backoff.Permanent(errors.New("the topic was deleted and made anew meanwhile"))
		}
		c.client.config.Logger.Warn("the topic was made anew; reading from its start", "topic", c.topic, "partition", c.partition)
		c.offset = kafka.FirstOffset
	}
	c.opened, c.topicID = &found, id
	return nil
}

// request names the topic by its id if it has one, so that no other topic can answer.
func (c *cursor) request() *kmsg.FetchRequest {
	partition := kmsg.NewFetchRequestTopicPartition()
	partition.Partition, partition.FetchOffset, partition.PartitionMaxBytes = int32(c.partition), c.offset, fetchBytes
	request := kmsg.NewPtrFetchRequest()
	request.Version, request.ReplicaID, request.SessionEpoch, request.IsolationLevel = negotiated, -1, -1, int8(kafka.ReadCommitted)
	request.MaxWaitMillis, request.MinBytes, request.MaxBytes = int32(fetchWait.Milliseconds()), 1, fetchBytes
	request.Topics = []kmsg.FetchRequestTopic{
		{Topic: c.topic, TopicID: c.opened.id, Partitions: []kmsg.FetchRequestTopicPartition{partition}},
	}
	if c.topicID != "" {
		request.Version = fetchWithIDs
	}
	return request
}

// moveToStart goes to the oldest record, and tells the operator what that skips or repeats.
func (c *cursor) moveToStart(ctx context.Context) error {
	starts, err := c.client.listOffsets(ctx, c.topic, []int{c.partition}, kafka.FirstOffset)
	if err != nil {
		return err
	}
	start, config := starts[c.partition], c.client.config
	logger := config.Logger.With("topic", c.topic, "partition", c.partition)
	switch {
	case c.offset == kafka.FirstOffset:
		if c.group != "" && start > 0 {
			logger.Warn("the group has no offset, and the oldest records are deleted already", "group", c.group, "records", start)
		}
	case c.offset < start:
		logger.Error("records were deleted before they were read; is the retention too short?",
			"records", start-c.offset, "offset", c.offset)
		if config.Missed != nil {
			config.Missed(c.topic, start-c.offset)
		}
	case c.offset > start:
		logger.Warn("the log ends before our offset; reading from its start", "offset", c.offset)
	}
	c.offset = start
	return nil
}

// readBatches leaves out aborted records and transaction markers, which kafka-go's readers pass on.
func (c *cursor) readBatches(part *kmsg.FetchResponseTopicPartition) ([]incoming, error) {
	options := kgo.ProcessFetchPartitionOpts{Offset: c.offset, IsolationLevel: kgo.ReadCommitted()}
	fetched, next := kgo.ProcessFetchPartition(options, part, decompressor, nil)
	if fetched.Err != nil && len(fetched.Records) == 0 {
		return nil, fetched.Err
	}
	records := make([]incoming, len(fetched.Records))
	for i, record := range fetched.Records {
		var headers []kafka.Header
		for _, header := range record.Headers {
			headers = append(headers, kafka.Header(header))
		}
		records[i] = incoming{value: record.Value, Envelope: Envelope{
			Topic: c.topic, TopicID: c.topicID, Partition: c.partition, Offset: record.Offset, Time: record.Timestamp, Key: record.Key,
		}}
		records[i].uuid, records[i].Headers = takeUUID(headers)
	}
	if fetched.Err != nil { // The next fetch meets the bad batch first.
		next = records[len(records)-1].Offset + 1
	}
	c.offset = next
	return records, nil
}

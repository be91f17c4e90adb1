package topics

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/fetch"
)

const (
	// fetchBytes bounds what is read ahead of a partition's window. A larger batch comes alone.
	fetchBytes = 128 << 10
	fetchWait  = 2 * time.Second
)

type incoming struct {
	Envelope
	uuid  string
	value []byte
}

// fetch returns the committed records from an offset on, and the offset to
// fetch next. It speaks the protocol itself, since kafka-go's readers pass on
// aborted records.
func (c *Client) fetch(ctx context.Context, topic string, partition int, offset int64) (records []incoming, next int64, err error) {
	err = c.retry(ctx, "reading "+topic, func(ctx context.Context) error {
		if _, err := c.partitions(ctx, topic); err != nil {
			return err
		}
		if offset == kafka.FirstOffset {
			return c.restart(ctx, topic, partition, &next)
		}
		answer, err := c.transport.RoundTrip(ctx, c.kafka.Addr, &fetch.Request{
			ReplicaID: -1, SessionEpoch: -1, IsolationLevel: int8(kafka.ReadCommitted),
			MaxWaitTime: int32(fetchWait.Milliseconds()), MinBytes: 1, MaxBytes: fetchBytes,
			Topics: []fetch.RequestTopic{{Topic: topic, Partitions: []fetch.RequestPartition{{
				Partition: int32(partition), FetchOffset: offset, PartitionMaxBytes: fetchBytes, CurrentLeaderEpoch: -1, LogStartOffset: -1,
			}}}},
		})
		if err != nil {
			return err
		}
		response := answer.(*fetch.Response)
		if response.ErrorCode != 0 {
			return kafka.Error(response.ErrorCode)
		}
		if len(response.Topics) == 0 || len(response.Topics[0].Partitions) == 0 {
			next = offset // A broker that throttles us answers with nothing.
			return nil
		}
		switch part := &response.Topics[0].Partitions[0]; kafka.Error(part.ErrorCode) {
		case 0:
			records, next, err = readBatches(topic, part, offset)
			return err
		case kafka.OffsetOutOfRange:
			c.config.Logger.Warn("offset is not in the log; reading from its start",
				"topic", topic, "partition", partition, "offset", offset)
			return c.restart(ctx, topic, partition, &next)
		default:
			return kafka.Error(part.ErrorCode)
		}
	})
	return records, next, err
}

func (c *Client) restart(ctx context.Context, topic string, partition int, next *int64) error {
	starts, err := c.listOffsets(ctx, topic, []int{partition}, kafka.FirstOffset)
	*next = starts[partition]
	return err
}

func readBatches(topic string, part *fetch.ResponsePartition, offset int64) (records []incoming, next int64, err error) {
	stream, _ := part.RecordSet.Records.(*protocol.RecordStream)
	if stream == nil {
		return nil, offset, nil
	}
	// Compaction can leave a batch without its last records; then we step over them.
	next = offset + 1
	aborted := part.AbortedTransactions
	for _, batch := range stream.Records {
		keep := true
		switch batch := batch.(type) {
		case *protocol.ControlBatch: // It ends its producer's transaction.
			keep, aborted = false, slices.DeleteFunc(aborted, covers(batch.ProducerID, batch.BaseOffset))
		case *protocol.RecordBatch:
			keep = !batch.Attributes.Transactional() || !slices.ContainsFunc(aborted, covers(batch.ProducerID, batch.BaseOffset))
		}
		for {
			record, err := batch.ReadRecord()
			if errors.Is(err, io.EOF) {
				break
			}
			if err != nil {
				return nil, 0, err
			}
			in := incoming{Envelope: Envelope{Topic: topic, Partition: int(part.Partition), Offset: record.Offset, Time: record.Time}}
			in.uuid, in.Headers = takeUUID(record.Headers)
			if err := errors.Join(takeBytes(record.Key, &in.Key), takeBytes(record.Value, &in.value)); err != nil {
				return nil, 0, err
			}
			if next = max(next, in.Offset+1); keep && in.Offset >= offset {
				records = append(records, in)
			}
		}
	}
	return records, next, nil
}

func covers(producer, offset int64) func(fetch.ResponseTransaction) bool {
	return func(t fetch.ResponseTransaction) bool { return t.ProducerID == producer && t.FirstOffset <= offset }
}

// takeBytes copies out of kafka-go's pooled pages and gives them back.
func takeBytes(from kafka.Bytes, into *[]byte) (err error) {
	if from == nil {
		return nil
	}
	*into, err = kafka.ReadAll(from)
	return errors.Join(err, from.Close())
}

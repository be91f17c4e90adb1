package topics

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/segmentio/kafka-go"
	"golang.org/x/sync/errgroup"
)

// maxBatchBytes keeps a batch of several records under Kafka's default limit of 1 MB.
const maxBatchBytes = 512 << 10

// Publisher is a Watermill publisher. Messages with one key go to the partition
// that Java clients choose; those without go by UUID, so that duplicates meet.
type Publisher struct {
	client *Client
	open   context.Context
	close  context.CancelFunc
}

// NewPublisher returns a publisher for any topic, named with its prefix.
func (c *Client) NewPublisher() *Publisher {
	open, cancel := context.WithCancel(context.Background())
	return &Publisher{c, open, cancel}
}

// Close ends the calls to Publish that are waiting out an outage.
func (p *Publisher) Close() error {
	p.close()
	return nil
}

type outgoing struct {
	msg     *message.Message
	key     []byte
	headers []kafka.Header
}

func (o outgoing) size() int {
	const recordOverhead, headerOverhead = 32, 8
	size := recordOverhead + len(o.key) + len(o.msg.Payload)
	for _, header := range o.headers {
		size += headerOverhead + len(header.Key) + len(header.Value)
	}
	return size
}

// Publish returns once all in-sync replicas have the messages, in their order
// within each partition. It creates a missing topic, and retries until the
// first message's context ends. A retry can write a message twice.
// Messages that the topic refuses are named by a RefusedError.
func (p *Publisher) Publish(topic string, messages ...*message.Message) error {
	if p.open.Err() != nil {
		return errors.New("the publisher is closed")
	}
	if len(messages) == 0 {
		return nil
	}
	ctx, cancel := context.WithCancel(messages[0].Context())
	defer cancel()
	defer context.AfterFunc(p.open, cancel)()

	count, err := p.client.awaitPartitions(ctx, topic)
	if err != nil {
		return err
	}
	refused := make([]map[*message.Message]error, count)
	group, ctx := errgroup.WithContext(ctx)
	for partition, records := range spread(messages, count) {
		if len(records) > 0 {
			group.Go(func() (err error) {
				refused[partition], err = p.write(ctx, topic, partition, records)
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	answers := map[*message.Message]error{}
	for _, some := range refused {
		maps.Copy(answers, some)
	}
	return refusalError(topic, messages, answers)
}

func spread(messages []*message.Message, count int) [][]outgoing {
	partitions, records := partitionIDs(count), make([][]outgoing, count)
	for _, msg := range messages {
		envelope := EnvelopeOf(msg)
		route := envelope.Key
		if route == nil {
			route = []byte(msg.UUID)
		}
		partition := kafka.Murmur2Balancer{Consistent: true}.Balance(kafka.Message{Key: route}, partitions...)
		records[partition] = append(records[partition], outgoing{msg, envelope.Key, headersOf(msg, envelope.Headers)})
	}
	return records
}

// write sends one batch at a time, so that none overtakes another. A broker refuses
// a batch whole, so such a one is halved until the record to blame is alone.
func (p *Publisher) write(ctx context.Context, topic string, partition int, records []outgoing) (map[*message.Message]error, error) {
	refused := map[*message.Message]error{}
	for limit := maxBatchBytes; len(records) > 0; {
		count, size := 1, records[0].size()
		for ; count < len(records) && size+records[count].size() <= limit; count++ {
			size += records[count].size()
		}
		refusal, err := p.produce(ctx, topic, partition, records[:count], size)
		switch {
		case err != nil:
			return nil, err
		case refusal != nil && count > 1:
			limit = size / 2
			continue
		case refusal != nil:
			refused[records[0].msg] = refusal
		}
		records = records[count:]
	}
	return refused, nil
}

func (p *Publisher) produce(ctx context.Context, topic string, partition int, batch []outgoing, size int) (refusal, err error) {
	if size > MaxMessageBytes {
		return kafka.MessageSizeTooLarge, nil // A broker hangs up on a request that is far too large, and says nothing.
	}
	request := kafka.ProduceRequest{Topic: topic, Partition: partition, RequiredAcks: kafka.RequireAll}
	if size > maxBatchBytes {
		request.Compression = kafka.Zstd // It may then pass the limit of a topic that we did not create.
	}
	err = p.client.retry(ctx, "writing to "+topic, func(ctx context.Context) error {
		if _, err := p.client.partitions(ctx, topic); err != nil {
			return err
		}
		records := make([]kafka.Record, len(batch))
		for i, o := range batch {
			records[i] = kafka.Record{Key: kafka.NewBytes(o.key), Value: kafka.NewBytes(o.msg.Payload), Headers: o.headers}
		}
		request.Records = kafka.NewRecordReader(records...)
		response, err := p.client.kafka.Produce(ctx, &request)
		if err != nil {
			return err
		}
		switch {
		case blamesRecord(response.Error):
			refusal = withDetails(response)
			return nil
		case errors.Is(response.Error, kafka.KafkaStorageError):
			return fmt.Errorf("the broker is full, or its disk has failed; see its log: %w", response.Error)
		}
		return response.Error
	})
	return refusal, err
}

// withDetails prefers the broker's words on the record to the general ones of its error code.
func withDetails(response *kafka.ProduceResponse) error {
	code, _ := errors.AsType[kafka.Error](response.Error)
	if detail := response.RecordErrors[0]; detail != nil && !isTooLarge(code) {
		return fmt.Errorf("[%d] %s: %w", int(code), code.Title(), detail)
	}
	return response.Error
}

package topics

import (
	"context"
	"errors"
	"fmt"
	"slices"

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

// TooLargeError lists the messages that are over the topic's size limit.
// The other messages of that call were published.
type TooLargeError struct {
	Topic    string
	Messages []*message.Message
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the record is over the size limit (max.message.bytes) of %s", e.Topic)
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
	tooLarge := make([][]*message.Message, count)
	group, ctx := errgroup.WithContext(ctx)
	for partition, records := range spread(messages, count) {
		if len(records) > 0 {
			group.Go(func() (err error) {
				tooLarge[partition], err = p.write(ctx, topic, partition, records)
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if refused := slices.Concat(tooLarge...); len(refused) > 0 {
		return &TooLargeError{topic, refused}
	}
	return nil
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

// write sends one batch at a time, so that none overtakes another.
func (p *Publisher) write(ctx context.Context, topic string, partition int, records []outgoing) (tooLarge []*message.Message, err error) {
	for limit := maxBatchBytes; len(records) > 0; {
		count, size := 1, records[0].size()
		for ; count < len(records) && size+records[count].size() <= limit; count++ {
			size += records[count].size()
		}
		fits, err := p.produce(ctx, topic, partition, records[:count], size)
		switch {
		case err != nil:
			return nil, err
		case !fits && count > 1:
			limit = size / 2
			continue
		case !fits:
			tooLarge = append(tooLarge, records[0].msg)
		}
		records = records[count:]
	}
	return tooLarge, nil
}

func (p *Publisher) produce(ctx context.Context, topic string, partition int, batch []outgoing, size int) (fits bool, err error) {
	if size > MaxMessageBytes {
		return false, nil // A broker hangs up on a request that is far too large, and says nothing.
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
		fits = !errors.Is(response.Error, kafka.MessageSizeTooLarge) && !errors.Is(response.Error, kafka.RecordListTooLarge)
		if !fits {
			return nil
		}
		return response.Error
	})
	return fits, err
}

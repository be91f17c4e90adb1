package topics

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/cenkalti/backoff/v5"
	"github.com/segmentio/kafka-go"
)

// MaxMessageBytes is the size limit of the topics that we create. It leaves room
// for the hypotheses and candidates that grow from a graph of the largest size.
const MaxMessageBytes = 32 << 20

// sizeLimits are asked for in turn, since managed clusters cap the limit. Zero is the broker's own.
var sizeLimits = []int64{MaxMessageBytes, 16 << 20, 8 << 20, 4 << 20, 2 << 20, 0}

// errTopicRefused means that the cluster will never make the topic as we ask for it.
var errTopicRefused = errors.New("the cluster refuses the topic")

// Create makes those of the named topics that are missing. The others stay as they are.
func (c *Client) Create(ctx context.Context, names ...string) error {
	for _, name := range names {
		if _, err := c.awaitPartitions(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

// Exists reports whether the cluster has the named topic.
func (c *Client) Exists(ctx context.Context, name string) (exists bool, err error) {
	err = c.retry(ctx, "looking for "+name, func(ctx context.Context) error {
		count, err := c.knownPartitions(ctx, name)
		exists = count > 0
		return err
	})
	return exists, err
}

func (c *Client) awaitPartitions(ctx context.Context, name string) (count int, err error) {
	err = c.retry(ctx, "opening "+name, func(ctx context.Context) (err error) {
		count, err = c.partitions(ctx, name)
		return err
	})
	return count, err
}

// knownPartitions counts them, from kafka-go's cache if it can. A missing topic has none.
func (c *Client) knownPartitions(ctx context.Context, name string) (int, error) {
	response, err := c.kafka.Metadata(ctx, &kafka.MetadataRequest{Topics: []string{name}})
	if err != nil {
		return 0, err
	}
	topic := response.Topics[0]
	if errors.Is(topic.Error, kafka.UnknownTopicOrPartition) {
		found, err := c.describe(ctx, name)
		return found.partitions, err
	}
	return len(topic.Partitions), topic.Error
}

// partitions counts the partitions of a topic, which it creates if need be.
func (c *Client) partitions(ctx context.Context, name string) (int, error) {
	if count, err := c.knownPartitions(ctx, name); count > 0 || err != nil {
		return count, err
	}
	var refusal error
	for _, sizeLimit := range sizeLimits {
		topic := c.topicConfig(name, sizeLimit)
		response, err := c.kafka.CreateTopics(ctx, &kafka.CreateTopicsRequest{Topics: []kafka.TopicConfig{topic}})
		if err != nil {
			return 0, err
		}
		switch err := response.Errors[name]; {
		case errors.Is(err, kafka.InvalidConfiguration), errors.Is(err, kafka.PolicyViolation), errors.Is(err, kafka.InvalidRequest):
			refusal = err
			continue
		case errors.Is(err, kafka.InvalidTopic), errors.Is(err, kafka.InvalidPartitionNumber):
			return 0, backoff.Permanent(fmt.Errorf("%w: %w", errTopicRefused, err))
		case err != nil:
			// Another client may have been first, too few brokers are up yet, or an ACL is missing.
			return 0, fmt.Errorf("cannot create the topic: %w", err)
		}
		c.config.Logger.Info("topic created", "topic", name, "partitions", topic.NumPartitions, "max.message.bytes", sizeText(sizeLimit))
		return topic.NumPartitions, nil
	}
	return 0, backoff.Permanent(fmt.Errorf("%w: %w", errTopicRefused, refusal))
}

func sizeText(limit int64) string {
	if limit == 0 {
		return "the broker's"
	}
	return strconv.FormatInt(limit, 10)
}

func (c *Client) topicConfig(name string, sizeLimit int64) kafka.TopicConfig {
	const brokerDefault = -1
	topic := kafka.TopicConfig{
		Topic: name, NumPartitions: c.config.Partitions, ReplicationFactor: cmp.Or(c.config.Replication, brokerDefault),
	}
	set := func(name string, value int64) {
		topic.ConfigEntries = append(topic.ConfigEntries, kafka.ConfigEntry{ConfigName: name, ConfigValue: strconv.FormatInt(value, 10)})
	}
	if sizeLimit > 0 {
		set("max.message.bytes", sizeLimit)
	}
	switch {
	case name == c.Name(resentTopic):
		topic.NumPartitions = 1
		topic.ConfigEntries = append(topic.ConfigEntries, kafka.ConfigEntry{ConfigName: "cleanup.policy", ConfigValue: "compact"})
	case c.config.Retention < 0:
		set("retention.ms", -1)
	case c.config.Retention > 0:
		set("retention.ms", c.config.Retention.Milliseconds())
	}
	if c.config.Replication >= 3 {
		// With Kafka's default of 1, an acknowledged record can die with its leader.
		set("min.insync.replicas", 2)
	}
	return topic
}

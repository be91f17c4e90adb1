package topics

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	"github.com/segmentio/kafka-go"
	"github.com/twmb/franz-go/pkg/kmsg"
)

// The first versions that name a topic by its id. Kafka has both from 3.1 on.
const (
	metadataWithIDs = 10
	fetchWithIDs    = 13
)

// topicID is new each time that a topic is made. It is zero on a broker without ids.
type topicID [16]byte

// String spells the id as Kafka's tools do.
func (id topicID) String() string {
	if id == (topicID{}) {
		return ""
	}
	return base64.RawURLEncoding.EncodeToString(id[:])
}

// description is the broker's word on a topic. A missing topic has no partitions.
type description struct {
	id         topicID
	partitions int
	// operations has a bit for each ACL operation that we may do, or is negative if the broker does not say.
	operations int32
}

func (d description) allows(operation kmsg.ACLOperation) bool {
	return d.operations <= 0 || d.operations&(1<<operation) != 0
}

// describe bypasses kafka-go's cache, where a forbidden topic looks like a missing one.
func (c *Client) describe(ctx context.Context, topic string) (description, error) {
	versions, err := c.kafka.ApiVersions(ctx, &kafka.ApiVersionsRequest{})
	if err != nil {
		return description{}, err
	}
	speaks := func(key kmsg.Key, version int) bool {
		return slices.ContainsFunc(versions.ApiKeys, func(api kafka.ApiVersionsResponseApiKey) bool {
			return api.ApiKey == int(key) && api.MinVersion <= version && version <= api.MaxVersion
		})
	}
	request := &kmsg.MetadataRequest{
		Version: negotiated, Topics: []kmsg.MetadataRequestTopic{{Topic: &topic}}, IncludeTopicAuthorizedOperations: true,
	}
	if speaks(kmsg.Metadata, metadataWithIDs) && speaks(kmsg.Fetch, fetchWithIDs) {
		request.Version = metadataWithIDs
	}
	response, err := roundTrip[*kmsg.MetadataResponse](ctx, c, rawRequest{request})
	if err != nil {
		return description{}, err
	}
	if len(response.Topics) == 0 {
		return description{}, errors.New("the broker's answer lacks the topic")
	}
	switch found := response.Topics[0]; kafka.Error(found.ErrorCode) {
	case 0:
		return description{found.TopicID, len(found.Partitions), found.AuthorizedOperations}, nil
	case kafka.UnknownTopicOrPartition:
		return description{}, nil
	default:
		return description{}, kafka.Error(found.ErrorCode)
	}
}

// open describes a topic, which it creates if need be.
func (c *Client) open(ctx context.Context, topic string) (description, error) {
	if _, err := c.partitions(ctx, topic); err != nil {
		return description{}, err
	}
	found, err := c.describe(ctx, topic)
	if err == nil && found.partitions == 0 {
		err = kafka.UnknownTopicOrPartition // The cache is behind.
	}
	return found, err
}

// TopicID tells a topic from an earlier one of its name, and creates it if it
// is missing. Brokers before Kafka 3.1 give the empty id.
func (c *Client) TopicID(ctx context.Context, topic string) (id string, err error) {
	err = c.retry(ctx, "opening "+topic, func(ctx context.Context) error {
		found, err := c.open(ctx, topic)
		id = found.id.String()
		return err
	})
	return id, err
}

// Writable creates the topic if it is missing, and checks that the ACLs let this client write to it.
func (c *Client) Writable(ctx context.Context, topic string) error {
	return c.retry(ctx, "opening "+topic, func(ctx context.Context) error {
		found, err := c.open(ctx, topic)
		if err == nil && !found.allows(kmsg.ACLOperationWrite) {
			err = fmt.Errorf("no ACL allows Write: %w", kafka.TopicAuthorizationFailed)
		}
		return err
	})
}

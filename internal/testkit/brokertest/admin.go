package brokertest

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

func withClient(t testing.TB, broker string, use func(*kgo.Client) error) {
	t.Helper()
	client, err := kgo.NewClient(kgo.SeedBrokers(broker), kgo.DisableIdempotentWrite(), kgo.MetadataMinAge(50*time.Millisecond))
	if err == nil {
		defer client.Close()
		err = use(client)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Ask sends a request as an operator's tool would.
func Ask[R kmsg.Response](t testing.TB, broker string, request kmsg.Request) (response R) {
	t.Helper()
	withClient(t, broker, func(client *kgo.Client) error {
		answer, err := client.Request(t.Context(), request)
		response, _ = answer.(R)
		return err
	})
	return response
}

func check(t testing.TB, code int16) {
	t.Helper()
	if err := kerr.ErrorForCode(code); err != nil {
		t.Fatal(err)
	}
}

const adminTimeoutMillis = 60_000

// CreateTopic makes a topic of one partition, with settings given as names and values in turn.
func CreateTopic(t testing.TB, broker, name string, settings ...string) {
	t.Helper()
	topic := kmsg.CreateTopicsRequestTopic{Topic: name, NumPartitions: 1, ReplicationFactor: 1}
	for i := 0; i < len(settings); i += 2 {
		topic.Configs = append(topic.Configs, kmsg.CreateTopicsRequestTopicConfig{Name: settings[i], Value: &settings[i+1]})
	}
	request := &kmsg.CreateTopicsRequest{Topics: []kmsg.CreateTopicsRequestTopic{topic}, TimeoutMillis: adminTimeoutMillis}
	check(t, Ask[*kmsg.CreateTopicsResponse](t, broker, request).Topics[0].ErrorCode)
}

// DeleteTopic returns once the broker no longer knows the topic by the id that it had.
func DeleteTopic(t testing.TB, broker, name string) {
	t.Helper()
	describe := func() kmsg.MetadataResponseTopic {
		return Ask[*kmsg.MetadataResponse](t, broker, &kmsg.MetadataRequest{Topics: []kmsg.MetadataRequestTopic{{Topic: &name}}}).Topics[0]
	}
	id := describe().TopicID
	request := &kmsg.DeleteTopicsRequest{
		TopicNames: []string{name}, Topics: []kmsg.DeleteTopicsRequestTopic{{Topic: &name}}, TimeoutMillis: adminTimeoutMillis,
	}
	check(t, Ask[*kmsg.DeleteTopicsResponse](t, broker, request).Topics[0].ErrorCode)
	Eventually(t, func() error {
		if describe().TopicID == id {
			return errors.New("the topic is still there")
		}
		return nil
	})
}

// DeleteRecords deletes those of partition 0 below an offset, as retention does.
func DeleteRecords(t testing.TB, broker, topic string, below int64) {
	t.Helper()
	request := &kmsg.DeleteRecordsRequest{TimeoutMillis: adminTimeoutMillis, Topics: []kmsg.DeleteRecordsRequestTopic{
		{Topic: topic, Partitions: []kmsg.DeleteRecordsRequestTopicPartition{{Offset: below}}},
	}}
	check(t, Ask[*kmsg.DeleteRecordsResponse](t, broker, request).Topics[0].Partitions[0].ErrorCode)
}

// Allow grants an ACL such as "Read topic shop.order", or with a prefix "Read group shop.*", and waits until it holds.
func Allow(t testing.TB, broker, user, acl string) {
	t.Helper()
	words := strings.Fields(acl)
	grant := kmsg.CreateACLsRequestCreation{Principal: "User:" + user, Host: "*", PermissionType: kmsg.ACLPermissionTypeAllow}
	name, isPrefix := strings.CutSuffix(words[2], "*")
	if grant.ResourceName, grant.ResourcePatternType = name, kmsg.ACLResourcePatternTypeLiteral; isPrefix {
		grant.ResourcePatternType = kmsg.ACLResourcePatternTypePrefixed
	}
	if err := errors.Join(grant.Operation.UnmarshalText([]byte(words[0])), grant.ResourceType.UnmarshalText([]byte(words[1]))); err != nil {
		t.Fatal(err)
	}
	request := &kmsg.CreateACLsRequest{Creations: []kmsg.CreateACLsRequestCreation{grant}}
	check(t, Ask[*kmsg.CreateACLsResponse](t, broker, request).Results[0].ErrorCode)
	Eventually(t, func() error {
		if len(Ask[*kmsg.DescribeACLsResponse](t, broker, &kmsg.DescribeACLsRequest{
			ResourceType: grant.ResourceType, ResourceName: &name, ResourcePatternType: grant.ResourcePatternType,
			Principal: &grant.Principal, Operation: grant.Operation, PermissionType: grant.PermissionType,
		}).Resources) == 0 {
			return errors.New("the broker does not have the ACL yet")
		}
		return nil
	})
}

// PublishDated writes one small record with a timestamp of its own.
func PublishDated(t testing.TB, broker, topic string, at time.Time) {
	t.Helper()
	withClient(t, broker, func(client *kgo.Client) error {
		return client.ProduceSync(t.Context(), &kgo.Record{Topic: topic, Key: []byte("k"), Value: []byte("v"), Timestamp: at}).FirstErr()
	})
}

// Log collects what a logger writes, while a test reads it.
type Log struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (l *Log) Write(line []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.Write(line)
}

func (l *Log) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}

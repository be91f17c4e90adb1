package topics_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/segmentio/kafka-go"

	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func TestPubSub(t *testing.T) {
	brokertest.OnBoth(t, func(t *testing.T, broker string) {
		for name, test := range map[string]func(*testing.T, string){
			"commits only what is acked without a gap": commitsContiguous,
			"keeps keys and headers":                   keepsKeysAndHeaders,
			"partitions as Java does":                  partitionsAsJava,
			"creates topics as told":                   createsTopicsAsTold,
			"reports records that are too large":       reportsTooLarge,
			"scans by offset and time":                 scansSpans,
			"shares partitions in a group":             sharesPartitions,
			"refuses only the record to blame":         refusesOnlyTheRecordToBlame,
			"takes the broker's time":                  takesTheBrokersTime,
			"counts what retention took":               countsWhatRetentionTook,
			"remembers a resend without its group":     remembersAResendWithoutItsGroup,
		} {
			t.Run(name, func(t *testing.T) { test(t, broker) })
		}
	})
}

func connect(t *testing.T, broker string, partitions int) *topics.Client {
	return brokertest.Connect(t, topics.Config{Brokers: []string{broker}, Partitions: partitions})
}

func numbered(from, until int) (messages []*message.Message) {
	for i := from; i < until; i++ {
		messages = append(messages, message.NewMessage(strconv.Itoa(i), []byte("x")))
	}
	return messages
}

func uuids(messages []*message.Message) string {
	return strings.Join(message.Messages(messages).IDs(), " ")
}

func subscribe(t *testing.T, client *topics.Client, subscription topics.Subscription) (*topics.Subscriber, <-chan *message.Message) {
	subscriber := client.NewSubscriber(subscription)
	t.Cleanup(func() { _ = subscriber.Close() })
	messages, err := subscriber.Subscribe(t.Context(), client.Name("t"))
	if err != nil {
		t.Fatal(err)
	}
	return subscriber, messages
}

func commitsContiguous(t *testing.T, broker string) {
	client := connect(t, broker, 1)
	brokertest.Publish(t, client, "t", numbered(0, 10)...)
	group := topics.Subscription{Group: client.Name("g"), Window: 4}
	subscriber, messages := subscribe(t, client, group)
	for i := range 6 {
		if msg := <-messages; i != 2 {
			msg.Ack()
		}
	}
	select {
	case msg := <-messages:
		t.Errorf("message %s is outside the window of 4 from message 2 on", msg.UUID)
	case <-time.After(100 * time.Millisecond):
	}
	_ = subscriber.Close()
	if lag, err := client.Lag(t.Context(), group.Group, client.Name("t")); lag != 8 || err != nil {
		t.Errorf("lag is %d, %v; want 8", lag, err)
	}
	_, messages = subscribe(t, client, group)
	if msg := <-messages; msg.UUID != "2" {
		t.Errorf("the group went on at %s, want 2", msg.UUID)
	}
}

func keepsKeysAndHeaders(t *testing.T, broker string) {
	client := connect(t, broker, 1)
	headers := []kafka.Header{
		{Key: "z", Value: []byte("1")}, {Key: "null"}, {Key: "z", Value: []byte{0xFF}},
		{Key: "changed", Value: []byte("old")}, {Key: "dropped", Value: []byte("x")},
	}
	msg := topics.NewMessage(t.Context(), "u", nil, topics.Envelope{Key: []byte{}, Headers: headers})
	msg.Metadata.Set("changed", "new")
	delete(msg.Metadata, "dropped")
	brokertest.Publish(t, client, "t", msg)

	got := brokertest.Read(t, client, "t")[0]
	envelope, want := topics.EnvelopeOf(got), slices.Concat(headers[:3], []kafka.Header{{Key: "changed", Value: []byte("new")}})
	if got.UUID != "u" || got.Payload != nil || envelope.Key == nil || !reflect.DeepEqual(envelope.Headers, want) {
		t.Errorf("got %q %#v %#v", got.UUID, got.Payload, envelope)
	}
}

func partitionsAsJava(t *testing.T, broker string) {
	client := connect(t, broker, 7)
	// The murmur2 hashes are those of Kafka's own UtilsTest.
	for key, hash := range map[string]int32{"21": -973932308, "foobar": -790332482, "abc": 479470107} {
		brokertest.Publish(t, client, key, topics.NewMessage(t.Context(), "u", nil, topics.Envelope{Key: []byte(key)}))
		if got, want := topics.EnvelopeOf(brokertest.Read(t, client, key)[0]).Partition, int(hash&0x7FFFFFFF)%7; got != want {
			t.Errorf("key %s went to partition %d, want %d", key, got, want)
		}
	}
}

func admin(t *testing.T, broker string) *kafka.Client {
	transport := new(kafka.Transport)
	t.Cleanup(transport.CloseIdleConnections)
	return &kafka.Client{Addr: kafka.TCP(broker), Transport: transport}
}

func createsTopicsAsTold(t *testing.T, broker string) {
	client := brokertest.Connect(t, topics.Config{Brokers: []string{broker}, Partitions: 3, Retention: time.Hour})
	topic := client.Name("t")
	if count, err := client.Count(t.Context(), topic, nil); count != 0 || err != nil {
		t.Fatal(count, err)
	}
	if exists, err := client.Exists(t.Context(), topic); exists || err != nil {
		t.Fatalf("counting made the topic (%v)", err)
	}
	for _, client := range []*topics.Client{client, connect(t, broker, 5)} {
		if ends, err := client.Ends(t.Context(), topic); len(ends) != 3 || err != nil {
			t.Errorf("got partitions %v, %v; want 3", ends, err)
		}
	}
	cluster := admin(t, broker)
	configs, err := cluster.DescribeConfigs(t.Context(), &kafka.DescribeConfigsRequest{Resources: []kafka.DescribeConfigRequestResource{
		{ResourceType: kafka.ResourceTypeTopic, ResourceName: topic, ConfigNames: []string{"retention.ms"}},
	}})
	if err != nil || configs.Resources[0].ConfigEntries[0].ConfigValue != "3600000" {
		t.Errorf("got %+v, %v", configs, err)
	}
}

func reportsTooLarge(t *testing.T, broker string) {
	client := connect(t, broker, 1)
	if _, err := admin(t, broker).CreateTopics(t.Context(), &kafka.CreateTopicsRequest{Topics: []kafka.TopicConfig{{
		Topic: client.Name("t"), NumPartitions: 1, ReplicationFactor: 1,
		ConfigEntries: []kafka.ConfigEntry{{ConfigName: "max.message.bytes", ConfigValue: "10000"}},
	}}}); err != nil {
		t.Fatal(err)
	}
	messages := numbered(0, 6)
	for i, size := range []int{6000, 20_000, 6000, 6000, 40 << 20, 2 << 20} {
		messages[i].Payload = make([]byte, size)
	}
	_, _ = rand.Read(messages[1].Payload) // The last one fits because it compresses.
	err := client.NewPublisher().Publish(client.Name("t"), messages...)
	if tooLarge, _ := errors.AsType[*topics.TooLargeError](err); tooLarge == nil || uuids(tooLarge.Messages) != "1 4" {
		t.Errorf("got %v", err)
	}
	if got := uuids(brokertest.Read(t, client, "t")); got != "0 2 3 5" {
		t.Errorf("the topic has %s", got)
	}
}

func scansSpans(t *testing.T, broker string) {
	client := connect(t, broker, 1)
	brokertest.Publish(t, client, "t", numbered(0, 3)...)
	time.Sleep(2 * time.Millisecond)
	between := time.Now()
	brokertest.Publish(t, client, "t", numbered(3, 6)...)
	at := func(when time.Time) topics.Offsets {
		offsets, err := client.At(t.Context(), client.Name("t"), when)
		if err != nil {
			t.Fatal(err)
		}
		return offsets
	}
	for want, span := range map[string]topics.Span{
		"1 2 3": {From: topics.Offsets{0: 1}, Until: topics.Offsets{0: 4}},
		"3 4 5": {From: at(between)},
		"0 1 2": {From: at(time.Time{}), Until: at(between)},
		"":      {From: at(between.Add(time.Hour))},
	} {
		var got []*message.Message
		for msg, err := range client.Scan(t.Context(), client.Name("t"), span) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, msg)
		}
		if uuids(got) != want {
			t.Errorf("%v gave %q, want %q", span, uuids(got), want)
		}
	}
}

func sharesPartitions(t *testing.T, broker string) {
	client := connect(t, broker, 4)
	group := topics.Subscription{Group: client.Name("g")}
	_, first := subscribe(t, client, group)
	_, second := subscribe(t, client, group)
	round := 0
	brokertest.Eventually(t, func() error {
		round++
		brokertest.Publish(t, client, "t", numbered(100*round, 100*round+100)...)
		seen, partitions := map[string]bool{}, [2]map[int]bool{{}, {}}
		for len(seen) < 100 {
			var msg *message.Message
			member := 0
			select {
			case msg = <-first:
			case msg = <-second:
				member = 1
			}
			if number, _ := strconv.Atoi(msg.UUID); number >= 100*round {
				seen[msg.UUID], partitions[member][topics.EnvelopeOf(msg).Partition] = true, true
			}
			msg.Ack()
		}
		if len(partitions[0]) != 2 || len(partitions[1]) != 2 {
			return fmt.Errorf("the members read %v and %v",
				slices.Sorted(maps.Keys(partitions[0])), slices.Sorted(maps.Keys(partitions[1])))
		}
		return nil
	})
}

func takesTheBrokersTime(t *testing.T, broker string) {
	brokertest.SkipEmbedded(t, "ignores message.timestamp.type")
	client, dated := connect(t, broker, 1), time.Now().Add(-time.Hour).Truncate(time.Millisecond)
	for kind, keepsDate := range map[string]bool{"CreateTime": true, "LogAppendTime": false} {
		brokertest.CreateTopic(t, broker, client.Name(kind), "message.timestamp.type", kind)
		brokertest.PublishDated(t, broker, client.Name(kind), dated)
		if got := topics.EnvelopeOf(brokertest.Read(t, client, kind)[0]).Time; got.Equal(dated) != keepsDate || got.Before(dated) {
			t.Errorf("%s: a record dated %v has the time %v", kind, dated, got)
		}
	}
}

func countsWhatRetentionTook(t *testing.T, broker string) {
	var missed atomic.Int64
	client := brokertest.Connect(t, topics.Config{
		Brokers: []string{broker}, Partitions: 1, Missed: func(_ string, records int64) { missed.Add(records) },
	})
	brokertest.Publish(t, client, "t", numbered(0, 10)...)
	if err := client.Commit(t.Context(), client.Name("g"), client.Name("t"), topics.Offsets{0: 2}); err != nil {
		t.Fatal(err)
	}
	brokertest.DeleteRecords(t, broker, client.Name("t"), 7)
	_, messages := subscribe(t, client, topics.Subscription{Group: client.Name("g")})
	if first := <-messages; first.UUID != "7" || missed.Load() != 5 {
		t.Errorf("went on at record %s, and missed %d", first.UUID, missed.Load())
	}
}

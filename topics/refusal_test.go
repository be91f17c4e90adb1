package topics_test

import (
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"
	"github.com/twmb/franz-go/pkg/sr/srfake"

	"utter/internal/testkit/brokertest"
	"utter/topics"
)

// managedCluster refuses a topic whose size limit is over a cap, as a topic policy does.
func managedCluster(t *testing.T, limit int) string {
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(cluster.Close)
	cluster.ControlKey(kmsg.CreateTopics.Int16(), func(request kmsg.Request) (kmsg.Response, error, bool) {
		cluster.KeepControl()
		topic := request.(*kmsg.CreateTopicsRequest).Topics[0]
		asked := 1 << 20
		for _, config := range topic.Configs {
			if config.Name == "max.message.bytes" {
				asked, _ = strconv.Atoi(*config.Value)
			}
		}
		response := request.ResponseKind().(*kmsg.CreateTopicsResponse)
		response.Topics = []kmsg.CreateTopicsResponseTopic{{Topic: topic.Topic, ErrorCode: kerr.PolicyViolation.Code}}
		return response, nil, asked > limit
	})
	return cluster.ListenAddrs()[0]
}

func TestATopicGetsTheLargestSizeLimitThatThePolicyAllows(t *testing.T) {
	for limit, want := range map[int]string{8 << 20: "max.message.bytes=8388608", 1 << 20: `"the broker's"`, 0: "refuses the topic"} {
		log := new(brokertest.Log)
		client := brokertest.Connect(t, topics.Config{
			Brokers: []string{managedCluster(t, limit)}, AwaitAccess: true, Logger: slog.New(slog.NewTextHandler(log, nil)),
		})
		got := ""
		if err := client.Create(t.Context(), "t"); err != nil {
			got = err.Error()
		}
		if got += log.String(); !strings.Contains(got, want) {
			t.Errorf("under a cap of %d: got %q, want %q", limit, got, want)
		}
	}
}

func TestAnAccountThatMayOnlyReadFindsRegisteredSchemas(t *testing.T) {
	registry := srfake.New()
	defer registry.Close()
	config := topics.Config{Brokers: []string{brokertest.Embedded(t)}, Prefix: "shop", Registry: topics.Registry{URL: registry.URL()}}
	if err := brokertest.Connect(t, config).Register(t.Context(), topics.Ingest); err != nil {
		t.Fatal(err)
	}
	registry.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		writes := r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/versions")
		if writes {
			http.Error(w, `{"error_code": 40301, "message": "User is denied operation Write"}`, http.StatusForbidden)
		}
		return writes
	})
	config.AwaitAccess = true
	reader := brokertest.Connect(t, config)
	if msg := brokertest.Message(t, reader, "", brokertest.Graph("s1", "dog")); !slices.Equal(msg.Payload[:5], []byte{0, 0, 0, 0, 1}) {
		t.Errorf("the value is % x", msg.Payload)
	}
	if err := reader.Register(t.Context(), topics.Sentences); err == nil || !strings.Contains(err.Error(), "denied operation Write") {
		t.Errorf("a schema that is not registered gave %v", err)
	}
}

func refusesOnlyTheRecordToBlame(t *testing.T, broker string) {
	brokertest.SkipEmbedded(t, "takes any record on a compacted topic")
	client := connect(t, broker, 1)
	brokertest.CreateTopic(t, broker, client.Name("t"), "cleanup.policy", "compact")
	messages := numbered(0, 5)
	for _, i := range []int{0, 1, 3, 4} {
		messages[i] = topics.NewMessage(t.Context(), messages[i].UUID, []byte("x"), topics.Envelope{Key: []byte(messages[i].UUID)})
	}
	publisher := client.NewPublisher()
	defer publisher.Close()
	err := publisher.Publish(client.Name("t"), messages...)
	if refused, ok := errors.AsType[*topics.RefusedError](err); !ok || len(refused.Causes) != 1 || refused.Causes[messages[2]] == nil {
		t.Errorf("got %v", err)
	}
	if got := uuids(brokertest.Read(t, client, "t")); got != "0 1 3 4" {
		t.Errorf("the topic has %q", got)
	}
}

package topics_test

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/sr/srfake"

	"utter/internal/testkit/brokertest"
	"utter/schemas"
	"utter/topics"
)

func TestEveryTopicHasASchema(t *testing.T) {
	for _, topic := range topics.All() {
		if schemas.SchemaOf(topic) == nil {
			t.Errorf("no schema for %s", topic)
		}
	}
}

func TestIngestTakesAvroJSONAndPENMAN(t *testing.T) {
	client := connect(t, brokertest.Embedded(t), 1)
	want := brokertest.Graph("s1", "dog")
	avro := brokertest.Message(t, client, "", want).Payload
	for _, value := range []string{string(avro), `{"id": "s1", "nodes": [{"id": "a", "lemma": "dog"}]}`, "# ::id s1\n(a / dog)"} {
		got, err := client.Decode(t.Context(), topics.Ingest, []byte(value))
		if err != nil || got.Meta().ID != "s1" || got.(*schemas.SemGraph).Nodes[0].Lemma != "dog" {
			t.Errorf("%q gave %+v, %v", value, got, err)
		}
	}
	for want, bad := range map[string]struct{ topic, value string }{
		"no value":                     {topics.Ingest, ""},
		"limit of 1 MiB":               {topics.Ingest, string(avro) + strings.Repeat(" ", 1<<20)},
		"no schema registry":           {topics.Ingest, "\x00\x00\x00\x00\x01"},
		"not Avro":                     {"pos", "(a / dog)"},
		"does not belong on the order": {"order", string(avro)},
		"bad JSON sentence":            {topics.Sentences, `{"text": 1}`},
	} {
		_, err := client.Decode(t.Context(), bad.topic, []byte(bad.value))
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, topics.ErrUnavailable) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSentencesCanBeJSON(t *testing.T) {
	client := brokertest.Connect(t, topics.Config{Brokers: []string{brokertest.Embedded(t)}, JSONSentences: true})
	want := &schemas.Sentence{Header: schemas.Header{ID: "s1", Origin: "o"}, Text: "Hi <b>.", Score: 0.1}
	msg := brokertest.Message(t, client, "", want)
	if got := brokertest.Decode[*schemas.Sentence](t, client, msg); msg.Payload[0] != '{' || !reflect.DeepEqual(got, want) {
		t.Errorf("%s gave %+v", msg.Payload, got)
	}
}

func TestSchemaRegistry(t *testing.T) {
	registry := srfake.New()
	defer registry.Close()
	config := topics.Config{
		Brokers: []string{brokertest.Embedded(t)}, Prefix: "shop",
		Registry: topics.Registry{URL: registry.URL()}, OutageTimeout: time.Second,
	}
	writer, reader, late := brokertest.Connect(t, config), brokertest.Connect(t, config), brokertest.Connect(t, config)
	want := brokertest.Graph("s1", "dog")
	msg := brokertest.Message(t, writer, "", want)
	if !bytes.HasPrefix(msg.Payload, []byte{0, 0, 0, 0, 1}) || !registry.SubjectExists("shop.semgraph-value") {
		t.Errorf("the value is % x", msg.Payload)
	}
	if got := brokertest.Decode[*schemas.SemGraph](t, reader, msg); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	for want, value := range map[string][]byte{"no schema with id 9": {0, 0, 0, 0, 9}, "cut off": {0, 0}} {
		_, err := reader.Decode(t.Context(), topics.Ingest, value)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, topics.ErrUnavailable) {
			t.Errorf("got %v, want %q", err, want)
		}
	}

	registry.Close()
	if _, err := late.Decode(t.Context(), topics.Ingest, msg.Payload); !errors.Is(err, topics.ErrUnavailable) {
		t.Errorf("a registry that is down must not blame the record: %v", err)
	}
	brokertest.Decode[*schemas.SemGraph](t, reader, brokertest.Message(t, writer, "", want))
}

package topics_test

import (
	"encoding/binary"
	"math/big"
	"reflect"
	"testing"
	"time"

	"github.com/linkedin/goavro/v2"
	"github.com/twmb/franz-go/pkg/sr"
	"github.com/twmb/franz-go/pkg/sr/srfake"

	"utter/internal/formats/records"
	"utter/internal/testkit/brokertest"
	"utter/schemas"
	"utter/topics"
)

func TestEventsAndMessagesWithARegistry(t *testing.T) {
	const schema = `{"type": "record", "name": "shop.Shipped", "fields": [
		{"name": "note", "type": ["null", "string"]}, {"name": "id", "type": "long"}, {"name": "weight", "type": "float"},
		{"name": "total", "type": ["null", {"type": "bytes", "logicalType": "decimal", "precision": 9, "scale": 2}]},
		{"name": "eta", "type": ["null", {"type": "int", "logicalType": "date"}]},
		{"name": "at", "type": {"type": "long", "logicalType": "timestamp-millis"}},
		{"name": "from", "type": {"type": "int", "logicalType": "time-millis"}},
		{"name": "items", "type": {"type": "array", "items": {"type": "record", "name": "Item", "fields": [
			{"name": "name", "type": ["null", "string"]}]}}}]}`
	registry := srfake.New()
	defer registry.Close()
	registry.SeedSchema("shop-value", 1, 40, sr.Schema{Schema: schema})
	client := brokertest.Connect(t, topics.Config{Brokers: []string{brokertest.Embedded(t)}, Registry: topics.Registry{URL: registry.URL()}})
	codec, err := goavro.NewCodec(schema)
	if err != nil {
		t.Fatal(err)
	}
	day := time.Date(2027, 5, 5, 0, 0, 0, 0, time.UTC)
	value, err := codec.BinaryFromNative(binary.BigEndian.AppendUint32([]byte{0}, 40), map[string]any{
		"note": nil, "id": 1<<62 + 1, "weight": float32(0.1), "total": goavro.Union("bytes.decimal", big.NewRat(25, 2)),
		"eta": goavro.Union("int.date", day), "at": day.Add(time.Hour), "from": 9 * time.Hour,
		"items": []any{map[string]any{"name": goavro.Union("string", "lamp")}},
	})
	if err != nil {
		t.Fatal(err)
	}
	const want = `{"at":"2027-05-05T01:00:00Z","eta":"2027-05-05","from":"09:00:00","id":4611686018427387905,` +
		`"items":[{"name":"lamp"}],"note":null,"total":12.50,"weight":0.1}`
	if got, err := client.Decode(t.Context(), topics.Events, value); err != nil || string(got.(*records.Event).JSON) != want {
		t.Errorf("got %s, %v", got, err)
	}

	header := schemas.Header{Dialect: schemas.DialectGraph}
	for _, want := range []*schemas.Sentence{{Header: header, Text: "Hi."}, {Header: header, Message: "hi", Sentences: []string{"Hi."}}} {
		got, err := client.Decode(t.Context(), topics.Sentences, brokertest.Message(t, client, "", want).Payload)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

package infra_test

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/infra"
	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func TestPublishersWaitAtTheMemoryLimit(t *testing.T) {
	const limit, recordBytes = 8 << 20, 256 << 10
	config, log := logged(infra.BrokerConfig{MemoryLimit: limit})
	broker, err := infra.StartBroker(config)
	if err != nil {
		t.Fatal(err)
	}
	defer broker.Close()
	settings := topics.Config{Brokers: []string{broker.Addr()}, Prefix: "shop", Partitions: 1}
	patient := brokertest.Connect(t, settings)
	if err := patient.Create(t.Context(), "shop.semgraph"); err != nil {
		t.Fatal(err)
	}
	settings.OutageTimeout = time.Millisecond
	hasty := brokertest.Connect(t, settings).NewPublisher()
	defer hasty.Close()
	record := func() *message.Message { return message.NewMessage(rand.Text(), make([]byte, recordBytes)) }

	var taken int64
	brokertest.Eventually(t, func() error {
		for ; taken*recordBytes <= limit; taken++ {
			if err = hasty.Publish("shop.semgraph", record()); err != nil {
				break
			}
		}
		if err != nil && taken < limit/2/recordBytes-1 {
			return fmt.Errorf("after %d records: %w", taken, err) // The count can run ahead for a moment.
		}
		return nil
	})
	if err == nil || !strings.Contains(err.Error(), "the broker is full") || taken*recordBytes > limit/2 {
		t.Fatalf("the broker took %d records, and then said %v", taken, err)
	}
	if !strings.Contains(log.String(), "publishers must wait") {
		t.Errorf("the broker said %q", log)
	}
	// Work under way still has room, and what a stage has read makes room for more.
	brokertest.Publish(t, patient, "dsynt", record())
	if err := patient.Commit(t.Context(), "shop.dsynt", "shop.semgraph", topics.Offsets{0: taken - 1}); err != nil {
		t.Fatal(err)
	}
	brokertest.Publish(t, patient, topics.Ingest, record())
	if left := brokertest.Read(t, patient, topics.Ingest); len(left) != 2 || topics.EnvelopeOf(left[0]).Offset != taken-1 {
		t.Errorf("%d records are left, want the unread one and the new one", len(left))
	}
}

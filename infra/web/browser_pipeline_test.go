package web

import (
	"context"
	"fmt"
	"time"

	"utter/infra"
	"utter/internal/testkit/brokertest"
	"utter/topics"
)

func watchThePipeline(p page) {
	broker, err := infra.StartBroker(infra.BrokerConfig{})
	p.must(err)
	p.t.Cleanup(func() { _ = broker.Close() })
	client := brokertest.Connect(p.t, topics.Config{Brokers: []string{broker.Addr()}})
	p.server.client.Store(client)

	metrics := p.server.metrics
	p.click("nav a", "Live")
	p.sees(`#stages [data-stage="order"] .records`, "0")
	go metrics.WatchLag(p.t.Context(), "order", func(context.Context) (int64, error) { return 1234, nil })
	for i := range 50 {
		metrics.Record("order", 2*time.Millisecond, i < 3)
	}
	p.sees(`#stages [data-stage="order"] td:nth-child(n+4)`, "1,234|3|50|2.00")
	brokertest.Eventually(p.t, func() error {
		metrics.Record("pos", time.Millisecond, false)
		if rate := p.eval(`all('#stages [data-stage="pos"] .rate')[0].textContent`); rate == "0" || rate == "–" {
			return fmt.Errorf("the rate is %s", rate)
		}
		return nil
	})
	p.lacks("#pipeline-status:not(:empty)")

	p.must(broker.Close())
	go metrics.WatchLag(p.t.Context(), "pos", func(ctx context.Context) (int64, error) { return client.Lag(ctx, "pos", "ssynt") })
	p.sees("#pipeline-status", "cannot use the broker")
	p.screenshot("pipeline")
}

package utter

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/segmentio/kafka-go/sasl"

	"utter/internal/formats/records"
	"utter/schemas"
	"utter/sink"
	"utter/topics"
)

// connectTimeout lets a wrong address show, even under a context with no deadline.
const connectTimeout = 10 * time.Second

// Cluster says how to reach the brokers that the services use. Only Brokers is required.
type Cluster struct {
	Brokers []string
	// Prefix opens the name of each topic. The default is "utter".
	Prefix string
	TLS    *tls.Config
	SASL   sasl.Mechanism
	// Registry is for services that run with a schema registry.
	Registry Registry
	// Logger hears of outages, and of records that cannot be read and are skipped.
	Logger *slog.Logger
}

// Registry says how to reach a schema registry.
type Registry = topics.Registry

// Client sends graphs to the services and reads their sentences. It is safe for
// concurrent use, and waits out an outage for as long as a call's context lives.
type Client struct {
	topics *topics.Client
	logger *slog.Logger
}

// Connect returns once a broker answers, or fails after ten seconds.
func Connect(ctx context.Context, cluster Cluster) (*Client, error) {
	client, err := topics.Connect(ctx, topics.Config{
		Brokers: cluster.Brokers, Prefix: cluster.Prefix, TLS: cluster.TLS, SASL: cluster.SASL,
		Registry: cluster.Registry, Logger: cluster.Logger, ConnectTimeout: connectTimeout,
	})
	if err != nil {
		return nil, err
	}
	return &Client{client, cluster.Logger}, nil
}

// Close drops the connections. Call it once Publish and Consume have returned.
func (c *Client) Close() { c.topics.Close() }

// Publish returns once the brokers have the graphs. It checks them all first,
// and sends none if one is bad; after any other error, some may have been sent.
//
// Graphs with one key give their sentences in order. The key may be empty.
func (c *Client) Publish(ctx context.Context, key string, graphs ...Graph) error {
	inputs := make([]schemas.Input, len(graphs))
	for i, graph := range graphs {
		record, err := records.Admit(graph.Record())
		if err != nil {
			return fmt.Errorf("graph %d of %d: %w", i+1, len(graphs), err)
		}
		inputs[i].Record = record
	}
	return c.send(ctx, key, "graph", inputs)
}

func (c *Client) send(ctx context.Context, key, noun string, inputs []schemas.Input) error {
	var envelope topics.Envelope
	if key != "" {
		envelope.Key = []byte(key)
	}
	sent := 0
	for in, err := range c.topics.Send(ctx, slices.Values(inputs), envelope) {
		if sent++; err != nil {
			return err
		}
		if in.Err != nil {
			return fmt.Errorf("%s %d of %d: %w", noun, sent, len(inputs), in.Err)
		}
	}
	return nil
}

// Consume calls handle with each sentence, one at a time and without the
// duplicates that the services may write. It returns nil when the context ends,
// or else the first error, which may be handle's own.
//
// Consumers with one group share the sentences, and go on where the group
// stopped. After an error or a crash, the last few sentences come again. With no
// group, Consume reads every sentence from the start.
func (c *Client) Consume(ctx context.Context, group string, handle func(Sentence) error) error {
	return sink.Consumer{Client: c.topics, Group: group, Logger: c.logger}.Run(ctx, handler(handle))
}

// handler is a sink.Output with nothing to flush.
type handler func(Sentence) error

func (h handler) Flush(topics.Offsets) error { return nil }

func (h handler) Write(record schemas.Record) error {
	sentence, ok := record.(*schemas.Sentence)
	if !ok {
		return fmt.Errorf("the sentences topic holds a record of the topic %s", schemas.TopicOf(record))
	}
	return h(sentenceOf(sentence))
}

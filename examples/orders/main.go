// Command orders turns order events into messages for customers, through the
// topics. It reads events from standard input, and needs the services:
//
//	utter up &
//	go run ./orders < orders/events.jsonl
//
// In a shop, send and receive would be two services that run for good.
package main

import (
	"context"
	"crypto/rand"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"utter"
)

func main() {
	brokers := flag.String("brokers", "127.0.0.1:9092", "Kafka's addresses, with commas between")
	timeout := flag.Duration("timeout", 2*time.Minute, "give up after this time")
	flag.Parse()
	log.SetFlags(0)
	if err := run(strings.Split(*brokers, ","), *timeout); err != nil {
		log.Fatal("orders: ", err)
	}
}

func run(brokers []string, timeout time.Duration) error {
	events, err := readEvents(os.Stdin)
	if err != nil || len(events) == 0 {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	client, err := utter.Connect(ctx, utter.Cluster{Brokers: brokers})
	if err != nil {
		return err
	}
	defer client.Close()
	waiting, err := send(ctx, client, events)
	if err != nil {
		return err
	}
	return receive(ctx, client, waiting)
}

// send publishes a graph for each event, and returns the events by their graphs' ids.
func send(ctx context.Context, client *utter.Client, events []event) (map[string]event, error) {
	waiting := map[string]event{}
	for i, e := range events {
		graph, err := message(e)
		if err == nil {
			graph.ID = rand.Text()
			// With the order as the key, "shipped" never overtakes "placed".
			err = client.Publish(ctx, e.Order, graph)
		}
		if err != nil {
			return nil, fmt.Errorf("event %d: %w", i+1, err)
		}
		waiting[graph.ID] = e
	}
	return waiting, nil
}

// receive prints the message of each event, where a shop would mail it.
func receive(ctx context.Context, client *utter.Client, waiting map[string]event) error {
	ctx, done := context.WithCancel(ctx)
	defer done()
	err := client.Consume(ctx, "orders-example", func(sentence utter.Sentence) error {
		e, ours := waiting[sentence.ID]
		if !ours {
			return nil
		}
		if delete(waiting, sentence.ID); len(waiting) == 0 {
			done()
		}
		_, err := fmt.Printf("%s  %s\n", e.Order, sentence.Text)
		return err
	})
	if err == nil && len(waiting) > 0 {
		return fmt.Errorf("%d messages did not come; are the services up, and does utter failed list them?", len(waiting))
	}
	return err
}

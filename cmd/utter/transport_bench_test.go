package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/internal/testkit/brokertest"
	"utter/internal/testkit/shared"
	"utter/processors"
	"utter/schemas"
	"utter/topics"
)

// Each of these measures once, whatever b.N is: run them with -benchtime 1x.

func timeCommand(b *testing.B, stdin string, stdout io.Writer, args ...string) time.Duration {
	var stderr bytes.Buffer
	start := time.Now()
	if execute(b.Context(), args, strings.NewReader(stdin), stdout, &stderr) != 0 {
		b.Fatalf("%q: %s", args, stderr.String())
	}
	return time.Since(start)
}

// devGraphs repeats the graphs of the English dev treebank, one a line.
func devGraphs(b *testing.B, count int) []string {
	var derived strings.Builder
	timeCommand(b, "", &derived, "derive", shared.Path(b, "data/en/ewt-dev.conllu.gz"))
	graphs := slices.Collect(strings.Lines(derived.String()))
	return slices.Repeat(graphs, count/len(graphs)+1)[:count]
}

func BenchmarkTopicsAgainstInProcess(b *testing.B) {
	const count = 20_000
	graphs := strings.Join(devGraphs(b, count), "")
	compare := func(b *testing.B, args ...string) {
		timeCommand(b, graphs[:strings.IndexByte(graphs, '\n')], io.Discard, args...) // loads the model, makes the topics
		inProcess, through := timeCommand(b, graphs, io.Discard, "realize"), timeCommand(b, graphs, io.Discard, args...)
		b.ReportMetric(count/through.Seconds(), "graphs/s")
		b.ReportMetric(inProcess.Seconds()/through.Seconds(), "x-in-process")
	}
	b.Run("embedded", func(b *testing.B) { compare(b, "run") })
	b.Run("kafka", func(b *testing.B) { compare(b, "run", "--brokers", brokertest.Kafka(b)) })
}

// BenchmarkLatency sends graphs at a tenth of the top rate through the stages,
// and then through as many topics with nothing but a relay between them.
func BenchmarkLatency(b *testing.B) {
	const passes = 5 // so that starting up hardly counts in the top rate
	graphs := devGraphs(b, 2001)
	interval := 10 * timeCommand(b, strings.Repeat(strings.Join(graphs, ""), passes), io.Discard, "run") / time.Duration(passes*len(graphs))
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		b.Fatal(err)
	}
	broker := brokertest.Embedded(b)
	staged := latencies(b, broker, graphs, interval, func(ctx context.Context, client *topics.Client, stage topics.Stage) error {
		return processors.Runner{Client: client, Steps: pipeline}.Run(ctx, stage)
	})
	bare := latencies(b, broker, graphs, interval, relay)
	var computing []time.Duration
	for _, text := range graphs {
		graph, _ := schemas.ParseGraph([]byte(text))
		start := time.Now()
		_, _ = pipeline.Realize(graph)
		computing = append(computing, time.Since(start))
	}
	b.ReportMetric(1/interval.Seconds(), "graphs/s")
	b.ReportMetric(percentile(staged, 50), "p50-ms")
	b.ReportMetric(percentile(staged, 99), "p99-ms")
	b.ReportMetric(percentile(bare, 99), "bare-p99-ms")
	b.ReportMetric(percentile(computing, 99), "in-process-p99-ms")
	b.ReportMetric(percentile(staged, 99)/(percentile(bare, 99)+percentile(computing, 99)), "x-bare-and-computing")
}

func percentile(times []time.Duration, percent int) float64 {
	return 1000 * slices.Sorted(slices.Values(times))[len(times)*percent/100].Seconds()
}

func relay(ctx context.Context, client *topics.Client, stage topics.Stage) error {
	subscriber, publisher := client.NewSubscriber(topics.Subscription{Group: client.Name(stage.Name)}), client.NewPublisher()
	defer subscriber.Close()
	messages, err := subscriber.Subscribe(ctx, client.Name(stage.Reads))
	if err != nil {
		return err
	}
	for msg := range messages {
		if publisher.Publish(client.Name(stage.Writes), msg) == nil {
			msg.Ack()
		}
	}
	return nil
}

func latencies(b *testing.B, broker string, graphs []string, interval time.Duration,
	serve func(context.Context, *topics.Client, topics.Stage) error) (times []time.Duration) {
	client := brokertest.Connect(b, topics.Config{Brokers: []string{broker}})
	ctx, stop := context.WithCancel(b.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	for _, stage := range topics.Stages() {
		running.Go(func() { _ = serve(ctx, client, stage) })
	}
	sentences, err := client.NewSubscriber(topics.Subscription{}).Subscribe(ctx, client.Name(topics.Sentences))
	if err != nil {
		b.Fatal(err)
	}
	publisher := client.NewPublisher()
	send := func(graph string) {
		msg := message.NewMessage(rand.Text(), []byte(graph))
		msg.Metadata.Set("sent", time.Now().Format(time.RFC3339Nano))
		_ = publisher.Publish(client.Name(topics.Ingest), msg)
	}
	send(graphs[0]) // Every group has formed once this is through.
	(<-sentences).Ack()
	running.Go(func() {
		start := time.Now()
		for i, graph := range graphs {
			time.Sleep(time.Until(start.Add(time.Duration(i) * interval)))
			send(graph)
		}
	})
	for range graphs {
		msg := <-sentences
		sent, _ := time.Parse(time.RFC3339Nano, msg.Metadata.Get("sent"))
		times = append(times, time.Since(sent))
		msg.Ack()
	}
	return times
}

// BenchmarkBacklogMemory compares the peak memory of a dsynt service that works
// off 1,000,000 records with that of one that works off 10,000.
func BenchmarkBacklogMemory(b *testing.B) {
	broker := brokertest.Local(brokertest.FreePort(b))
	startUtter(b, nil, "broker", "--listen", broker, "--data", b.TempDir())
	peakMiB := func(backlog int) float64 {
		c := newCluster(b, fmt.Sprint("backlog", backlog), broker)
		batch := make([]*message.Message, 10_000)
		for i := range batch {
			batch[i] = message.NewMessage(strconv.Itoa(i), []byte(orderEvent(i)))
		}
		for range backlog / len(batch) {
			brokertest.Publish(b, c.Client, topics.Ingest, batch...)
		}
		service := c.start(b, "stage", "dsynt")
		defer service.Terminate()
		for done := int64(0); done < int64(backlog); time.Sleep(time.Second) {
			done, _ = c.Count(b.Context(), c.Name("dsynt"), nil)
		}
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", service.PID()))
		if err != nil {
			b.Skip("needs Linux:", err)
		}
		kiB, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		return kiB / 1024
	}
	small, large := peakMiB(10_000), peakMiB(1_000_000)
	b.ReportMetric(large, "MiB")
	b.ReportMetric(large/small, "x-small-backlog")
}

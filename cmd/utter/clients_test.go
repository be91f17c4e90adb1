package main

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/twmb/franz-go/pkg/sr/srfake"

	"utter/internal/testkit/brokertest"
	"utter/internal/testkit/shared"
	"utter/schemas"
	"utter/topics"
)

func outputOf(t *testing.T, stdin, program string, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), brokertest.Patience)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s%s", program, args, err, out, stderr.String())
	}
	return string(out)
}

// startUp runs all services, on topics that exist before any other client looks for them.
func startUp(t *testing.T, prefix, broker string, args ...string) cluster {
	c := newCluster(t, prefix, broker)
	for _, topic := range topics.All() {
		if err := c.Create(t.Context(), c.Name(topic)); err != nil {
			t.Fatal(err)
		}
	}
	c.start(t, append([]string{"up", "--http", ""}, args...)...)
	return c
}

// expectOurPartition publishes under the key that another client has used.
func expectOurPartition(t *testing.T, c cluster) {
	t.Helper()
	theirs := topics.EnvelopeOf(brokertest.Read(t, c.Client, topics.Ingest)[0])
	c.command(t, "(d / dog)", "publish", "--key", string(theirs.Key)).expect(t, 0)
	for _, msg := range brokertest.Read(t, c.Client, topics.Ingest) {
		if got := topics.EnvelopeOf(msg).Partition; got != theirs.Partition {
			t.Errorf("the key %s is in partitions %d and %d", theirs.Key, got, theirs.Partition)
		}
	}
}

func TestOtherClients(t *testing.T) {
	brokertest.Heavy(t, "needs kcat and Python's Kafka client")
	python := shared.Python(t, "confluent_kafka", "fastavro")
	brokertest.OnBoth(t, func(t *testing.T, broker string) {
		t.Run("the Python example", func(t *testing.T) {
			c := startUp(t, "example", broker)
			got := outputOf(t, "", python, brokertest.Path("examples/python/realize.py"), broker, "example")
			if want := "We confirmed the order.\nWe shipped the order.\n"; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			expectOurPartition(t, c)
		})
		t.Run("kcat", func(t *testing.T) {
			c := startUp(t, "kcat", broker, "--sentences-format", "json")
			outputOf(t, "k|(d / dog :Number Plur)\n"+`k|{"nodes": [{"id": "c", "lemma": "cat"}]}`+"\n",
				"kcat", "-P", "-b", broker, "-t", "kcat.semgraph", "-K", "|", "-X", "partitioner=murmur2_random", "-H", "traceparent=00-ab-cd-01")
			got := strings.ToLower(outputOf(t, "", "kcat", "-C", "-b", broker, "-t", "kcat.sentences", "-c", "2", "-f", `%k %h %s\n`))
			lines := strings.Split(got, "\n")
			for i, text := range []string{"dogs", "cat"} {
				if !strings.HasPrefix(lines[i], "k traceparent=00-ab-cd-01,") || !strings.Contains(lines[i], `"text":"`+text) {
					t.Errorf("got %s", lines[i])
				}
			}
			expectOurPartition(t, c)
		})
		t.Run("transactions", func(t *testing.T) {
			c := startUp(t, "transactions", broker)
			outputOf(t, "", python, "testdata/other_client.py", "transactions", broker, "transactions")
			brokertest.Await(t, c.Client, topics.Sentences, 8)
			c.awaitIdle(t)
			var ids []string
			for _, msg := range brokertest.Read(t, c.Client, topics.Sentences) {
				ids = append(ids, brokertest.Decode[*schemas.Sentence](t, c.Client, msg).ID)
			}
			const want = "[gzip gzip snappy snappy lz4 lz4 zstd zstd]"
			if got := fmt.Sprint(ids); got != want || len(brokertest.Read(t, c.Client, topics.Failed)) > 0 {
				t.Errorf("got sentences %s, or dead letters", got)
			}
		})
		t.Run("schema registry", func(t *testing.T) {
			registry := srfake.New()
			defer registry.Close()
			c := startUp(t, "registry", broker, "--schema-registry", registry.URL())
			got := outputOf(t, "", python, "testdata/other_client.py", "registry", broker, "registry", registry.URL())
			if strings.Count(got, "registered") != 7 || !strings.Contains(strings.ToLower(got), "sentences registered dogs") {
				t.Errorf("got %s", got)
			}
			c.command(t, "", "consume", "--count", "1", "--schema-registry", registry.URL()).expect(t, 0, "ogs")
		})
	})
}

package processors_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/segmentio/kafka-go"

	"utter/internal/testkit/brokertest"
	"utter/processors"
	"utter/schemas"
	"utter/topics"
)

func embeddedClient(t *testing.T, partitions int) *topics.Client {
	return brokertest.Connect(t, topics.Config{Brokers: []string{brokertest.Embedded(t)}, Partitions: partitions})
}

// startRunner returns a function that stops the services and waits for them.
func startRunner(t *testing.T, runner processors.Runner, stages ...topics.Stage) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- runner.Run(ctx, stages...) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return stop
}

func publishLemmas(t *testing.T, client *topics.Client, lemmas ...string) {
	var messages []*message.Message
	for _, lemma := range lemmas {
		messages = append(messages, brokertest.Message(t, client, "", brokertest.Graph("id-"+lemma, lemma)))
	}
	brokertest.Publish(t, client, topics.Ingest, messages...)
}

func sentenceTexts(t *testing.T, client *topics.Client, count int) (texts []string) {
	for _, msg := range brokertest.Await(t, client, topics.Sentences, count) {
		texts = append(texts, brokertest.Decode[*schemas.Sentence](t, client, msg).Text)
	}
	return texts
}

func TestRunnerKeepsKeysHeadersAndOrder(t *testing.T) {
	client := embeddedClient(t, 3)
	const count, keys = 600, 7
	var graphs []*message.Message
	for i := range count {
		msg := brokertest.Message(t, client, strconv.Itoa(i%keys), brokertest.Graph("", strconv.Itoa(i)))
		msg.Metadata.Set("traceparent", fmt.Sprint("trace-", i))
		msg.UUID = "copied from a sentence"
		graphs = append(graphs, msg)
	}
	brokertest.Publish(t, client, topics.Ingest, graphs...)
	unevenly := func(string, string) { time.Sleep(time.Duration(rand.IntN(300)) * time.Microsecond) }
	startRunner(t, processors.Runner{Client: client, Steps: brokertest.Steps{Before: unevenly}, Workers: 8}, topics.Stages()...)

	seen, origins := map[string]int{}, map[string]bool{}
	for _, msg := range brokertest.Await(t, client, topics.Sentences, count) {
		sentence, key := brokertest.Decode[*schemas.Sentence](t, client, msg), string(topics.EnvelopeOf(msg).Key)
		if origins[sentence.Origin] {
			continue // A rebalance on a slow machine may repeat a record.
		}
		first, _ := strconv.Atoi(key)
		if want := strconv.Itoa(first + keys*seen[key]); sentence.Text != want || msg.Metadata.Get("traceparent") != "trace-"+want {
			t.Fatalf("key %s: got %q with %v, want %s", key, sentence.Text, msg.Metadata, want)
		}
		seen[key]++
		origins[sentence.Origin] = true
	}
	if len(origins) != count {
		t.Errorf("%d graphs got %d origins", count, len(origins))
	}
}

type countingObserver struct {
	sync.Mutex
	counts map[string]int
}

func (o *countingObserver) Record(stage string, _ time.Duration, failed bool) {
	o.Lock()
	defer o.Unlock()
	o.counts[fmt.Sprint(stage, " failed=", failed)]++
}

func (o *countingObserver) Sentence(time.Duration) { o.Record("sentence", 0, false) }

func TestRunnerDeadLettersBadRecordsAndGoesOn(t *testing.T) {
	client := embeddedClient(t, 1)
	garbage := topics.NewMessage(t.Context(), "u", []byte("\xff garbage"), topics.Envelope{Key: []byte("k")})
	brokertest.Publish(t, client, topics.Ingest, garbage)
	publishLemmas(t, client, "first", "pos", "panic", "last")
	observer := &countingObserver{counts: map[string]int{}}
	stop := startRunner(t, processors.Runner{Client: client, Observer: observer, Steps: brokertest.Steps{Before: func(stage, lemma string) {
		if stage == "order" && lemma == "panic" {
			panic("boom \xff")
		}
	}}}, topics.Stages()...)

	if got := sentenceTexts(t, client, 2); !slices.Equal(got, []string{"first", "last"}) {
		t.Errorf("got sentences %q", got)
	}
	brokertest.Await(t, client, topics.Failed, 3)
	stop()
	var got []string
	for letter, err := range client.DeadLetters(t.Context(), topics.Span{}) {
		if err != nil {
			t.Fatal(err)
		}
		topic := strings.TrimPrefix(letter.Topic, client.Name(""))
		if original := brokertest.Read(t, client, topic)[letter.Offset]; !bytes.Equal(letter.Value, original.Payload) {
			t.Errorf("the dead letter has %q, and the record %q", letter.Value, original.Payload)
		}
		got = append(got, fmt.Sprintf("%s %s/%d id=%s key=%s: %.40s",
			letter.Stage, topic, letter.Offset, letter.ID, letter.Envelope.Key, letter.Cause))
	}
	slices.Sort(got)
	if want := []string{
		"dsynt semgraph/0 id= key=k: the text is not UTF-8; save it as UTF-8",
		"order pos/1 id=id-panic key=: internal error in stage order: boom \uFFFD",
		"pos ssynt/1 id=id-pos key=: refused by pos",
	}; !slices.Equal(got, want) {
		t.Errorf("got dead letters %q", got)
	}
	if c := observer.counts; c["dsynt failed=false"] != 4 || c["pos failed=true"] != 1 || c["sentence failed=false"] != 2 {
		t.Errorf("observed %v", c)
	}
}

func TestRunnerDeadLettersWhatATopicHasNoRoomFor(t *testing.T) {
	broker := brokertest.Embedded(t)
	client := brokertest.Connect(t, topics.Config{Brokers: []string{broker}, Partitions: 1})
	for _, topic := range []string{"dsynt", topics.Failed} {
		admin := &kafka.Client{Addr: kafka.TCP(broker)}
		if _, err := admin.CreateTopics(t.Context(), &kafka.CreateTopicsRequest{Topics: []kafka.TopicConfig{{
			Topic: client.Name(topic), NumPartitions: 1, ReplicationFactor: 1,
			ConfigEntries: []kafka.ConfigEntry{{ConfigName: "max.message.bytes", ConfigValue: "2000"}},
		}}}); err != nil {
			t.Fatal(err)
		}
	}
	publishLemmas(t, client, strings.Repeat("long", 1000), "short")
	startRunner(t, processors.Runner{Client: client, Steps: brokertest.Steps{}}, topics.Stages()...)

	failure := brokertest.Decode[*schemas.Failure](t, client, brokertest.Await(t, client, topics.Failed, 1)[0])
	if !failure.ValueOmitted || failure.Offset != 0 || !strings.Contains(failure.Cause, "size limit") {
		t.Errorf("got %+v", failure)
	}
	if got := sentenceTexts(t, client, 1); !slices.Equal(got, []string{"short"}) {
		t.Errorf("got sentences %q", got)
	}
}

func TestRunnerDrainsAndCommitsWhenStopped(t *testing.T) {
	client := embeddedClient(t, 1)
	publishLemmas(t, client, slices.Repeat([]string{"x"}, 2000)...)
	started := make(chan struct{})
	start := sync.OnceFunc(func() { close(started) })
	stop := startRunner(t, processors.Runner{Client: client, Workers: 2, Steps: brokertest.Steps{Before: func(string, string) {
		start()
		time.Sleep(time.Millisecond)
	}}}, topics.Stages()[0])
	<-started
	stop()

	lag, err := client.Lag(t.Context(), client.Name("dsynt"), client.Name(topics.Ingest))
	if written := len(brokertest.Read(t, client, "dsynt")); err != nil || written == 0 || written+int(lag) != 2000 {
		t.Errorf("%d records are written and %d uncommitted (%v); want 2000 in all", written, lag, err)
	}
}

func TestResendKeepsTheOrigin(t *testing.T) {
	client := embeddedClient(t, 1)
	publishLemmas(t, client, "dog")
	broken := brokertest.Steps{Before: func(string, string) { panic("a bug") }}
	stop := startRunner(t, processors.Runner{Client: client, Steps: broken}, topics.Stages()...)
	brokertest.Await(t, client, topics.Failed, 1)
	stop()
	startRunner(t, processors.Runner{Client: client, Steps: brokertest.Steps{}}, topics.Stages()...)
	for letter, err := range client.DeadLetters(t.Context(), topics.Span{}) {
		if err != nil || client.Resend(t.Context(), letter) != nil {
			t.Fatal("cannot resend", err)
		}
		msg := brokertest.Await(t, client, topics.Sentences, 1)[0]
		got := brokertest.Decode[*schemas.Sentence](t, client, msg)
		if got.Origin != letter.Origin || msg.Metadata.Get(topics.OriginHeader) != "" {
			t.Errorf("got origin %q and headers %v, want origin %q", got.Origin, msg.Metadata, letter.Origin)
		}
	}
}

func TestReplayRunsOnlyTheLaterStagesOnASpan(t *testing.T) {
	source := embeddedClient(t, 1)
	publishLemmas(t, source, "a", "b", "c", "d")
	stop := startRunner(t, processors.Runner{Client: source, Steps: brokertest.Steps{}}, topics.Stages()...)
	brokertest.Await(t, source, topics.Sentences, 4)
	stop()

	target, _ := source.WithPrefix("trial")
	var ran []string
	runner := processors.Runner{Client: target, Workers: 1, Steps: brokertest.Steps{Suffix: "!", Before: func(stage, lemma string) {
		ran = append(ran, stage+" "+lemma)
	}}}
	span := topics.Span{From: topics.Offsets{0: 1}, Until: topics.Offsets{0: 3}}
	if err := runner.Replay(t.Context(), source, "commas", span); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(ran, []string{"commas b", "commas c", "rerank b", "rerank c"}) {
		t.Errorf("ran %q", ran)
	}
	if got, live := sentenceTexts(t, target, 0), sentenceTexts(t, source, 0); !slices.Equal(got, []string{"b!", "c!"}) || len(live) != 4 {
		t.Errorf("the replay has %q and the source %q", got, live)
	}
	if err := runner.Replay(t.Context(), source, "commas", span); err == nil || !strings.Contains(err.Error(), "has records already") {
		t.Errorf("a second replay into the prefix gave %v", err)
	}
	if err := runner.Replay(t.Context(), target, "rerank", span); err == nil || !strings.Contains(err.Error(), "another prefix") {
		t.Errorf("a replay into its own prefix gave %v", err)
	}
}

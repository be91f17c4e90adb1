package sink_test

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ThreeDotsLabs/watermill/message"

	"utter/internal/testkit/brokertest"
	"utter/schemas"
	"utter/sink"
	"utter/topics"
)

func onePartition(t *testing.T) *topics.Client {
	return brokertest.Connect(t, topics.Config{Brokers: []string{brokertest.Embedded(t)}, Partitions: 1})
}

// publishSentences gives each its text as its origin, and all one id.
func publishSentences(t *testing.T, client *topics.Client, texts string) {
	for text := range strings.FieldsSeq(texts) {
		brokertest.Publish(t, client, topics.Sentences,
			brokertest.Message(t, client, "", &schemas.Sentence{Header: schemas.Header{ID: "same", Origin: text}, Text: text}))
	}
}

func TestConsumerDropsDuplicatesAcrossRunsOfAGroup(t *testing.T) {
	client := onePartition(t)
	publishSentences(t, client, "a b a")
	brokertest.Publish(t, client, topics.Sentences, message.NewMessage("u", []byte("not a sentence")))
	publishSentences(t, client, "c b a c d e")
	for _, want := range []string{"a\nb\nc\n", "d\ne\n"} {
		var got bytes.Buffer
		out, _ := sink.NewStream(&got, "text")
		err := sink.Consumer{Client: client, Group: "g", Count: len(want) / 2}.Run(t.Context(), out)
		if err != nil || got.String() != want {
			t.Errorf("got %q, %v; want %q", got.String(), err, want)
		}
	}
}

// crashing loses what an Output would have noted in its flush.
type crashing struct{ *sink.File }

func (c crashing) Flush(next topics.Offsets) error {
	return errors.Join(c.Output.Flush(next), errors.New("crash"))
}

func TestFileResumesWithNoGapAndNoDuplicate(t *testing.T) {
	client, path := onePartition(t), filepath.Join(t.TempDir(), "out.txt")
	run := func(texts string, crash bool, want string) {
		t.Helper()
		publishSentences(t, client, texts)
		file, err := sink.OpenFile(path, "t", "text")
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		var out sink.Output = file
		if crash {
			out = crashing{file}
		}
		ends, _ := client.Ends(t.Context(), client.Name(topics.Sentences))
		err = sink.Consumer{Client: client, Span: topics.Span{From: file.Resume(), Until: ends}}.Run(t.Context(), out)
		if got, _ := os.ReadFile(path); string(got) != want || (err != nil) != crash {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
	run("a", true, "a\n")
	run("b", false, "a\nb\n")
	run("c", true, "a\nb\nc\n")
	run("a c d", false, "a\nb\nc\nd\n")
	if err := os.Rename(path, path+".1"); err != nil {
		t.Fatal(err)
	}
	run("d e", false, "e\n")
}

func TestOpenFile(t *testing.T) {
	golden, _ := os.ReadFile("testdata/file-state-1.golden")
	open := func(content, state, format string) (*sink.File, string, error) {
		path := filepath.Join(t.TempDir(), "out")
		_ = os.WriteFile(path, []byte(content), 0o600)
		if state != "" {
			_ = os.WriteFile(path+".state", []byte(state), 0o600)
		}
		file, err := sink.OpenFile(path, "shop.sentences", format)
		return file, path, err
	}
	file, path, err := open("a\nb\nhalf a li", string(golden), "text")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if content, _ := os.ReadFile(path); string(content) != "a\nb\n" || !maps.Equal(file.Resume(), topics.Offsets{0: 2, 3: 70}) {
		t.Errorf("got %q and %v", content, file.Resume())
	}
	if _, err := sink.OpenFile(path, "shop.sentences", "text"); err == nil || !strings.Contains(err.Error(), "another sink") {
		t.Errorf("a second sink got %v", err)
	}
	for want, c := range map[string][3]string{
		"no .state file": {"my notes", "", "text"},
		"4 were written": {"a", string(golden), "text"},
		`as "json"`:      {"a\nb\nc", string(golden), "json"},
		"has version 2":  {"a\n", `{"version": 2, "offsets": []}`, "text"},
		"damaged":        {"a\n", string(golden[:20]), "text"},
	} {
		_, path, err := open(c[0], c[1], c[2])
		if content, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || string(content) != c[0] {
			t.Errorf("got %v and %q, want %q", err, content, want)
		}
	}
}

func TestRoundTripFailsWhenItsOutputDoes(t *testing.T) {
	broken := errors.New("broken pipe")
	err := sink.RoundTrip{
		Client: onePartition(t), Idle: func() error { return nil },
		Report: func(schemas.Input, *schemas.Sentence) error { return broken },
	}.Run(t.Context(), slices.Values([]schemas.Input{{Err: errors.New("bad")}, {Record: brokertest.Graph("", "never answered")}}))
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

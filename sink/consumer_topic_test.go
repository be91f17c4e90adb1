package sink_test

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"utter/internal/testkit/brokertest"
	"utter/sink"
	"utter/topics"
)

// drain runs a file sink up to the topic's present end, or until the context's if it follows.
func drain(ctx context.Context, client *topics.Client, path string, follow bool) error {
	file, err := sink.OpenFile(path, "t", "text")
	if err != nil {
		return err
	}
	defer file.Close()
	span := topics.Span{From: file.Resume()}
	if !follow {
		if span.Until, err = client.Ends(ctx, client.Name(topics.Sentences)); err != nil {
			return err
		}
	}
	return sink.Consumer{Client: client, Span: span}.Run(ctx, file)
}

func holds(path, words string) error {
	if got, _ := os.ReadFile(path); strings.Join(strings.Fields(string(got)), " ") != words {
		return fmt.Errorf("%s has %q, want %q", filepath.Base(path), got, words)
	}
	return nil
}

func TestTheSinkNoticesATopicThatWasMadeAnew(t *testing.T) {
	brokertest.OnBoth(t, func(t *testing.T, broker string) {
		client, path := brokertest.Connect(t, topics.Config{Brokers: []string{broker}, Partitions: 1}), filepath.Join(t.TempDir(), "out")
		makeAnew := func(texts string) {
			brokertest.DeleteTopic(t, broker, client.Name(topics.Sentences))
			publishSentences(t, client, texts)
		}
		expectAfterARun := func(want string) {
			t.Helper()
			if err := cmp.Or(drain(t.Context(), client, path, false), holds(path, want)); err != nil {
				t.Fatal(err)
			}
		}
		publishSentences(t, client, "a b")
		expectAfterARun("a b")
		makeAnew("c d e") // It is longer, so the old offset is a valid one.
		expectAfterARun("a b c d e")
		makeAnew("f")
		expectAfterARun("a b c d e f")

		ctx, stop := context.WithCancel(t.Context())
		ended := make(chan error, 1)
		go func() { ended <- drain(ctx, client, path, true) }()
		publishSentences(t, client, "g")
		brokertest.Eventually(t, func() error { return holds(path, "a b c d e f g") })
		makeAnew("h i j")
		brokertest.Eventually(t, func() error { return holds(path, "a b c d e f g h i j") })
		if stop(); <-ended != nil {
			t.Error("the sink ended with an error")
		}
		expectAfterARun("a b c d e f g h i j")
	})
}

func TestTheSinkCutsNoFileThatIsNotItsOwn(t *testing.T) {
	client, path := onePartition(t), filepath.Join(t.TempDir(), "out")
	publishSentences(t, client, "a b")
	if err := drain(t.Context(), client, path, false); err != nil {
		t.Fatal(err)
	}
	stopped, _ := os.ReadFile(path + ".state")
	killed := strings.Replace(string(stopped), `,"closed":true`, "", 1)
	for _, c := range []struct{ state, content, refusal string }{
		{string(stopped), "a\nb\nmy note\n", "4 were written"},
		{string(stopped), "x\ny\n", "not the file that was written"},
		{killed, "x\ny\nmy note\n", "not the file that was written"},
	} {
		_, _ = os.WriteFile(path, []byte(c.content), 0o600), os.WriteFile(path+".state", []byte(c.state), 0o600)
		err := drain(t.Context(), client, path, false)
		if left, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), c.refusal) || string(left) != c.content {
			t.Errorf("%q gave %v, and is now %q", c.content, err, left)
		}
	}
	// After a kill, nothing tells a user's line from the sink's.
	_ = os.WriteFile(path, []byte("a\nb\nmy note\n"), 0o600)
	if err := cmp.Or(drain(t.Context(), client, path, false), holds(path, "a b"), holds(path+".cut", "my note")); err != nil {
		t.Error(err)
	}
}

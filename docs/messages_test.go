package docs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"utter/internal/formats/notation"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/processors"
	"utter/schemas"
)

const messagesPage = "messages.md"

func TestTheTutorialsCatalog(t *testing.T) {
	path := filepath.Join(t.TempDir(), "shop.penman")
	if err := os.WriteFile(path, []byte(strings.Join(fenced(t, messagesPage, "penman catalog"), "")), 0o600); err != nil {
		t.Fatal(err)
	}
	pipeline, err := processors.NewPipeline(processors.Config{Messages: path})
	loaded, loadErr := catalog.Load(path, "en")
	if err != nil || loadErr != nil {
		t.Fatal(err, loadErr)
	}
	for _, o := range messages.Check(loaded, pipeline.Realize) {
		if !o.Passed() {
			t.Errorf("%s: got %q, %v; want %q", o.Event, o.Got, o.Err, o.Texts)
		}
	}
	var got string
	for in := range notation.ReadEvents(strings.NewReader(fenced(t, messagesPage, "json events")[0]), messagesPage) {
		said, err := pipeline.Realize(in.Record)
		if err != nil {
			t.Fatal(in.Locate(err))
		}
		got += said.Text + "\n"
	}
	if want := strings.TrimLeft(fenced(t, messagesPage, "text messages")[0], "\n"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestTheTutorialsGraphs(t *testing.T) {
	checkSentences(t, processors.Config{}, graphs(t, messagesPage, "penman", schemas.FormatPenman))
}

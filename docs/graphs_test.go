package docs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"utter/processors"
	"utter/schemas"
)

const graphsPage = "graphs.md"

// fenced returns a page's code blocks with this info string. Each is padded
// with empty lines, so that a reader's line numbers are those of the page.
func fenced(t *testing.T, manual, info string) []string {
	t.Helper()
	page, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	var blocks []string
	line := 0
	for i, part := range strings.Split(string(page), "```") {
		if body, ok := strings.CutPrefix(part, info+"\n"); ok && i%2 == 1 {
			blocks = append(blocks, strings.Repeat("\n", line+1)+body)
		}
		line += strings.Count(part, "\n")
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no %q block", manual, info)
	}
	return blocks
}

func graphs(t *testing.T, manual, info string, format schemas.Format) []schemas.Input {
	t.Helper()
	var inputs []schemas.Input
	for _, block := range fenced(t, manual, info) {
		for in := range schemas.Read(strings.NewReader(block), manual, format) {
			if in.Err != nil {
				t.Fatal(in.Locate(in.Err))
			}
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// checkSentences requires each graph's ::snt itself: an ::alt is not enough.
func checkSentences(t *testing.T, config processors.Config, inputs []schemas.Input) {
	t.Helper()
	pipeline, err := processors.NewPipeline(config)
	if err != nil {
		t.Fatal(err)
	}
	for _, in := range inputs {
		switch sentence, err := pipeline.Realize(in.Record); {
		case err != nil:
			t.Error(in.Locate(err))
		case len(in.Refs) == 0:
			t.Errorf("line %d: the example has no ::snt; it gives %q", in.Line, sentence.Text)
		case sentence.Text != in.Refs[0]:
			t.Errorf("line %d: got %q, want %q", in.Line, sentence.Text, in.Refs[0])
		}
	}
}

func TestPenmanExamples(t *testing.T) {
	for _, page := range []string{graphsPage, "control.md", "parse.md", "cookbook.md", "german.md", "french.md", "../README.md"} {
		t.Run(filepath.Base(page), func(t *testing.T) {
			checkSentences(t, processors.Config{}, graphs(t, page, "penman", schemas.FormatPenman))
		})
	}
}

func TestJSONExamplesMatchThePenmanOnesOfTheSameID(t *testing.T) {
	refs := map[string][]string{}
	for _, in := range graphs(t, graphsPage, "penman", schemas.FormatPenman) {
		if in.ID != "" {
			refs[in.ID] = in.Refs
		}
	}
	inputs := graphs(t, graphsPage, "json", schemas.FormatJSON)
	for i := range inputs {
		inputs[i].Refs = refs[inputs[i].ID]
	}
	checkSentences(t, processors.Config{}, inputs)
}

func TestLexiconExamples(t *testing.T) {
	path := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(path, []byte(strings.Join(fenced(t, graphsPage, "text lexicon"), "")), 0o600); err != nil {
		t.Fatal(err)
	}
	checkSentences(t, processors.Config{LexiconFiles: []string{path}}, graphs(t, graphsPage, "penman lexicon", schemas.FormatPenman))
}

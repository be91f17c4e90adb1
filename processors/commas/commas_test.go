package commas_test

import (
	"strings"
	"testing"

	"utter/internal/languages/tree"
	"utter/internal/learners/search"
	"utter/internal/testkit/sketch"
	"utter/processors/commas"
	"utter/schemas"
)

func trained(t *testing.T) *commas.Model {
	t.Helper()
	var lessons []commas.Lesson
	for range 10 {
		for _, c := range []struct {
			tree   string
			marks  []string
			ending string
		}{
			{"however ADV advmod 3; dogs NOUN nsubj 3; bark VERB root 0 ClauseType=Dec", []string{"", ",", ""}, "."},
			{"often ADV advmod 3; cats NOUN nsubj 3; sleep VERB root 0 ClauseType=Exc", []string{"", "", ""}, "!"},
		} {
			lessons = append(lessons, commas.Lesson{Tree: tree.New(sketch.Words(t, c.tree)), Marks: c.marks, Ending: c.ending})
		}
	}
	model, err := commas.Train(sketch.Language("xx"), lessons, 1)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestMarksCapitalsAndSpaces(t *testing.T) {
	model := trained(t)
	const graph, deep, shallow = schemas.DialectGraph, schemas.DialectDeep, schemas.DialectShallow
	for _, c := range []struct {
		name       string
		dialect    schemas.Dialect
		tree, want string
	}{
		{"a learned comma", graph, "however ADV advmod 3; owls NOUN nsubj 3; fly VERB root 0", "However, owls fly."},
		{"a learned lack of one", graph, "often ADV advmod 3; owls NOUN nsubj 3; fly VERB root 0", "Often owls fly."},
		{"a stated question", graph, "owls NOUN nsubj 2; fly VERB root 0 ClauseType=Int", "Owls fly?"},
		{"stated brackets", graph, "owls NOUN nsubj 2; fly VERB root 0; often ADV advmod 2 Enclose=Paren", "Owls fly (often)."},
		{"a learned last mark", deep, "often ADV advmod 3; cats NOUN nsubj 3; sleep VERB root 0 ClauseType=Exc", "Often cats sleep!"},
		{"given marks", shallow, `say VERB root 0; " PUNCT punct 3; hi INTJ obj 1; " PUNCT punct 3`, `Say "hi"`},
	} {
		out := model.Process(sketch.Language("xx"), &schemas.Surface{Forest: sketch.Forest(t, c.dialect, c.tree)}, search.Greedy)
		var text strings.Builder
		for _, w := range out.Hypotheses[0].Words {
			if text.WriteString(w.Form); !w.NoSpaceAfter {
				text.WriteByte(' ')
			}
		}
		if got := strings.TrimSpace(text.String()); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

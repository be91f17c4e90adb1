package pos_test

import (
	"slices"
	"testing"

	"utter/internal/languages/tree"
	"utter/internal/testkit/sketch"
	"utter/processors/pos"
	"utter/schemas"
)

func trained(t *testing.T) *pos.Model {
	t.Helper()
	var lessons []pos.Lesson
	for _, line := range slices.Repeat([]string{
		"the DET:DT det 2; dog NOUN:NN nsubj 3 Number=Sing; bark VERB:VBD root 0 Tense=Past",
		"cat NOUN:NNS nsubj 2 Number=Plur; sleep VERB:VBD root 0 Tense=Past",
		"cat NOUN:NN nsubj 2 Number=Sing; bark VERB:VBZ root 0 Tense=Pres",
		"dog NOUN:NNS nsubj 2 Number=Plur; bark VERB:VBP root 0 Tense=Pres",
		"dog NOUN:NN nsubj 2 Number=Sing; sleep VERB:VBZ root 0 Tense=Pres",
		"cat NOUN:NNS nsubj 2 Number=Plur; sleep VERB:VBP root 0 Tense=Pres",
	}, 5) {
		words := sketch.Words(t, line)
		tags := make([]string, len(words))
		for i := range words {
			tags[i], words[i].Tag = words[i].Tag, ""
		}
		lessons = append(lessons, pos.Lesson{Tree: tree.New(words), Tags: tags})
	}
	model, _, err := pos.Train(sketch.Language("xx"), lessons, 1)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestFineTags(t *testing.T) {
	model := trained(t)
	const graph, shallow = schemas.DialectGraph, schemas.DialectShallow
	for _, c := range []struct {
		name       string
		dialect    schemas.Dialect
		tree, want string
	}{
		{"by grammemes", graph, "the DET det 2; owl NOUN nsubj 3 Number=Plur; fly VERB root 0 Tense=Past", "VBD(NNS(DT))"},
		{"a singular subject", graph, "owl NOUN nsubj 2 Number=Sing; fly VERB root 0 Tense=Pres", "VBZ(NN)"},
		{"a plural subject", graph, "owl NOUN nsubj 2 Number=Plur; fly VERB root 0 Tense=Pres", "VBP(NNS)"},
		{"grammar's tag stays", graph, "fly VERB:VBG root 0 Tense=Past", "VBG"},
		{"an unseen UD tag stands in", graph, "oh INTJ root 0", "INTJ"},
		{"a shallow input has its own", shallow, "owl NOUN:X nsubj 2; fly VERB root 0 Tense=Past|lin=+1", "VERB Tense=Past(X)"},
	} {
		out := model.Process(sketch.Language("xx"), &schemas.SSynt{Forest: sketch.Forest(t, c.dialect, c.tree)})
		if got := sketch.Brackets(out.Hypotheses[0].Words, func(w schemas.Word) string { return w.Tag }); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

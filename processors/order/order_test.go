package order_test

import (
	"slices"
	"testing"

	"utter/internal/formats/canon"
	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/internal/learners/search"
	"utter/internal/testkit/sketch"
	"utter/processors/order"
	"utter/schemas"
)

// ordered trains on lines that stand in the right order, and orders a tree.
func ordered(t *testing.T, treebank []string, line string, effort search.Effort) []schemas.Hypothesis {
	t.Helper()
	language := sketch.Language("xx")
	scripts, err := inflect.Train(language.Words, nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	var lessons []order.Lesson
	for _, known := range slices.Repeat(treebank, 10) {
		// The canonical order hides the answer, and Node keeps it.
		lesson := order.Lesson{Tree: tree.New(canon.Tree(sketch.Words(t, known)))}
		for _, n := range lesson.Tree.Nodes {
			lesson.Positions = append(lesson.Positions, n.Node)
		}
		lessons = append(lessons, lesson)
	}
	model, err := order.Train(language, scripts, lessons, order.Settings{Seed: 1}, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	return model.Process(language, scripts, &schemas.Tagged{Forest: sketch.Forest(t, schemas.DialectShallow, line)}, effort).Hypotheses
}

func lemmas(h schemas.Hypothesis) string {
	return sketch.Line(h.Words, func(w schemas.Word) string { return w.Lemma })
}

var (
	verbSecond = []string{
		"dog NOUN nsubj 2; see VERB root 0; red ADJ amod 4; cat NOUN obj 2",
		"old ADJ amod 2; cat NOUN nsubj 3; chase VERB root 0; dog NOUN obj 3",
	}
	verbLast = []string{
		"dog NOUN nsubj 4; cat NOUN obj 4; red ADJ amod 2; see VERB root 0",
		"cat NOUN nsubj 4; old ADJ amod 1; dog NOUN obj 4; chase VERB root 0",
	}
)

const scrambled = "eat VERB root 0; egg NOUN obj 1; fox NOUN nsubj 1; big ADJ amod 2"

func TestTheTreebanksOrderIsLearned(t *testing.T) {
	for _, c := range []struct {
		name       string
		treebank   []string
		tree, want string
	}{
		{"verb second", verbSecond, scrambled, "fox eat big egg"},
		{"verb last", verbLast, scrambled, "fox egg big eat"},
		{"lin overrules the model", verbSecond, "egg NOUN root 0; red ADJ amod 1 lin=+2; big ADJ amod 1 lin=+1", "egg big red"},
	} {
		if got := lemmas(ordered(t, c.treebank, c.tree, search.Greedy)[0]); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestEveryHypothesisIsAnotherOrderOfTheSameTree(t *testing.T) {
	seen := map[string]bool{}
	for _, h := range ordered(t, verbSecond, scrambled, search.Effort{Hypotheses: 4, Beam: 8, Margin: 100}) {
		seen[lemmas(h)] = true
		if got := sketch.Brackets(h.Words, func(w schemas.Word) string { return w.Lemma }); got != "eat(egg(big), fox)" {
			t.Errorf("%q has the tree %s", lemmas(h), got)
		}
	}
	if len(seen) != 4 {
		t.Errorf("got the orders %v, want 4", seen)
	}
}

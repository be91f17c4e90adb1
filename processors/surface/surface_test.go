package surface_test

import (
	"testing"

	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/internal/testkit/sketch"
	"utter/processors/surface"
	"utter/schemas"
)

func TestForms(t *testing.T) {
	var sentences [][]*tree.Node
	for _, line := range []string{
		"dog>dogs NOUN:NNS nsubj 2; bark>barked VERB:VBD root 0",
		"cat>cats NOUN:NNS nsubj 2; jump>jumped VERB:VBD root 0",
		"bird>birds NOUN:NNS nsubj 2; call>called VERB:VBD root 0",
		"mouse>mice NOUN:NNS nsubj 2; go>went VERB:VBD root 0",
	} {
		sentences = append(sentences, tree.New(sketch.Words(t, line)).Nodes)
	}
	scripts, err := inflect.Train(sketch.Language("xx").Words, sentences, 1)
	if err != nil {
		t.Fatal(err)
	}
	// A star marks a guess.
	for _, c := range []struct{ name, lang, tree, want string }{
		{"seen forms", "xx", "mouse NOUN:NNS nsubj 2; go VERB:VBD root 0", "mice went"},
		{"unseen lemmas take the tag's script", "xx", "owl NOUN:NNS nsubj 2; hoot VERB:VBD root 0", "owls* hooted*"},
		{"a literal stays", "xx", "dog NOUN:NNS root 0 Literal=Yes", "dog"},
		{"a pack has rules", "en", "city NOUN:NNS root 0 Number=Plur", "cities*"},
		{"a pack fits neighbours to each other", "en", "a DET:DT det 2; owl NOUN:NN root 0", "an owl"},
	} {
		in := &schemas.Ordered{Forest: sketch.Forest(t, schemas.DialectGraph, c.tree)}
		// An article is a word that grammar added.
		if first := &in.Hypotheses[0].Words[0]; first.Rel == "det" {
			first.Node = schemas.None
		}
		out := surface.Process(sketch.Language(c.lang), scripts, in)
		got := sketch.Line(out.Hypotheses[0].Words, func(w schemas.Word) string {
			if w.Guessed {
				return w.Form + "*"
			}
			return w.Form
		})
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

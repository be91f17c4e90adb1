package faithful_test

import (
	"slices"
	"strings"
	"testing"

	"utter/internal/languages/faithful"
	"utter/internal/languages/tree"
	"utter/processors"
	"utter/schemas"
)

const graph = `(a / chase :Tense Past :Aspect Perf :Polarity Neg :A1 (d / dog :Definite Def)
	:A2 (n / and :op1 (c / cat :Number Plur) :op2 (f / fox :mod (r / red))) :AM.under (t / "T-1" :Literal Yes))`

type sentence struct{ *tree.Tree }

func (s sentence) word(lemma string) *tree.Node {
	return s.Nodes[slices.IndexFunc(s.Nodes, func(n *tree.Node) bool { return n.Lemma == lemma })]
}

func (s sentence) swap(a, b string) {
	i, j := slices.Index(s.Nodes, s.word(a)), slices.Index(s.Nodes, s.word(b))
	s.Nodes[i], s.Nodes[j] = s.Nodes[j], s.Nodes[i]
}

func TestEachKindOfUnfaithfulnessIsFound(t *testing.T) {
	p, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		t.Fatal(err)
	}
	model, _ := p.Model("")
	var record schemas.Record
	record, err = schemas.ParseGraph([]byte(graph))
	for err == nil && processors.StageFor(record) != "rerank" {
		record, err = p.Step(processors.StageFor(record), record)
	}
	finished, ok := record.(*schemas.Punctuated)
	if !ok {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(s sentence){
		"":                         func(sentence) {},
		`drops "red"`:              func(s sentence) { s.word("red").Form = "" },
		`says "wolf" for "dog"`:    func(s sentence) { s.word("dog").Form = "wolf" },
		`says "t-1" for "T-1"`:     func(s sentence) { s.word("T-1").Form = "t-1" },
		`adds "angry"`:             func(s sentence) { s.AddFunctionWord(s.word("dog"), "angry", "DET", "det").Form = "angry" },
		"Polarity Neg":             func(s sentence) { s.word("not").Attach(s.word("cat")) },
		"Aspect Perf":              func(s sentence) { s.word("have").Form = "was" },
		"Tense Past":               func(s sentence) { s.word("have").Form = "has" },
		"Number Plur":              func(s sentence) { s.word("cat").Form = "cat" },
		"Definite Def":             func(s sentence) { s.word("the").Attach(s.word("red")) },
		`"fox" is the A1 of "red"`: func(s sentence) { s.word("red").Attach(s.word("dog")) },
		`"T-1" is the AM`:          func(s sentence) { s.word("under").Form = "over" },
		`the A2 of "chase"`:        func(s sentence) { s.swap("dog", "cat") },
		`"fox" is the op2`:         func(s sentence) { s.swap("cat", "fox") },
		`of "chase"`:               func(s sentence) { s.word("dog").Rel, s.word("cat").Rel = "obj", "nsubj" },
	} {
		s := sentence{tree.New(finished.Hypotheses[0].Words)}
		spoil(s)
		err := faithful.Check(model.Language(nil).Checker, schemas.DialectGraph, finished.Source, s.Words())
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

package main

import (
	"path/filepath"
	"strings"
	"testing"

	"utter/internal/testkit/brokertest"
	"utter/internal/testkit/shared"
	"utter/schemas"
)

// oddGraphs have each odd text as an id, a lemma, a literal and a marker. The last repeats an id.
func oddGraphs(t *testing.T) string {
	var penman strings.Builder
	for _, odd := range []string{
		"b/c", "14:30", "a~e.1", "(x)", `"q"`, "out-of", "a  b", " a\n", "a::b", "#1", `a\`, "a|b=c",
		"e\u0301", "\u202eab", "_", "a\u00a0b", "b/c",
	} {
		graph := schemas.Graph{ID: odd, Top: "v", Nodes: []schemas.Node{
			{ID: "v", Lemma: "send", Feats: map[string]string{"Aspect": "PerfProg"}},
			{ID: "n", Lemma: odd, POS: "NOUN"}, {ID: odd, Lemma: odd, Feats: map[string]string{"Literal": "Yes"}},
		}, Edges: []schemas.Edge{{From: "v", To: odd, Role: "A2"}, {From: "v", To: "n", Role: "AM", Marker: odd}}}
		if err := schemas.WritePenman(&penman, graph); err != nil {
			t.Fatal(err)
		}
	}
	return penman.String()
}

// firstGraphs derives a treebank, and keeps so many graphs.
func firstGraphs(t *testing.T, lang, treebank string, count int) string {
	derived := typeCommand(t, "", "derive", "--lang", lang, "--to", "penman", shared.Path(t, "data/"+lang+"/"+treebank+"-dev.conllu.gz"))
	derived.expect(t, 0)
	graphs := strings.SplitAfter(derived.stdout, "\n\n")
	return strings.Join(graphs[:min(count, len(graphs))], "")
}

func TestPenmanLibraryReadsOursAndWeReadItsOwn(t *testing.T) {
	python := shared.Python(t, "penman")
	ours := oddGraphs(t)
	ours += firstGraphs(t, "en", "ewt", 3000) + firstGraphs(t, "de", "gsd", 3000) + firstGraphs(t, "fr", "sequoia", 3000)
	theirs := outputOf(t, ours, python, "testdata/load_penman.py")
	respelled := func(text string) (graphs []string) {
		for in := range schemas.Read(strings.NewReader(text), "graphs", schemas.FormatPenman) {
			var out strings.Builder
			if in.Err != nil || schemas.WritePenman(&out, in.Record.(*schemas.SemGraph).Graph()) != nil {
				t.Fatal(in.Locate(in.Err))
			}
			graphs = append(graphs, out.String())
		}
		return graphs
	}
	got, want := respelled(theirs), respelled(ours)
	if len(got) != len(want) || len(got) < 2500 || !strings.Contains(theirs, "~e.1") {
		t.Fatalf("%d graphs came back of %d", len(got), len(want))
	}
	for i := range got {
		if got[i] != want[i] {
			t.Fatalf("got\n%s\nwant\n%s", got[i], want[i])
		}
	}
}

func TestUDValidatorTakesOurCoNLLU(t *testing.T) {
	python := shared.Python(t, "udtools")
	validate := func(lang string, least int, trees string) {
		t.Helper()
		if count := strings.Count(trees, "# sent_id"); count < least {
			t.Errorf("%s: only %d trees", lang, count)
		}
		outputOf(t, "", python, "-m", "udtools.cli", "--lang", lang, "--level", "2", savedAs(t, "out.conllu", trees))
	}
	odd := oddGraphs(t)
	const nameless = "(d / dog)\n\n(b / bad :Tense Pats)\n\n# ::id 1\n(c / cat)\n\n"
	for lang, treebank := range map[string]string{"en": "ewt", "de": "gsd", "fr": "sequoia"} {
		cases, _ := filepath.Glob(brokertest.Path("testdata/" + lang + "*.penman"))
		args := append([]string{"realize", "--lang", lang, "--quality", "fast", "--to", "conllu", "-"}, cases...)
		validate(lang, 500, typeCommand(t, nameless+odd+firstGraphs(t, lang, treebank, 300), args...).stdout)
	}
	for _, depth := range []string{"deep", "shallow"} {
		input := shared.Path(t, "data/sr19/fr_sequoia-dev."+depth+".gz")
		validate("fr", 400, typeCommand(t, "", "realize", "--lang", "fr", "--quality", "fast", "--to", "conllu", input).stdout)
	}
}

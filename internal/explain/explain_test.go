package explain

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"utter/internal/testkit/shared"
	"utter/processors"
	"utter/schemas"
)

func newPipeline(t *testing.T) *processors.Pipeline {
	t.Helper()
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return pipeline
}

func parse(t *testing.T, text string) *schemas.SemGraph {
	t.Helper()
	graph, err := schemas.ParseGraph([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

func explainText(t *testing.T, text string) *Explanation {
	t.Helper()
	e, err := Explain(t.Context(), newPipeline(t), parse(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestAddedWordsNameTheirNodeAndCause(t *testing.T) {
	for _, c := range []struct{ graph, form, node, reason string }{
		{`(b / bark :A1 (d / dog :Definite Def))`, "The", "d", "Definite=Def"},
		{`(b / bark :Tense Past :Polarity Neg :A1 (d / dog))`, "did", "b", "Polarity=Neg"},
		{`(s / ship :Aspect Perf :Voice Pass :A1 (w / we) :A2 (i / it))`, "has", "s", `Aspect=Perf on "ship"`},
		{`(s / ship :Aspect Perf :Voice Pass :A1 (w / we) :A2 (i / it))`, "been", "s", `Voice=Pass on "ship"`},
		{`(h / happy :Tense Past :A1 (s / she))`, "was", "h", "Tense=Past"},
		{`(s / sleep :A1 (w / we) :AM.under (t / tree :Definite Ind))`, "under", "t", `the marker "under"`},
		{`(s / sleep :A1 (w / we) :LOC (h / futon :Definite Ind))`, "on", "h", "the role LOC"},
		{`(f / fly :A1 (w / we) :DIR (o / Oslo))`, "to", "o", "the role DIR"},
		{`(s / sleep :ClauseType Int :A1 (y / you))`, "?", "s", "ClauseType=Int"},
	} {
		e := explainText(t, c.graph)
		if !slices.ContainsFunc(e.Words, func(w Word) bool {
			return w.Form == c.form && w.Added && w.Node == c.node && strings.Contains(w.Reason, c.reason)
		}) {
			t.Errorf("%q is not from node %s by %s: %+v", c.form, c.node, c.reason, e.Words)
		}
	}
}

func TestLearnedWordHasItsPathAndRunnerUp(t *testing.T) {
	e := explainText(t, `(s / sleep :A1 (w / we) :AM (h / hammock :Definite Ind))`)
	at := slices.IndexFunc(e.Words, func(w Word) bool { return w.Decision != nil })
	if at < 0 {
		t.Fatalf("no word was learned: %+v", e.Words)
	}
	d := e.Decisions[*e.Words[at].Decision]
	if d.Name != "preposition" || d.Node != "h" || d.Chosen.Answer != e.Words[at].Lemma || d.RunnerUp == nil || len(d.Path) == 0 {
		t.Errorf("%q came of %+v", e.Words[at].Form, d)
	}
	if len(e.Alternatives) == 0 || e.Alternatives[0].Text == e.Text {
		t.Errorf("the alternatives to %q are %v", e.Text, e.Alternatives)
	}
}

func TestEachStageShowsWhatItAdded(t *testing.T) {
	var added []string
	for _, stage := range explainText(t, `(w / want :A1 (b / boy :Definite Def) :A2 (s / sleep :A1 b))`).Stages {
		for _, w := range stage.Words {
			if w.New {
				added = append(added, stage.Name+" "+w.Text)
			}
		}
	}
	if slices.Sort(added); !slices.Equal(added, []string{"commas .", "dsynt boy", "ssynt the", "ssynt to"}) {
		t.Errorf("added %q", added)
	}
}

func TestLemmaCannotSteerATerminal(t *testing.T) {
	text := explainText(t, `{"nodes": [{"id": "a\u001b", "lemma": "%s\u001b[2J\nx\ty", "feats": {"Literal": "Yes"}}]}`).String()
	if strings.ContainsAny(text, "\x1b\t") || !strings.HasPrefix(text, "%s [2J x y") {
		t.Errorf("printed %q", text)
	}
}

func TestEndedContextStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Explain(ctx, newPipeline(t), parse(t, `(d / dog)`)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExplainsWhatRealizeSays(t *testing.T) {
	pipeline := newPipeline(t)
	for _, lang := range pipeline.Languages() {
		cases, err := os.ReadFile(shared.Path(t, "cases/"+lang+".penman"))
		if err != nil {
			t.Fatal(err)
		}
		for in := range schemas.Read(strings.NewReader(string(cases)), lang, schemas.FormatPenman) {
			if in.Err != nil {
				t.Fatal(in.Locate(in.Err))
			}
			sentence, failure := pipeline.Realize(in.Record)
			e, err := Explain(t.Context(), pipeline, in.Record)
			if failure != nil && err != nil {
				continue
			}
			if failure != nil || err != nil || e.Text != sentence.Text || len(e.Words) != len(sentence.Words) {
				t.Fatalf("%s: realized %v (%v), explained %v (%v)", in.ID, sentence, failure, e, err)
			}
			for _, w := range e.Words {
				if !slices.Contains(sentence.NodeIDs, w.Node) || w.Added && w.Reason == "" {
					t.Errorf("%s: %+v has no origin", in.ID, w)
				}
			}
		}
	}
}

func TestWordsAreFoundInTheText(t *testing.T) {
	for graph, want := range map[string]string{
		"# ::lang fr\n(p / parler :A1 (e / elle) :A2.à (v / élève :Number Plur :Definite Def))": "Elle|parle|aux|aux|élèves|.",
		"# ::lang en-GB\n(l / like :A1 (w / we) :A2 (c / color :Definite Def))":                 "We|like|the|colour|.",
	} {
		e := explainText(t, graph)
		var written []string
		for _, w := range e.Words {
			written = append(written, string([]rune(e.Text)[w.Start:w.End]))
		}
		if got := strings.Join(written, "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestThePOSTreeShowsEveryTag(t *testing.T) {
	_, tree, _ := strings.Cut(explainText(t, `(b / bark :Tense Past :A1 (d / dog :Definite Def))`).String(), "\npos")
	tree, _, _ = strings.Cut(tree, "\norder")
	for _, tag := range []string{"VBD", "NN", "DT"} {
		if !strings.Contains(tree, tag) {
			t.Errorf("%s is not in%s", tag, tree)
		}
	}
}

func TestLevelsOfFitAreToldInWords(t *testing.T) {
	got := inPlainWords([]string{`role = "AM", in after k (+0.12)`, "à ahead o (+0.14)", `lemma = "look after a"`})
	want := []string{
		`role = "AM", how well "in" follows the head (+0.12)`, `how well "à" opens the phrase (+0.14)`, `lemma = "look after a"`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

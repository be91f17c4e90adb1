package processors_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"utter/internal/testkit/shared"
	"utter/processors"
	"utter/schemas"
)

func newPipeline(t testing.TB, config processors.Config) *processors.Pipeline {
	t.Helper()
	p, err := processors.NewPipeline(config)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func say(t testing.TB, p *processors.Pipeline, penman string) *schemas.Sentence {
	t.Helper()
	graph, err := schemas.ParseGraph([]byte(penman))
	if err != nil {
		t.Fatal(err)
	}
	sentence, err := p.Realize(graph)
	if err != nil {
		t.Fatal(err)
	}
	return sentence
}

func readSuite(t testing.TB, path string) []schemas.Input {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(schemas.Read(strings.NewReader(string(text)), path, schemas.FormatOf(path)))
}

func checkCases(t *testing.T, paths []string) (cases int) {
	t.Helper()
	for _, quality := range []string{"fast", "default"} {
		p := newPipeline(t, processors.Config{Quality: quality})
		cases = 0
		for _, path := range paths {
			// At full length, the narrow search may take another good order.
			if quality == "fast" && strings.HasSuffix(path, "-products.penman") {
				continue
			}
			for _, in := range readSuite(t, path) {
				if cases++; in.Err != nil {
					t.Fatal(in.Locate(in.Err))
				}
				if got, err := p.Realize(in.Record); err != nil {
					t.Errorf("%s: %v", quality, in.Locate(err))
				} else if !slices.Contains(in.Refs, got.Text) {
					t.Errorf("%s, %s:%d: got %q, want one of %q", quality, path, in.Line, got.Text, in.Refs)
				}
			}
		}
	}
	return cases
}

func TestWrittenCasesComeOutExactly(t *testing.T) {
	for pattern, least := range map[string]int{"testdata/en*": 700, "testdata/de*": 500, "testdata/fr*": 450, "examples/*": 5} {
		paths, _ := filepath.Glob("../" + pattern + ".penman")
		if cases := checkCases(t, paths); cases < least {
			t.Errorf("%s: only %d cases ran", pattern, cases)
		}
	}
}

func TestSharedCasesComeOutExactly(t *testing.T) {
	for _, lang := range []string{"en", "de", "fr"} {
		if checkCases(t, []string{shared.Path(t, "cases/"+lang+".penman"), shared.Path(t, "cases/faults-"+lang+".penman")}) == 0 {
			t.Errorf("%s has no cases", lang)
		}
	}
}

// The reranker refuses a sentence that is unfaithful, or has a function word with no phrase, so no error means neither.
// Some nonsense has no faithful sentence, such as a superlative pronoun or a French "Poss Yes", but that must stay rare.
func TestRandomGraphsAreSaidFaithfullyInAnyOrder(t *testing.T) {
	p := newPipeline(t, processors.Config{})
	for lang := range randomWords {
		t.Run(lang, func(t *testing.T) {
			random, forms := rand.New(rand.NewPCG(1, 2)), rand.New(rand.NewPCG(3, 4))
			const graphs, mostRefused = 1500, 100
			refused := 0
			for i := range graphs {
				if checkRandomGraph(t, p, random, withForms(forms, randomGraph(random, lang, 1+i%10))) {
					refused++
				}
			}
			if t.Logf("%d refused", refused); refused > mostRefused {
				t.Errorf("%d of %d graphs have no faithful sentence", refused, graphs)
			}
		})
	}
}

func checkRandomGraph(t *testing.T, p *processors.Pipeline, random *rand.Rand, graph schemas.Graph) (isUnfaithful bool) {
	t.Helper()
	if _, err := graph.Record().Normalize(); err != nil {
		return false
	}
	var penman strings.Builder
	_ = schemas.WritePenman(&penman, graph)
	first, err := p.Realize(graph.Record())
	if err != nil {
		// A form or a place that a word cannot have is refused.
		pinsForm := strings.Contains(penman.String(), ":VerbForm") || strings.HasPrefix(err.Error(), "the pin :Front Yes")
		if isUnfaithful = !pinsForm && strings.Contains(err.Error(), "no faithful sentence"); !isUnfaithful && !pinsForm {
			t.Errorf("%v\n%s", err, &penman)
		}
		return isUnfaithful
	}
	for _, node := range graph.Nodes {
		// A list of one has no conjunction.
		joins := slices.ContainsFunc(graph.Edges, func(e schemas.Edge) bool { return e.From == node.ID && strings.HasPrefix(e.Role, "op") })
		if node.Feats["Literal"] != "" && !joins && !strings.Contains(first.Text, node.Lemma) {
			t.Errorf("%q lacks the literal %q\n%s", first.Text, node.Lemma, &penman)
		}
	}
	if word := doubledWord(first.Tokens, graph); word != "" {
		t.Errorf("%q says %q twice\n%s", first.Text, word, &penman)
	}
	if second, err := p.Realize(scrambled(random, graph).Record()); err != nil || second.Text != first.Text {
		t.Errorf("%q, but scrambled %v, %v\n%s", first.Text, second, err, &penman)
	}
	return false
}

// doubledWord reads the text alone, for a preposition or a subordinator that follows itself though the graph has it at most once.
func doubledWord(tokens []string, graph schemas.Graph) string {
	links := strings.Fields("of for with because von für mit dass weil wegen pour avec par parce")
	for i, word := range tokens[1:] {
		pinned := 0
		for _, edge := range graph.Edges {
			if slices.Contains(strings.Fields(edge.Marker), word) {
				pinned++
			}
		}
		if word == tokens[i] && slices.Contains(links, word) && pinned < 2 {
			return word
		}
	}
	return ""
}

// largeGraph hangs size nodes from the node that parent picks, by the role that role picks.
func largeGraph(top string, size int, parent func(i int) int, role func(i int) string) schemas.Graph {
	g := schemas.Graph{Top: "0", Nodes: []schemas.Node{{ID: "0", Lemma: top}}}
	for i := 1; i < size; i++ {
		id := strconv.Itoa(i)
		g.Nodes = append(g.Nodes, schemas.Node{ID: id, Lemma: "item" + id + "x", POS: "NOUN"})
		g.Edges = append(g.Edges, schemas.Edge{From: strconv.Itoa(parent(i)), To: id, Role: role(i)})
	}
	return g
}

func TestGraphsAtTheLimitsKeepEveryWord(t *testing.T) {
	always := func(role string) func(int) string { return func(int) string { return role } }
	root, previous := func(int) int { return 0 }, func(i int) int { return i - 1 }
	cycle := largeGraph("box", 50, previous, always("LOC"))
	cycle.Edges = append(cycle.Edges, schemas.Edge{From: "49", To: "0", Role: "LOC"})
	dense := largeGraph("box", schemas.MaxNodes, previous, always("AM"))
	for i := 0; len(dense.Edges) < schemas.MaxEdges; i++ {
		dense.Edges = append(dense.Edges, schemas.Edge{From: strconv.Itoa(i % 900), To: strconv.Itoa(i%900 + 2 + i/900), Role: "LOC"})
	}
	dense.Top = ""
	p := newPipeline(t, processors.Config{})
	for name, graph := range map[string]schemas.Graph{
		"list":  largeGraph("and", 301, root, func(i int) string { return "op" + strconv.Itoa(i) }),
		"chain": largeGraph("box", 500, previous, always("POSS")),
		"star":  largeGraph("sleep", schemas.MaxNodes, root, always("LOC")),
		"cycle": cycle, "dense": dense,
	} {
		sentence, err := p.Realize(graph.Record())
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		text, last := strings.ToLower(sentence.Text), -1
		for _, node := range graph.Nodes[1:] {
			at := strings.Index(text, node.Lemma)
			if strings.Count(text, node.Lemma) != 1 || name == "list" && at < last {
				t.Fatalf("%s: %s is missing, doubled or out of order in %.200q", name, node.Lemma, text)
			}
			last = at
		}
	}
}

func TestCandidatesAreDistinctAndRanked(t *testing.T) {
	got := say(t, newPipeline(t, processors.Config{NBest: 3}),
		`(a / arrive :Tense Past :A1 (t / train :Definite Def) :LOC (p / Paris) :TMP (m / Monday) :mod (f / finally))`)
	if len(got.NBest) != 3 || got.NBest[0].Text != got.Text {
		t.Fatalf("got %+v", got.NBest)
	}
	for i, candidate := range got.NBest[1:] {
		if before := got.NBest[i]; candidate.Score > before.Score || candidate.Text == before.Text {
			t.Errorf("%+v follows %+v", candidate, before)
		}
	}
}

func TestUsersOwnWordsComeFirst(t *testing.T) {
	path := filepath.Join(t.TempDir(), "words.txt")
	words := "\ufeff# ours\r\nwug plural=wuggen\r\nglive past = glove participle=gliven\r\n" +
		"SQL sound=consonant\r\nZaphod gender=fem\r\nblick pos=ADJ"
	if err := os.WriteFile(path, []byte(words), 0o600); err != nil {
		t.Fatal(err)
	}
	plain, own := newPipeline(t, processors.Config{}), newPipeline(t, processors.Config{LexiconFiles: []string{path}})
	for _, c := range []struct{ graph, plain, own string }{
		{`(g / glive :Aspect Perf :A1 (w / wug :Number Plur :Definite Def))`, "The wugs have glived.", "The wuggen have gliven."},
		{`(n / need :A1 (w / we) :A2 (q / query :Definite Ind :NAME (s / SQL :lin -1)))`, "We need an SQL query.", "We need a SQL query."},
		{`(h / hurt :Tense Past :A1 (z / Zaphod) :A2 z)`, "Zaphod hurt themselves.", "Zaphod hurt herself."},
		{`(b / blick :Tense Past :A1 (i / it))`, "It blicked.", "It was blick."},
	} {
		if got := say(t, plain, c.graph).Text; got != c.plain {
			t.Errorf("got %q, want %q", got, c.plain)
		}
		if got := say(t, own, c.graph); got.Text != c.own || got.Guessed != nil {
			t.Errorf("got %q with %q guessed, want %q", got.Text, got.Guessed, c.own)
		}
	}
	got := say(t, plain, `(f / frobnicate :Tense Past :A1 (z / zorch :Number Plur) :A2 (d / dog :Number Plur))`).Guessed
	if !slices.Equal(got, []string{"zorch", "frobnicate"}) {
		t.Errorf("guessed %q", got)
	}
}

func TestBadSettingsAndRecordsNameTheirCause(t *testing.T) {
	badWords := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(badWords, []byte("wug plural=wugs\nwug plurel=wuggen\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, config := range map[string]processors.Config{
		`words.txt:2: unknown key "plurel"`: {LexiconFiles: []string{badWords}},
		"fast, default or best":             {Quality: "good"},
		"no model of utter's":               {ModelFiles: []string{badWords}},
		"the loaded languages are: ":        {Lang: "xx"},
	} {
		if _, err := processors.NewPipeline(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	p := newPipeline(t, processors.Config{})
	graph := schemas.Graph{Lang: "xx", Nodes: []schemas.Node{{ID: "a", Lemma: "dog"}}}
	if _, err := p.Realize(graph.Record()); err == nil || !strings.Contains(err.Error(), `"xx"`) || !strings.Contains(err.Error(), "en") {
		t.Errorf("got %v", err)
	}
	if _, err := p.Step("order", graph.Record()); err == nil || !strings.Contains(err.Error(), "does not read") {
		t.Errorf("got %v", err)
	}
}

// Realize uses its lists of words again, and must take none that a caller still has.
func TestRecordsThatACallerHoldsOutliveLaterGraphs(t *testing.T) {
	pipeline, err := processors.NewPipeline(processors.Config{})
	if err != nil {
		t.Fatal(err)
	}
	graph := func(lemma string) schemas.Record {
		return schemas.Graph{
			Nodes: []schemas.Node{{ID: "s", Lemma: "sleep"}, {ID: "n", Lemma: lemma}}, Edges: []schemas.Edge{{From: "s", To: "n", Role: "A1"}},
		}.Record()
	}
	for held := graph("dog"); ; {
		before, _ := json.Marshal(held)
		for _, in := range []schemas.Record{held, graph("cat"), graph("bird")} {
			if _, err := pipeline.Realize(in); err != nil {
				t.Fatal(err)
			}
		}
		if after, _ := json.Marshal(held); !bytes.Equal(before, after) {
			t.Fatalf("a %T became %s", held, after)
		}
		if processors.StageFor(held) == "" {
			break
		}
		if held, err = pipeline.Step(processors.StageFor(held), held); err != nil {
			t.Fatal(err)
		}
	}
}

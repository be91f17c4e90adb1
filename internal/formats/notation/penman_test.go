package notation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

func penmanOf(t testing.TB, g records.Graph) string {
	t.Helper()
	var out bytes.Buffer
	if err := WritePenman(&out, g); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// meaning lists what a graph says, without its node ids or its order.
func meaning(g records.Graph) []string {
	nodes := map[string]string{}
	lines := []string{"id " + g.ID, "lang " + g.Lang}
	for _, node := range g.Nodes {
		nodes[node.ID] = fmt.Sprintf("%q %s %v top=%v", node.Lemma, node.POS, node.Feats, node.ID == g.Top)
		lines = append(lines, nodes[node.ID])
	}
	for _, edge := range g.Edges {
		lines = append(lines, fmt.Sprintf("%s -%s.%q-> %s", nodes[edge.From], edge.Role, edge.Marker, nodes[edge.To]))
	}
	slices.Sort(lines)
	return lines
}

func checkRoundTrip(t *testing.T, g records.Graph) {
	t.Helper()
	if text := penmanOf(t, g); !slices.Equal(meaning(mustParse(t, text)), meaning(g)) {
		t.Fatalf("%+v\nwas written as\n%s", g, text)
	}
}

func TestWritePenman(t *testing.T) {
	const text = `# ::id s1
# ::lang en
(w / want :pos VERB :Tense Past
   :A1 (b / boy :Definite Def
      :mod 3
      :A1-of (c / call :Tense Past))
   :A2 (s / sleep
      :A1 b
      :AM.next_to (t / "oak tree"
         :APPOS "A-17/b")))

`
	if got := penmanOf(t, mustParse(t, text)); got != text {
		t.Errorf("got\n%s", got)
	}
}

func TestPenmanValues(t *testing.T) {
	literal := func(lemma string) graphs.Node {
		return graphs.Node{ID: "literal 1", Lemma: lemma, Feats: map[string]string{"Literal": "Yes"}}
	}
	for value, want := range map[string]graphs.Node{
		`:mod 18`: literal("18"), `:mod -1.50`: literal("-1.50"), `:TMP 14:30`: literal("14:30"),
		`:APPOS "a \"b\" (#c)\n"`: literal("a \"b\" (#c)\n"), `:APPOS "C:\dir"`: literal(`C:\dir`), `:POSS "yes"`: literal("yes"),
		`:poss yes`:     {ID: "a", Lemma: "C#", Feats: map[string]string{"Poss": "Yes"}},
		`:poss (b / I)`: {ID: "b", Lemma: "I"},
	} {
		if nodes := mustParse(t, "(a / C# "+value+")").Nodes; !reflect.DeepEqual(nodes[len(nodes)-1], want) {
			t.Errorf("%s: got %+v", value, nodes)
		}
	}
}

func TestPenmanMetadata(t *testing.T) {
	in := readText("# ::id a b ::lang de ::date today\n# ::alt Two.\n# ::snt One :: two.\n(d / dog)\n(c / cat)", FormatPenman)
	if meta := in[0].Record.Meta(); meta.ID != "a b" || meta.Lang != "de" || !slices.Equal(in[0].Refs, []string{"One :: two.", "Two."}) {
		t.Errorf("got %+v with %q", meta, in[0].Refs)
	}
	if in[1].ID != "" || in[1].Refs != nil {
		t.Errorf("the second graph got the first one's comments: %+v", in[1])
	}
}

func TestPenmanFieldsMayFollowAnyOther(t *testing.T) {
	for _, line := range []string{
		"::snt A std::map. ::id 7 ::lang de", `::id "7" ::lang de ::snt A std::map.`, "::lang de\t::snt A std::map.  ::preferred ::id 7",
	} {
		in := readText("# "+line+"\n(d / dog)", FormatPenman)[0]
		if in.ID != "7" || in.Record.Meta().Lang != "de" || !slices.Equal(in.Refs, []string{"A std::map."}) {
			t.Errorf("%s: got %+v", line, in)
		}
	}
}

func TestPenmanAlignmentsAreNoPartOfAWord(t *testing.T) {
	const aligned = `(b / bark~e.2 :Tense~e.2 Past~e.2 :A1~e.0,1 (d / dog~1 :mod 3~e.0 :APPOS "A~1"~e.4)
		:AM.next_to~e5 (t / "oak tree"~e.6,7 :POSS d~e.1) :AM."w/o"~e.8 (n / ~5 ~e.9) :LOC (u / a~b))`
	const plain = `(b / bark :Tense Past :A1 (d / dog :mod 3 :APPOS "A~1")
		:AM.next_to (t / "oak tree" :POSS d) :AM.w\u002fo (n / "~5") :LOC (u / "a~b"))`
	if got, want := mustParse(t, aligned), mustParse(t, plain); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestDetectReadsNoFurtherThanTheFirstGraph(t *testing.T) {
	for text, want := range map[string]Format{
		"\ufeff# ::id {a}\r\r  (": FormatPenman, "// (a)\n {": FormatJSON, "# (\n[": FormatJSON, "dog (\n": FormatJSON,
	} {
		source := strings.NewReader(text + "rest")
		format, whole := Detect("-", iotest.OneByteReader(source))
		unread := source.Len()
		if got, _ := io.ReadAll(whole); format != want || string(got) != text+"rest" || unread != len("rest") {
			t.Errorf("%q: got %s and %q", text, format, got)
		}
	}
	if format, _ := Detect("a.jsonl.gz", strings.NewReader("(")); format != FormatJSON {
		t.Errorf("the content beat the extension: %s", format)
	}
}

func TestRandomGraphsSurvivePenman(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	texts := []string{
		"dog", "yes", "n2", "18", "<script>", "=1+1", "%s", "../x", `"q"`, "a\nb",
		`\n`, "(", "#", ":A1", "a ::id b", "w/o", "out-of", "é", "\x00", "-of", "a~e.1", `\u0041`, "14:30", "vs.", "\u202eb", `a\`,
	}
	text := func() string { return texts[random.IntN(len(texts))] }
	for range 1000 {
		g := records.Graph{ID: text()}
		for i, pick := range random.Perm(len(texts))[:1+random.IntN(8)] {
			node := graphs.Node{ID: texts[pick], Lemma: text()}
			node.Feats = []map[string]string{nil, {"Literal": "Yes"}, {"Modal": text()}, {"Poss": "Yes", "Tense": "Past"}}[random.IntN(4)]
			for g.Nodes = append(g.Nodes, node); i > 0; {
				role := []string{"A1", "mod", "POSS-of", "AM", "A2-of"}[random.IntN(5)]
				edge := graphs.Edge{From: node.ID, To: g.Nodes[random.IntN(i)].ID, Role: role}
				if random.IntN(3) == 0 {
					edge.Marker = text()
				}
				if g.Edges = append(g.Edges, edge); random.IntN(3) > 0 {
					break
				}
			}
		}
		if random.IntN(4) > 0 {
			g.Top = g.Nodes[random.IntN(len(g.Nodes))].ID
		}
		clean, err := g.Record().Normalize()
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrip(t, clean.Graph())
	}
	checkRoundTrip(t, mustParse(t, chainOf(graphs.MaxNodes)))
}

// FuzzRead requires that whatever is accepted is normal, and survives both notations.
func FuzzRead(f *testing.F) {
	for _, c := range refused {
		f.Add(c.text[:min(len(c.text), 200)])
	}
	f.Add("# ::id a ::lang en\n" + benchmarkGraph)
	f.Add("[" + twoNodes(`{"from": "a", "to": "b", "role": "am-of", "marker": "In_Front"}`) + "]")
	f.Add("1\tdog\t_\tNOUN\t_\tA=B\t2\tA1\t_\t_\n2\tbark\t_\t_\t_\t_\t0\tROOT\t_\t_\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, format := range []Format{FormatJSON, FormatPenman, FormatDeep} {
			for _, in := range readText(text, format) {
				if (in.Err == nil) == (in.Record == nil) || in.Line < 1 || in.Line > 1+strings.Count(text, "\n")+strings.Count(text, "\r") {
					t.Fatalf("%s: %+v", format, in)
				}
				graph, ok := in.Record.(*records.SemGraph)
				if !ok {
					continue
				}
				if again, err := graph.Normalize(); err != nil || !reflect.DeepEqual(again, graph) {
					t.Fatalf("%+v became %+v (%v)", graph, again, err)
				}
				if format != FormatDeep {
					checkRoundTrip(t, graph.Graph())
					if line, _ := json.Marshal(graph.Graph()); !slices.Equal(meaning(mustParse(t, string(line))), meaning(graph.Graph())) {
						t.Fatalf("%+v changed in %s", graph, line)
					}
				}
			}
		}
	})
}

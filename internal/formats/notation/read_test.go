package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

const (
	goodPenman = "(d / dog)"
	goodJSON   = `{"nodes": [{"id": "d", "lemma": "dog"}]}`
)

var goodGraph = map[Format]string{FormatPenman: goodPenman, FormatJSON: goodJSON}

func readText(text string, format Format) []Input {
	return slices.Collect(Read(strings.NewReader(text), "in", format))
}

func mustParse(t testing.TB, text string) records.Graph {
	t.Helper()
	graph, err := ParseGraph([]byte(text))
	if err != nil {
		t.Fatalf("%.200s: %v", text, err)
	}
	return graph.Graph()
}

// listOf is a coordination with n members, in PENMAN.
func listOf(n int) string {
	var text strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&text, " :op%d (m%d / dog)", i, i)
	}
	return "(a / and" + text.String() + ")"
}

func chainOf(n int) string {
	var text strings.Builder
	for i := 1; i < n; i++ {
		fmt.Fprintf(&text, "(n%d / friend :POSS ", i)
	}
	return text.String() + "(last / I" + strings.Repeat(")", n)
}

func twoNodes(edges string) string {
	return `{"nodes": [{"id": "a", "lemma": "see"}, {"id": "b", "lemma": "dog"}], "edges": [` + edges + `]}`
}

var refused = []struct {
	format      Format
	text, cause string
}{
	{FormatPenman, `(s / see :A1 (d / dog)`, `the bracket "(" that opens node "s" is never closed`},
	{FormatPenman, `(s / see :A1`, `never closed`},
	{FormatPenman, `(s / see :A1 (d / dog)))`, `a ")" too many`},
	{FormatPenman, `(s / see :A1 x)`, `"x", which no node defines`},
	{FormatPenman, `(s / see :A1 (s / dog))`, `the id "s" is used twice`},
	{FormatPenman, `(s / see :Tense Pats)`, `"Pats" is no value of Tense, which takes Pres, Past, Fut, Imp`},
	{FormatPenman, `(s / see :Tence Past)`, `"Tence"; did you mean "Tense"?`},
	{FormatPenman, `(s / see :Tense Past :tense Fut)`, `Tense is given twice`},
	{FormatPenman, `(s / see :Tense)`, `":Tense" has no value`},
	{FormatPenman, `(s / see :Case Abl)`, `"Abl" is no value of Case, which takes Nom, Acc, Dat, Gen`},
	{FormatPenman, `(s / see :pos VB)`, `unknown pos "VB"`},
	{FormatPenman, `(s / see :Modal "can|may")`, `one modal's lemma`},
	{FormatPenman, `(s / see-01 :ARG0 (d / dog))`, `looks like AMR, which is another notation: write lemmas without sense numbers, A1 for`},
	{FormatPenman, `(s / see :A1 s)`, `an edge to itself`},
	{FormatPenman, `(s / see :AM. (d / dog))`, `a dot but no marker`},
	{FormatPenman, `(s / see (d / dog))`, `found "(" where a role`},
	{FormatPenman, `(a / and :op1 (d / dog) :op1 (c / cat))`, `op1 twice`},
	{FormatPenman, `(a / and :op0 (d / dog))`, `unknown role or grammeme "op0"`},
	{FormatPenman, `(c / car :mod (r / red :lin -1))`, `only orders NAME parts`},
	{FormatPenman, `(c / car :NAME (r / toy :lin 0))`, `no value of lin`},
	{FormatPenman, `(1 / euro :mod 1)`, `both a number and a node's id`},
	{FormatPenman, `(n / New York)`, `quote a lemma`},
	{FormatPenman, `(n / "New York)`, `quotation mark is not closed`},
	{FormatPenman, `(n / “Paris”)`, `typographic quotation mark`},
	{FormatPenman, `(n / "")`, `has no lemma`},
	{FormatPenman, `(dog)`, `a node starts as`},
	{FormatPenman, `My graphs (draft)`, `where a graph should start`},
	{FormatPenman, goodJSON, `looks like JSON`},
	{FormatPenman, "(c / caf\xe9)", `not UTF-8`},
	{FormatPenman, listOf(graphs.MaxNodes), `limit of 1,000 nodes`},
	{FormatPenman, chainOf(40_000), `limit of 1,000 nodes`},
	{FormatPenman, "(a / a :A1 (b / b)" + strings.Repeat(" :A2 b", graphs.MaxEdges) + ")", `limit of 4,000 edges`},
	{FormatPenman, "(a / " + strings.Repeat("a", graphs.MaxLemmaBytes+1) + ")", `limit of 1,000 bytes`},
	{FormatPenman, strings.Repeat("(", 2*graphs.MaxRecordBytes), `limit of 1 MiB`},
	{FormatPenman, `(a / "` + strings.Repeat("a", 2*graphs.MaxRecordBytes) + `")`, `limit of 1 MiB`},

	{FormatJSON, `{"nodes": []}`, `no nodes`},
	{FormatJSON, twoNodes(""), `node "b" ("dog") is not connected`},
	{FormatJSON, `{"nodes": [{"id": "a", "lema": "dog"}]}`, `unknown field "lema"; did you mean "lemma"?`},
	{FormatJSON, `{"nodes": [{"id": "a", "lemma": "dog", "Number": "Plur"}]}`, `belongs in a node's "feats"`},
	{FormatJSON, `{"nodes": [{"id": "a", "lemma": "see", "feats": {"Tence": "Past"}}]}`, `did you mean "Tense"?`},
	{FormatJSON, `{"nodes": [{"id": "a", "lemma": ["dog"]}]}`, `"nodes.lemma" takes a string`},
	{FormatJSON, `{"nodes": [{"lemma": "dog"}]}`, `has no id`},
	{FormatJSON, `{"top": "x", "nodes": [{"id": "a", "lemma": "dog"}]}`, `the top is "x"`},
	{FormatJSON, twoNodes(`{"from": "a", "to": "x", "role": "A1"}`), `"x", which no node defines`},
	{FormatJSON, twoNodes(`{"from": "a", "to": "b"}`), `has no role`},
	{FormatJSON, twoNodes(`{"from": "a", "to": "b", "role": "ARG0"}`), `looks like AMR`},
	{FormatJSON, twoNodes(`{"from": "a", "to": "b", "role": "AM.on", "marker": "in"}`), `marker is given twice`},
	{FormatJSON, `{"nodes": [{"id": "a", "lemma": "dog"}]`, `never closed`},
	{FormatJSON, `{"nodes": [{"id": "a", "lemma": "dog"},`, `never closed`},
	{FormatJSON, `{"nodes": [{"id": "a", "lemma": "do`, `bad JSON`},
	{FormatJSON, `{"nodes": [{"id": "a, "lemma": "dog"}]}`, `bad JSON`},
	{FormatJSON, `{"nodes": [{"id": "a", "lemma": "dog"}}]}`, `bad JSON`},
	{FormatJSON, `{"nodes": [{"id": "a", "lemma": "dog"}]}, "edges": []}`, `follows the "}"`},
	{FormatJSON, `not a graph`, `should start with "{"`},
	{FormatJSON, `[1, 2]`, `should start with "{"`},
	{FormatJSON, goodPenman, `looks like PENMAN`},
	{FormatJSON, strings.Replace(goodJSON, "dog", "caf\xe9", 1), `not UTF-8`},
	{FormatJSON, strings.Replace(goodJSON, "dog", strings.Repeat("a", 2*graphs.MaxRecordBytes), 1), `limit of 1 MiB`},
	{FormatJSON, `{"nodes": ` + strings.Repeat("[", 2*graphs.MaxRecordBytes), `limit of 1 MiB`},
}

func TestABadGraphIsRefusedAloneWithItsCause(t *testing.T) {
	for _, c := range refused {
		good := goodGraph[c.format]
		inputs := readText(good+"\n"+c.text+"\n"+good+"\n", c.format)
		if len(inputs) != 3 || inputs[0].Err != nil || inputs[2].Err != nil || inputs[2].Line != 3 {
			t.Errorf("%.60q harms its neighbours: %v", c.text, inputs)
			continue
		}
		if bad := inputs[1]; bad.Err == nil || bad.Record != nil || bad.Line != 2 || !strings.Contains(bad.Err.Error(), c.cause) {
			t.Errorf("%.60q: got %v on line %d, want %q", c.text, bad.Err, bad.Line, c.cause)
		}
		if _, err := ParseGraph([]byte(c.text)); err == nil && !strings.HasPrefix(c.cause, "looks like") {
			t.Errorf("%.60q passes as a value", c.text)
		}
	}
}

func TestAFaultInALongGraphNamesItsLineAndID(t *testing.T) {
	penman := "# ::id s1\n(s / see\n   :A1 (d / dog :Number Plur)\n   :A2 (c / cat))\n\n"
	pretty := "{\n  \"id\": \"s1\",\n  \"nodes\": [\n    {\n" +
		"      \"id\": \"d\",\n      \"lemma\": \"dog\"\n    }\n  ],\n  \"edges\": []\n}\n"
	for _, c := range []struct {
		format         Format
		old, new, want string
	}{
		{FormatPenman, "Plur", "Many", `in:3: graph "s1": node "d": "Many"`},
		{FormatPenman, "Plur)", "Plur))", `in:4: graph "s1": found ":A2"`},
		{FormatPenman, "cat))", "cat)", `in:4: graph "s1": the bracket`},
		{FormatPenman, "(c / cat))", "", `in:4: graph "s1": the bracket`},
		{FormatJSON, "lemma", "lema", `in:6: graph "s1": unknown field`},
		{FormatJSON, `"d",`, `"d"`, `in:6: bad JSON`},
		{FormatJSON, "    }\n", "", `in:7: bad JSON`},
		{FormatJSON, "    }\n", "    }}\n", `in:7: bad JSON`},
		{FormatJSON, "  \"edges\": []\n}\n", "", `in:1: bad JSON: the "{"`},
	} {
		good := map[Format]string{FormatPenman: penman, FormatJSON: pretty}[c.format]
		inputs := readText(strings.Replace(good, c.old, c.new, 1)+good, c.format)
		if len(inputs) != 2 || inputs[0].Err == nil || inputs[1].Err != nil || inputs[1].ID != "s1" {
			t.Errorf("%q for %q: %v", c.new, c.old, inputs)
		} else if got := inputs[0].Locate(inputs[0].Err).Error(); !strings.HasPrefix(got, c.want) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestUntidyFilesReadLikeTheCleanOne(t *testing.T) {
	want := records.Graph{
		ID: "7", Top: "s",
		Nodes: []graphs.Node{
			{ID: "s", Lemma: "sit", POS: "VERB", Feats: map[string]string{"Tense": "Past"}},
			{ID: "i", Lemma: "_", Feats: map[string]string{"Person": "1"}},
			{ID: "c", Lemma: "café"},
		},
		Edges: []graphs.Edge{{From: "s", To: "i", Role: "A1"}, {From: "s", To: "c", Role: "AM", Marker: "next to"}},
	}
	const penman = "# ::id 7\n(s / sit :pos VERB :Tense Past\n   :A1 (i / _ :Person 1)\n   :AM.next_to (c / café))\n"
	line, _ := json.Marshal(want)
	pretty, _ := json.MarshalIndent(want, "", "  ")
	flat, _ := json.MarshalIndent(want, "", "")
	twice := func(graph, between string) string { return graph + between + graph }
	for format, texts := range map[Format][]string{
		FormatPenman: {
			twice(penman, ""), twice(penman, "\n\n# a comment (with a bracket\n\n"),
			twice(strings.ReplaceAll(penman, "\n   ", " "), ""), twice(strings.ReplaceAll(penman, "   ", ""), ""),
			twice(strings.ReplaceAll(penman, " ", "\t"), ""), twice(strings.ReplaceAll(penman, ":A1 ", ":A1\n"), ""),
			twice(strings.ReplaceAll(penman, " / ", "/"), ""), twice(strings.ReplaceAll(penman, "Past\n", "Past # when\n\n"), ""),
			twice(strings.ToLower(penman), ""), twice(strings.ReplaceAll(penman, "next_to", "NEXT_TO"), ""),
		},
		FormatJSON: {
			twice(string(line)+"\n", ""), twice(string(line), ""), twice(string(line), "\n\n# a comment\n// another\n"),
			twice(string(pretty), "\n"), twice(string(flat), "\n"),
			"[" + twice(string(line), ", ") + "]", "[\n" + twice(string(flat), ",\n") + "\n]",
			twice(strings.NewReplacer(`"7"`, `7, "lang": null`, `"1"`, `1, "Reflex": false, "Number": null`).Replace(string(line)), "\n"),
		},
	} {
		for _, text := range texts {
			for _, saved := range []string{
				text, "\ufeff" + text, strings.TrimSpace(text),
				strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "é", "e\u0301"),
			} {
				inputs := slices.Collect(Read(iotest.OneByteReader(strings.NewReader(saved)), "in", format))
				for _, in := range append(inputs, readText(saved, format)...) {
					if graph, ok := in.Record.(*records.SemGraph); !ok || len(inputs) != 2 || !reflect.DeepEqual(graph.Graph(), want) {
						t.Fatalf("%q gave %d inputs, one of them %+v (%v)", saved, len(inputs), in.Record, in.Err)
					}
				}
			}
		}
	}
}

func TestAGraphIsYieldedBeforeMoreIsRead(t *testing.T) {
	for format, text := range map[Format]string{
		FormatPenman: "(d / dog\n :mod 3)\n",
		FormatJSON:   goodJSON + "\n",
		FormatDeep:   "1\tdog\t_\tNOUN\t_\t_\t0\tROOT\t_\t_\n\n",
	} {
		rest := strings.NewReader(text)
		for in := range Read(io.MultiReader(strings.NewReader(text), rest), "in", format) {
			if in.Err != nil || rest.Len() < len(text) {
				t.Errorf("%s: read ahead, or failed: %v", format, in.Err)
			}
			break
		}
	}
}

func TestACutOffFileIsReported(t *testing.T) {
	for format, good := range goodGraph {
		inputs := slices.Collect(Read(io.MultiReader(strings.NewReader(good+"\n"), iotest.ErrReader(io.ErrUnexpectedEOF)), "in", format))
		if len(inputs) != 2 || inputs[0].Err != nil || !errors.Is(inputs[1].Err, io.ErrUnexpectedEOF) {
			t.Errorf("%s: %v", format, inputs)
		}
	}
	if inputs := readText("["+goodJSON+",", FormatJSON); len(inputs) != 2 || inputs[1].Err == nil {
		t.Errorf("an open array: %v", inputs)
	}
}

func TestGraphsAtTheLimitsAreRead(t *testing.T) {
	for _, text := range []string{listOf(graphs.MaxNodes - 1), chainOf(graphs.MaxNodes)} {
		if got := len(mustParse(t, text).Nodes); got != graphs.MaxNodes {
			t.Errorf("read %d nodes", got)
		}
	}
	if long := strings.Repeat("a", graphs.MaxLemmaBytes); mustParse(t, "(a / "+long+")").Nodes[0].Lemma != long {
		t.Error("the longest lemma changed")
	}
}

func TestAValueHoldsOneGraph(t *testing.T) {
	for value, want := range map[string]string{
		"": "no graph", "[]": "no graph", goodPenman + goodPenman: "second graph", "hello": `starts with "hello"`,
	} {
		if _, err := ParseGraph([]byte(value)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", value, err, want)
		}
	}
}

func TestFormatOf(t *testing.T) {
	for path, want := range map[string]Format{
		"a.PENMAN": FormatPenman, "a.deep.gz": FormatDeep, "a.shallow": FormatShallow, "a.jsonl": FormatJSON, "-": FormatJSON,
	} {
		if got := FormatOf(path); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
}

func TestSRInputsLoseTheirAnswers(t *testing.T) {
	const text = "1\tdog\tdogs\tNOUN\tNNS\tlin=+1|Number=Plur|id1=4|original_id=1\t2\tA1INV\t_\t_\n" +
		"2\tbark\t_\tVERB\tVBP\tOdd=Value\t0\tROOT\t_\t_\n"
	deep := &records.SemGraph{
		Header: records.Header{ID: "1", Dialect: dialects.Deep}, Top: "2",
		Nodes: []graphs.Node{
			{ID: "1", Lemma: "dog", POS: "NOUN", Feats: map[string]string{"lin": "+1", "Number": "Plur"}},
			{ID: "2", Lemma: "bark", POS: "VERB", Feats: map[string]string{"Odd": "Value"}},
		},
		Edges: []graphs.Edge{{From: "2", To: "1", Role: "A1INV"}},
	}
	if got := readText(text, FormatDeep)[0]; !reflect.DeepEqual(got.Record, deep) {
		t.Errorf("deep: %+v", got)
	}
	words := []records.Word{
		{Node: 0, Head: 1, Lemma: "dog", POS: "NOUN", Tag: "NNS", Feats: "Number=Plur|lin=+1", Rel: "A1INV", MovedFrom: records.None},
		{Node: 1, Head: records.None, Lemma: "bark", POS: "VERB", Tag: "VBP", Feats: "Odd=Value", Rel: "ROOT", MovedFrom: records.None},
	}
	if got, ok := readText(text, FormatShallow)[0].Record.(*records.SSynt); !ok || !slices.Equal(got.Hypotheses[0].Words, words) {
		t.Errorf("shallow: %+v", got)
	}
}

const benchmarkGraph = `(w / want :Tense Past :A1 (b / boy :Definite Def) ` +
	`:A2 (s / sleep :A1 b :AM.under (t / tree :Definite Ind :mod (o / old))))`

func BenchmarkNormalize(b *testing.B) {
	graph := mustParse(b, benchmarkGraph).Record()
	for b.Loop() {
		if _, err := graph.Normalize(); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkParseGraph(b *testing.B) {
	line, _ := json.Marshal(mustParse(b, benchmarkGraph))
	for name, text := range map[string]string{"penman": benchmarkGraph, "json": string(line)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustParse(b, text)
			}
		})
	}
}

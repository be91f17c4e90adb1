package messages_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/internal/messages/expression"
	"utter/internal/testkit/oracle"
)

func graphOf(t testing.TB, m *catalog.Message) records.Graph {
	t.Helper()
	event, _ := expression.ParseEvent([]byte("{}"))
	filled, err := m.Fill(event, m.Lang)
	if err != nil {
		t.Fatal(err)
	}
	return filled.Graph
}

func (s speaker) sayGraph(graph records.Graph) (string, error) {
	said, err := s.Realize(graph.Record())
	if err != nil {
		return "", err
	}
	return said.Text, nil
}

func TestGraphsWithValuesAndDocuments(t *testing.T) {
	for _, name := range []string{"values.penman", "documents.penman"} {
		s := load(t, filepath.Join("testdata", name))
		for _, m := range s.catalog.Messages {
			graph, outcome := graphOf(t, m), messages.Outcome{Example: m.Examples[0]}
			if outcome.Got, outcome.Err = s.sayGraph(graph); !outcome.Passed() {
				t.Errorf("%v\ngot  %s %v\nwant %s", m.Place, outcome.Got, outcome.Err, outcome.Texts[0])
			}
			if !reflect.DeepEqual(graph, graphOf(t, m)) {
				t.Errorf("%v: planning changed the graph", m.Place)
			}
		}
	}
}

func TestNounsAgreeAsInBabel(t *testing.T) {
	const babel = `
from decimal import Decimal
from babel import units
def answer(case):
    text = units.format_unit(Decimal(case["Number"]), case["Unit"], "long", locale=case["Lang"].replace("-", "_"))
    return " ".join(text.split())
`
	type measure struct{ Lang, Unit, Number string }
	random := rand.New(rand.NewPCG(5, 6))
	var cases []measure
	for _, lang := range []string{"en", "en-GB", "de", "fr"} {
		for unit := range strings.FieldsSeq(`kilometer meter centimeter millimeter mile yard foot inch square-kilometer square-meter square-foot
			hectare acre cubic-meter liter milliliter tonne kilogram gram milligram pound ounce year month week day hour minute second millisecond
			kilometer-per-hour mile-per-hour meter-per-second celsius fahrenheit terabyte gigabyte megabyte kilobyte byte kilowatt-hour
			kilocalorie megawatt kilowatt watt volt hectopascal`) {
			numbers := []string{"0", "1", "-1", "0.5", "1.5", "-1.5", "21", "1001"}
			cases = append(cases, measure{lang, unit, "2"}, measure{lang, unit, numbers[random.IntN(len(numbers))]})
		}
	}
	s := parse(t, "(a / a)")
	for i, want := range oracle.Ask(t, "babel", babel, cases) {
		feats := map[string]string{"Unit": cases[i].Unit, "Width": "Long", "ClauseType": "Frag"}
		node := graphs.Node{ID: "v", Lemma: cases[i].Number, Feats: feats}
		got, err := s.sayGraph(records.Graph{Lang: cases[i].Lang, Top: "v", Nodes: []graphs.Node{node}})
		if strings.Join(strings.Fields(got), " ") != want {
			t.Errorf("%v: got %q, %v; want %q", cases[i], got, err, want)
		}
	}
}

func TestParagraphs(t *testing.T) {
	s := parse(t, `(m / multi-sentence
		:snt (p / multi-sentence :snt (a / arrive :Tense Past :A1 (x / parcel :Definite Ind)) :snt (h / heavy :Tense Past :A1 x))
		:snt (q / multi-sentence :snt (l / leave :Tense Past :A1 x)))`)
	if got, want := s.say("{}"), "A parcel arrived. It was heavy.\n\nThe parcel left."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// documentOf reads nodes as "id=lemma" and edges as "from role to".
func documentOf(nodes string, edges ...string) (g records.Graph) {
	for node := range strings.FieldsSeq(nodes) {
		id, lemma, _ := strings.Cut(node, "=")
		g.Nodes = append(g.Nodes, graphs.Node{ID: id, Lemma: lemma})
	}
	for _, edge := range edges {
		parts := strings.Fields(edge)
		g.Edges = append(g.Edges, graphs.Edge{From: parts[0], Role: parts[1], To: parts[2]})
	}
	return g
}

func TestADocumentWithForwardEdgesAndNoTop(t *testing.T) {
	graph := documentOf("r=red l=leave a=arrive x=Tom c=car m=multi-sentence",
		"l A1 x", "r A1 c", "m snt10 l", "m snt2 a", "a A1 x", "a AM c")
	graph.Nodes[4].Feats, graph.Edges[5].Marker = map[string]string{"definite": "ind"}, "in"
	if got, err := parse(t, "(a / a)").sayGraph(graph); got != "Tom arrives in a red car. He leaves." {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestBadDocuments(t *testing.T) {
	const nodes = "m=multi-sentence a=arrive b=leave"
	s := parse(t, `(m / multi-sentence :snt (a / call :A1 (x / Zzyx :Mention Pronoun)) :snt (b / wait :A1 x))`)
	for want, graph := range map[string]records.Graph{
		"has no sentence":                  documentOf("m=multi-sentence"),
		"snt1 twice":                       documentOf(nodes, "m snt1 a", "m snt1 b"),
		"is not connected":                 documentOf(nodes, "m snt1 a"),
		"has only snt1":                    documentOf(nodes, "m snt1 a", "m A1 b"),
		"only a multi-sentence has":        documentOf(nodes, "m snt1 a", "a snt1 b"),
		"no node defines":                  documentOf(nodes, "m snt1 a", "m snt2 c"),
		"said by then":                     documentOf(nodes+" r=_", "m snt1 a", "m snt2 b", "a A1 r", "r REF b"),
		"comes twice":                      documentOf(nodes+" p=multi-sentence", "m snt1 p", "m snt2 p", "p snt1 a", "p snt2 b"),
		"sentence 2: node \"x\" is pinned": graphOf(t, s.catalog.Messages[0]),
	} {
		if got, err := s.sayGraph(graph); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, %v; want an error with %q", got, err, want)
		}
	}
}

// Random edges make cycles, shared clauses and mentions inside descriptions.
func TestEveryWordOfARandomDocumentIsPlanned(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	lemmas, roles := strings.Fields("lamp lamp courier Anna we red send and 3"), strings.Fields("A1 A2 mod POSS A2-of AM.with NAME APPOS")
	s := parse(t, "(a / a)")
	for range 300 {
		nodes, edges, size := "m=multi-sentence", []string(nil), 2+random.IntN(12)
		for i := range size {
			nodes += fmt.Sprintf(" n%d=%s", i, lemmas[random.IntN(len(lemmas))])
			if i == 0 || random.IntN(3) == 0 {
				edges = append(edges, fmt.Sprintf("m snt%d n%d", i+1, i))
			} else {
				edges = append(edges, fmt.Sprintf("n%d %s n%d", random.IntN(i), roles[random.IntN(len(roles))], i))
			}
			if other := random.IntN(size); other != i && random.IntN(2) == 0 {
				edges = append(edges, fmt.Sprintf("n%d %s n%d", i, roles[random.IntN(len(roles))], other))
			}
		}
		said := map[string]bool{}
		for _, part := range s.plan(t, documentOf(nodes, edges...).Record()).Drafts[0].Parts {
			graph, err := part.Record.(*records.SemGraph).Normalize()
			if err != nil {
				t.Fatalf("%s\n%q\n%v", nodes, edges, err)
			}
			for _, node := range graph.Nodes {
				said[node.ID] = true
			}
		}
		for i := range size {
			if !said[fmt.Sprint("n", i)] {
				t.Fatalf("%s\n%q\nn%d is not said", nodes, edges, i)
			}
		}
	}
}

const longDocument = `(m / multi-sentence
	:snt (a / arrive :Tense Past :A1 (c / courier :Definite Ind))
	:snt (b / bring :each {i in 1..n} :Tense Past :A1 c :A2 (p / parcel :mod (k / {i} :Format Number))))`

func TestMemoryIsLinearInTheSentences(t *testing.T) {
	s := parse(t, longDocument)
	allocations := func(n int) float64 {
		return testing.AllocsPerRun(1, func() {
			if parts := s.plan(t, &records.Event{JSON: fmt.Appendf(nil, `{"n": %d}`, n)}).Drafts[0].Parts; len(parts) != n+1 {
				t.Fatalf("%d sentences", len(parts))
			}
		})
	}
	if small, large := allocations(200), allocations(2000); large > 11*small {
		t.Errorf("200 sentences take %.0f allocations, and 2,000 take %.0f", small, large)
	}
}

func BenchmarkLongDocument(b *testing.B) {
	s := parse(b, longDocument)
	for _, n := range []int{100, 1000, 10000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				s.plan(b, &records.Event{JSON: fmt.Appendf(nil, `{"n": %d}`, n)})
			}
		})
	}
}

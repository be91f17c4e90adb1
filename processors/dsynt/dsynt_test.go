package dsynt_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"utter/internal/testkit/sketch"
	"utter/processors/dsynt"
	"utter/schemas"
)

func trained(t *testing.T) *dsynt.Model {
	t.Helper()
	var examples []dsynt.Example
	for _, penman := range []string{
		`(v / bark :pos VERB :Tense Past :A1 (n / dog :pos NOUN :Definite Def))`,
		`(v / see :pos VERB :Tense Pres :A1 (n / cat :pos NOUN :Definite Ind) :A2 (o / bird :pos NOUN :Number Plur))`,
		`(v / sleep :pos VERB :Tense Past :A1 (n / boy :pos NOUN :Definite Def :mod (a / small :pos ADJ)))`,
		`(v / chase :pos VERB :Tense Past :A1 (n / fox :pos NOUN :Definite Def) :A2 (o / hen :pos NOUN :mod (a / red :pos ADJ)))`,
	} {
		examples = append(examples, dsynt.Example{Graph: sketch.Graph(t, penman), Language: sketch.Language("xx")})
	}
	model, err := dsynt.Train(slices.Repeat(examples, 5), 1, func(int) {})
	if err == nil {
		err = model.Prepare()
	}
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestAGraphBecomesATree(t *testing.T) {
	model := trained(t)
	for _, c := range []struct{ name, graph, want string }{
		{
			"tags are filled in",
			`(v / fly :Tense Past :A1 (n / owl :Definite Def))`,
			"ROOT fly VERB(A1 owl NOUN)",
		},
		{
			"a given tag stays",
			`(v / fly :Tense Past :A1 (n / owl :pos PROPN :Definite Def))`,
			"ROOT fly VERB(A1 owl PROPN)",
		},
		{
			"an edge read backwards is a modifier",
			`(n / owl :pos NOUN :mod (a / old :pos ADJ))`,
			"ROOT owl NOUN(mod old ADJ)",
		},
		{
			"a node that two edges reach is copied",
			`(w / want :pos VERB :Tense Past :A1 (b / boy :pos NOUN) :A2 (s / sleep :pos VERB :A1 b))`,
			"ROOT want VERB(A1 boy NOUN, A2 sleep VERB(A1 boy NOUN copy))",
		},
		{
			"a clause that mentions its head is relative",
			`(b / book :pos NOUN :A2-of (r / read :pos VERB :Tense Past :A1 (g / girl :pos NOUN)))`,
			"ROOT book NOUN(REL read VERB(A1 girl NOUN, A2 book NOUN copy))",
		},
		{
			"a missing top is chosen",
			"# ::top none\n(n / owl :pos NOUN :Definite Def :A1-of (v / fly :pos VERB :Tense Past))",
			"ROOT fly VERB(A1 owl NOUN)",
		},
	} {
		out, err := model.Process(sketch.Language("xx"), sketch.Graph(t, c.graph))
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		got := sketch.Brackets(out.Hypotheses[0].Words, func(w schemas.Word) string {
			return strings.TrimSpace(fmt.Sprint(w.Role, " ", w.Lemma, " ", w.POS, " ", w.Mention))
		})
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestBadInputsAreRefused(t *testing.T) {
	model := trained(t)
	nodes := []schemas.Node{{ID: "a", Lemma: "bark"}, {ID: "b", Lemma: "dog"}}
	edges := []schemas.Edge{{From: "a", To: "b", Role: "A1"}}
	for want, graph := range map[string]*schemas.SemGraph{
		"not connected":             {Nodes: nodes},
		"enters on the ssynt topic": {Header: schemas.Header{Dialect: schemas.DialectShallow}, Nodes: nodes, Edges: edges},
		"unknown dialect":           {Header: schemas.Header{Dialect: "amr"}, Nodes: nodes, Edges: edges},
	} {
		if _, err := model.Process(sketch.Language("xx"), graph); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

package processors_test

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"utter/schemas"
)

// denseGraph has so many nodes, and about so many edges. Its words and edges are of few kinds and
// may crowd on few nodes, since work that grows with the square of a list needs a long list.
func denseGraph(random *rand.Rand, lang string, nodes, edges int) schemas.Graph {
	g, kinds := schemas.Graph{Lang: lang}, randomGraph(random, lang, 1+random.IntN(4)).Nodes
	roles := make([]string, 1+random.IntN(3))
	for i := range roles {
		roles[i] = oneOf(random, "A1 A1 A2 A3 mod LOC TMP POSS AM APPOS NAME PARATAXIS DEP op op op")
	}
	markers := oneOf(random, "none known distinct")
	link := func(from, to int) {
		number := strconv.Itoa(len(g.Edges) + 1)
		edge := schemas.Edge{From: strconv.Itoa(from), To: strconv.Itoa(to), Role: roles[random.IntN(len(roles))]}
		if strings.HasPrefix(edge.Role, "op") {
			edge.Role += number
		}
		switch markers {
		case "known":
			edge.Marker = oneOf(random, randomWords[lang].markers)
		case "distinct":
			edge.Marker = "m" + number
		}
		g.Edges = append(g.Edges, edge)
	}
	// The spanning tree is anything from a chain to a star.
	fanOut := 1 << random.IntN(11)
	for i := range nodes {
		node := kinds[random.IntN(len(kinds))]
		delete(node.Feats, "lin")
		node.ID = strconv.Itoa(i)
		if g.Nodes = append(g.Nodes, node); i > 0 {
			link((i-1)/fanOut, i)
		}
	}
	heads, dependents := min(nodes, 1<<random.IntN(14)), min(nodes, 2<<random.IntN(13))
	for len(g.Edges) < edges {
		if from, to := random.IntN(heads), random.IntN(dependents); from != to {
			link(from, to)
		}
	}
	if random.IntN(2) == 0 {
		g.Top = "0"
	}
	return g
}

// parallelEdges joins two nodes by so many edges, which differ in their markers.
func parallelEdges(role string, count int) schemas.Graph {
	g := schemas.Graph{Top: "s", Nodes: []schemas.Node{{ID: "s", Lemma: "sleep"}, {ID: "t", Lemma: "tree"}}}
	for i := range count {
		g.Edges = append(g.Edges, schemas.Edge{From: "s", To: "t", Role: role, Marker: "m" + strconv.Itoa(i) + "x"})
	}
	return g
}

// drawDense is the graph of a seed. Its sizes reach the limits.
func drawDense(seed int) schemas.Graph {
	random := rand.New(rand.NewPCG(uint64(seed), 7))
	nodes := []int{3, 10, 100, 300, schemas.MaxNodes}[seed%5]
	return denseGraph(random, []string{"en", "de", "fr"}[seed%3], nodes, max(nodes, schemas.MaxEdges>>random.IntN(4)))
}

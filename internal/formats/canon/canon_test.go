package canon

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"utter/schemas"
)

// graphOf has n equal nodes, and the edges as pairs of their numbers.
func graphOf(n int, pairs ...[2]int) *schemas.SemGraph {
	g := &schemas.SemGraph{}
	for i := range n {
		g.Nodes = append(g.Nodes, schemas.Node{ID: strconv.Itoa(i), Lemma: "dog"})
	}
	for _, pair := range pairs {
		g.Edges = append(g.Edges, schemas.Edge{From: strconv.Itoa(pair[0]), To: strconv.Itoa(pair[1]), Role: "AM"})
	}
	return g
}

func shaped(n int, edge func(i int) [2]int) *schemas.SemGraph {
	var pairs [][2]int
	for i := 1; i < n; i++ {
		pairs = append(pairs, edge(i))
	}
	return graphOf(n, pairs...)
}

func chain(n int) *schemas.SemGraph { return shaped(n, func(i int) [2]int { return [2]int{i - 1, i} }) }
func star(n int) *schemas.SemGraph  { return shaped(n, func(i int) [2]int { return [2]int{0, i} }) }

// rings hangs cycles from one hub. Refinement alone cannot tell their nodes apart.
func rings(sizes ...int) *schemas.SemGraph {
	var pairs [][2]int
	first := 1
	for _, size := range sizes {
		for i := range size {
			pairs = append(pairs, [2]int{0, first + i}, [2]int{first + i, first + (i+1)%size})
		}
		first += size
	}
	return graphOf(first, pairs...)
}

func randomGraph(random *rand.Rand) *schemas.SemGraph {
	n := 2 + random.IntN(12)
	g := shaped(n, func(i int) [2]int { return [2]int{random.IntN(i), i} })
	for range random.IntN(2) * random.IntN(n) {
		from := random.IntN(n)
		g.Edges = append(g.Edges, schemas.Edge{From: strconv.Itoa(from), To: strconv.Itoa((from + 1 + random.IntN(n-1)) % n), Role: "AM"})
	}
	for range random.IntN(4) {
		node, edge := &g.Nodes[random.IntN(n)], &g.Edges[random.IntN(len(g.Edges))]
		*[]*string{&node.Lemma, &node.POS, &edge.Role, &edge.Marker}[random.IntN(4)] = "x"
	}
	if random.IntN(2) == 0 {
		g.Top, g.Nodes[random.IntN(n)].Feats = strconv.Itoa(random.IntN(n)), map[string]string{"Number": "Plur"}
	}
	return g
}

func shuffled[T any](random *rand.Rand, list []T) []T {
	list = slices.Clone(list)
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

func TestGraphIgnoresInputOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	graphs := []*schemas.SemGraph{chain(1000), star(300), rings(999), rings(3, 3, 6), rings(2, 3, 4, 4, 5)}
	for range 2000 {
		graphs = append(graphs, randomGraph(random))
	}
	for _, g := range graphs {
		var first string
		for try := range 5 {
			src, top := Graph(&schemas.SemGraph{Top: g.Top, Nodes: shuffled(random, g.Nodes), Edges: shuffled(random, g.Edges)})
			for _, link := range src.Links {
				edge := schemas.Edge{From: src.Concepts[link.From].ID, To: src.Concepts[link.To].ID, Role: link.Role, Marker: link.Marker}
				if !slices.Contains(g.Edges, edge) {
					t.Fatalf("%+v is no edge of %+v", link, g)
				}
			}
			if (top == schemas.None) != (g.Top == "") || top != schemas.None && src.Concepts[top].ID != g.Top {
				t.Fatalf("the top of %+v became %d", g, top)
			}
			for i := range src.Concepts {
				src.Concepts[i].ID = ""
			}
			if got := fmt.Sprint(src, top); try == 0 {
				first = got
			} else if got != first {
				t.Fatalf("two orders:\n%s\n%s", first, got)
			}
		}
	}
}

func TestTreeIgnoresInputOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		n := 1 + random.IntN(14)
		words := make([]schemas.Word, n)
		for i := range words {
			words[i] = schemas.Word{Head: schemas.None, MovedFrom: schemas.None, Lemma: "ab"[random.IntN(2):][:1]}
			if i > 0 {
				words[i].Head = random.IntN(i)
			}
		}
		place, moved := random.Perm(n), make([]schemas.Word, n)
		for i, word := range words {
			if word.Node = i; i > 0 {
				word.Head = place[word.Head]
			}
			moved[place[i]] = word
		}
		got := Tree(moved)
		for i, word := range got {
			if word.Head >= i || i > 0 && got[word.Head].Node != words[word.Node].Head {
				t.Fatalf("word %d has the wrong head in %+v", i, got)
			}
		}
		for i := range got {
			got[i].Node = 0
		}
		if want := Tree(words); !reflect.DeepEqual(got, want) {
			t.Fatalf("two orders:\n%+v\n%+v", got, want)
		}
	}
}

func BenchmarkGraph(b *testing.B) {
	sentence := chain(5)
	for i := range sentence.Nodes {
		sentence.Nodes[i].Lemma += sentence.Nodes[i].ID
	}
	for name, g := range map[string]*schemas.SemGraph{
		"sentence": sentence, "chain100": chain(100), "chain1000": chain(1000),
		"star100": star(100), "star1000": star(1000), "ring500": rings(500),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Graph(g)
			}
		})
	}
}

package processors

import (
	"errors"
	"slices"

	"utter/internal/formats/graphs"
	"utter/internal/languages/names/role"
	"utter/schemas"
)

// BenchmarkDenseGraphs shows the time that a graph within these limits can take.
const (
	// maxGrammarSteps leaves room for the most edges that two nodes can have between them.
	maxGrammarSteps = 2 * graphs.MaxEdges * graphs.MaxEdges
	maxTopSteps     = 200_000_000
	// maxMentions bounds the edges once each member of a coordination has the arguments of the whole.
	maxMentions = 2 * graphs.MaxEdges
	// fewEdges are quick in any shape.
	fewEdges = 12
)

var (
	errTangled = errors.New("the graph is too tangled for one sentence: " +
		"too many arguments or members of coordinations meet at the same nodes; split it")
	errNeedsTop = errors.New("the graph is too tangled for its top to be searched; name the top")
)

// tangle estimates the steps that the stages take over a graph.
type tangle struct {
	links   []schemas.Link
	members [][]int
	// weight is the edges that a stage passes to look at a node: its own, and those of all members below it.
	weight []int64
}

func checkTangle(nodes int, links []schemas.Link, topGiven bool) error {
	if len(links) <= fewEdges {
		return nil
	}
	t := tangle{links: links, members: make([][]int, nodes), weight: make([]int64, nodes)}
	for _, link := range links {
		if isMember(link) {
			t.members[link.From] = append(t.members[link.From], link.To)
		}
	}
	switch mentions := t.weigh(); {
	case mentions > maxMentions || t.grammarSteps() > maxGrammarSteps:
		return errTangled
	case !topGiven && t.topSteps() > maxTopSteps:
		return errNeedsTop
	}
	return nil
}

func isMember(link schemas.Link) bool   { return role.Role(link.Role).MemberNumber() > 0 }
func isArgument(link schemas.Link) bool { return role.Role(link.Role).IsArgument() }

func (t *tangle) weigh() (mentions int64) {
	nodes := len(t.weight)
	degree, inside := make([]int64, nodes), make([]int64, nodes)
	for node := range nodes {
		t.eachMember(node, func(int) { inside[node]++ })
	}
	for _, link := range t.links {
		copies := int64(1)
		if isArgument(link) {
			copies = max(inside[link.From], 1)
		}
		degree[link.From]++
		degree[link.To] += copies
		mentions += copies
	}
	for node := range nodes {
		sum, most := degree[node], degree[node]
		if t.eachMember(node, func(member int) { sum, most = sum+degree[member], max(most, degree[member]) }) {
			// A stage goes round a cycle of members for as many steps as there are nodes.
			sum += int64(nodes) * most
		}
		t.weight[node] = sum
	}
	return mentions
}

// eachMember visits the end of every member edge below a node, and reports whether they form a cycle.
func (t *tangle) eachMember(node int, visit func(member int)) (cyclic bool) {
	if t.members[node] == nil {
		return false
	}
	entered, left := make([]bool, len(t.members)), make([]bool, len(t.members))
	var enter func(node int)
	enter = func(node int) {
		entered[node] = true
		for _, member := range t.members[node] {
			if visit(member); !entered[member] {
				enter(member)
			}
			cyclic = cyclic || !left[member]
		}
		left[node] = true
	}
	enter(node)
	return cyclic
}

// grammarSteps looks at both ends of each edge; for an argument or a member, at one end for each edge of the other.
func (t *tangle) grammarSteps() (steps int64) {
	for _, link := range t.links {
		if from, to := t.weight[link.From], t.weight[link.To]; isArgument(link) || isMember(link) {
			steps += from * to
		} else {
			steps += from + to
		}
		if steps > maxGrammarSteps { // The whole sum could overflow.
			break
		}
	}
	return steps
}

// topSteps is for the search, which at each node that it adds weighs its top against all the top's neighbours.
func (t *tangle) topSteps() int64 {
	asTop, round := make([]int64, len(t.weight)), make([]int64, len(t.weight))
	for _, link := range t.links {
		if role.Role(link.Role) != role.A1 {
			asTop[link.To] += t.weight[link.From] + t.weight[link.To]
		}
	}
	for _, link := range t.links {
		round[link.From] += asTop[link.From] + asTop[link.To]
		round[link.To] += asTop[link.From] + asTop[link.To]
	}
	return int64(len(t.weight)) * slices.Max(round)
}

package canon

import "slices"

type edge struct {
	from, to int
	label    uint64
}

// arc is an edge as one of its ends sees it; weight stands for label and direction.
type arc struct {
	to     int
	weight uint64
}

// trialBudget bounds the work of choosing among tied nodes, in nodes and edges passed.
const trialBudget = 1 << 20

// ranks gives each of n nodes its place. Nodes that compare equal are told apart
// by colour refinement, and what is still tied after that by singling one out.
//
// In a tree, nodes that stay tied are interchangeable, so any will do. With
// cycles they need not be, so each is tried and the least trace wins. Only highly
// regular graphs of identical words can defeat that.
func ranks(n int, edges []edge, compare func(a, b int) int) []int {
	p, distinct := newPartition(n, compare)
	if distinct == n {
		return p.place
	}
	p.connect(edges)
	p.refine()
	budget := trialBudget
	for start := range n {
		for p.size[start] > 1 {
			tied := p.order[start : start+p.size[start]]
			chosen := tied[0]
			if cost := len(tied) * (n + len(edges)); len(edges) >= n && cost <= budget {
				budget -= cost
				chosen = p.leastTrace(tied)
			}
			p.singleOut(chosen)
		}
	}
	return p.place
}

func (p *partition) leastTrace(tied []int) int {
	trial := *p
	trial.setState(slices.Clone(p.state))
	best, least := -1, uint64(0)
	for _, node := range tied {
		copy(trial.state, p.state)
		trial.trace = 0
		trial.singleOut(node)
		if best < 0 || trial.trace < least {
			best, least = node, trial.trace
		}
	}
	return best
}

func hashText(h uint64, text string) uint64 {
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 0x100000001b3
	}
	return mix(h + uint64(len(text)))
}

// mix is the finalizer of SplitMix64.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

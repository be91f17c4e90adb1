package canon

import (
	"cmp"
	"slices"
)

// partition is an ordered partition of the nodes into cells of those not yet told
// apart. A cell is named by where it starts in order. Every choice that moves a
// cell depends on colours and cell names alone, never on a node's index.
type partition struct {
	// state backs order (the nodes), place (its inverse), cell (by node) and size (by cell).
	state                    []int
	order, place, cell, size []int
	// trace sums up the splits made so far.
	trace uint64

	arcs      [][]arc
	queue     []int
	queued    []bool
	touched   []int
	signature []uint64
}

func newPartition(n int, compare func(a, b int) int) (p *partition, cells int) {
	p = &partition{}
	p.setState(make([]int, 4*n))
	for i := range p.order {
		p.order[i] = i
	}
	slices.SortFunc(p.order, compare)
	start := 0
	for i, node := range p.order {
		if i == 0 || compare(p.order[i-1], node) != 0 {
			start = i
			cells++
		}
		p.place[node], p.cell[node] = i, start
		p.size[start]++
	}
	return p, cells
}

func (p *partition) setState(state []int) {
	n := len(state) / 4
	p.state, p.order, p.place, p.cell, p.size = state, state[:n], state[n:2*n], state[2*n:3*n], state[3*n:]
}

// connect adds the edges and queues every cell.
func (p *partition) connect(edges []edge) {
	n := len(p.order)
	degree := make([]int, n)
	for _, e := range edges {
		degree[e.from]++
		degree[e.to]++
	}
	p.arcs, p.queued, p.signature = make([][]arc, n), make([]bool, n), make([]uint64, n)
	room := make([]arc, 2*len(edges))
	for node, d := range degree {
		p.arcs[node], room = room[:0:d], room[d:]
	}
	for _, e := range edges {
		// Small odd weights cannot sum to zero, which marks an untouched node.
		p.arcs[e.from] = append(p.arcs[e.from], arc{e.to, mix(e.label)>>16 | 1})
		p.arcs[e.to] = append(p.arcs[e.to], arc{e.from, mix(^e.label)>>16 | 1})
	}
	for start := 0; start < n; start += p.size[start] {
		p.enqueue(start)
	}
}

func (p *partition) enqueue(cell int) {
	if !p.queued[cell] {
		p.queued[cell] = true
		p.queue = append(p.queue, cell)
	}
}

// refine splits cells until the nodes of each have like edges into every cell.
func (p *partition) refine() {
	for len(p.queue) > 0 {
		splitter := p.queue[len(p.queue)-1]
		p.queue, p.queued[splitter] = p.queue[:len(p.queue)-1], false
		touched := p.touched[:0]
		for _, node := range p.order[splitter : splitter+p.size[splitter]] {
			for _, a := range p.arcs[node] {
				if p.signature[a.to] == 0 {
					touched = append(touched, a.to)
				}
				p.signature[a.to] += a.weight
			}
		}
		slices.SortFunc(touched, func(a, b int) int {
			return cmp.Or(p.cell[a]-p.cell[b], cmp.Compare(p.signature[a], p.signature[b]))
		})
		for rest := touched; len(rest) > 0; {
			same := 1
			for same < len(rest) && p.cell[rest[same]] == p.cell[rest[0]] {
				same++
			}
			p.split(rest[:same])
			rest = rest[same:]
		}
		for _, node := range touched {
			p.signature[node] = 0
		}
		p.touched = touched
	}
}

// split moves some nodes of one cell to its end, as a new cell for each signature.
func (p *partition) split(nodes []int) {
	first := p.cell[nodes[0]]
	end := first + p.size[first]
	p.size[first] -= len(nodes)
	start := first
	for i, node := range nodes {
		to := end - len(nodes) + i
		if i == 0 || p.signature[node] != p.signature[nodes[i-1]] {
			start = to
			p.trace = mix(p.trace ^ p.signature[node] ^ uint64(to)<<48)
		}
		other := p.order[to]
		p.order[p.place[node]], p.place[other] = other, p.place[node]
		p.order[to], p.place[node], p.cell[node] = node, to, start
		p.size[start]++
	}
	// Hopcroft's rule, which keeps a long chain near-linear: what the largest part
	// would split, the whole and the other parts split as well.
	largest := first
	for part := first; part < end && !p.queued[first]; part += p.size[part] {
		if p.size[part] > p.size[largest] {
			largest = part
		}
	}
	for part := first; part < end; part += p.size[part] {
		if part != largest {
			p.enqueue(part)
		}
	}
}

func (p *partition) singleOut(node int) {
	p.split([]int{node})
	p.refine()
}

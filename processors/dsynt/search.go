package dsynt

import (
	"slices"

	"utter/internal/languages/names/role"
	"utter/internal/learners/learn"
	"utter/schemas"
)

const (
	beamWidth = 8
	// largestSearched is the size past which a graph is searched greedily.
	largestSearched = 100
)

// state is a partial tree. A step adds one arc: out of any of its nodes, or above its top.
type state struct {
	// via holds the arc that reaches each node, or outside, or atTop.
	via   []int32
	top   int
	score float32
	// key is the same for the same arcs in any order.
	key uint64

	previous *state
	step     int
}

const (
	outside = -1
	atTop   = -2
)

type search struct {
	*graph
	model *Model
	// weights is nil when the graph leaves no choice but grammar's.
	weights   learn.Scorer
	arcs      []arc
	described [][nodeAtoms]uint64
	scores    map[scored]float32
	buffer    []uint64
	width     int
}

type scored struct {
	arc  int
	path role.Role
}

func (m *Model) newSearch(g *graph, weights learn.Scorer) *search {
	s := &search{graph: g, model: m, arcs: g.candidates(), width: 1}
	if weights == nil || g.top != schemas.None && len(g.Links) < len(g.Concepts) {
		return s
	}
	s.weights, s.described, s.scores = weights, g.describe(), map[scored]float32{}
	if len(g.Concepts) <= largestSearched {
		s.width = beamWidth
	}
	return s
}

func topArc(node int) arc { return arc{head: schemas.None, dependent: node} }

// score is that of arcs[i], or of the top -1-i.
func (s *search) score(i int, path role.Role) float32 {
	a := topArc(-1 - i)
	if i >= 0 {
		a = s.arcs[i]
	} else if s.top == schemas.None {
		a.penalty = s.topPenalty(a.dependent)
	}
	if s.weights == nil {
		return -a.penalty
	}
	score, ok := s.scores[scored{i, path}]
	if !ok {
		s.buffer = s.features(s.buffer[:0], a, path)
		score = s.weights.Sum(s.buffer) - a.penalty
		s.scores[scored{i, path}] = score
	}
	return score
}

func (s *search) path(from *state, head int) role.Role {
	if from.via[head] < 0 {
		return role.Root
	}
	return s.arcs[from.via[head]].label
}

// run returns the best tree. If stop is not nil it sees each beam, and may end
// the search early; then the result is that beam's best.
func (s *search) run(stop func(beam []*state) bool) *state {
	var next []state
	for node := range s.Concepts {
		if s.top == schemas.None || node == s.top {
			next = s.offer(next, state{top: node, score: s.score(-1-node, ""), key: learn.Mix(1, uint64(node))})
		}
	}
	for size := 1; ; size++ {
		beam := s.grow(next)
		if stop != nil && stop(beam) || size == len(s.Concepts) {
			return beam[0]
		}
		next = next[:0]
		for _, from := range beam {
			for i := range s.arcs {
				if step, ok := s.extend(from, i); ok {
					next = s.offer(next, step)
				}
			}
		}
	}
}

func (s *search) extend(from *state, i int) (state, bool) {
	a := &s.arcs[i]
	below := from.via[a.head] != outside && from.via[a.dependent] == outside
	above := s.top == schemas.None && a.dependent == from.top && from.via[a.head] == outside
	if !below && !above {
		return state{}, false
	}
	step := state{top: from.top, score: from.score + s.score(i, s.path(from, a.head)), key: learn.Mix(2, uint64(i)), previous: from,
		step: i}
	if from.previous != nil {
		step.key ^= from.key
	}
	if above {
		step.top = a.head
		step.score += s.score(-1-a.head, "") - s.score(-1-from.top, "")
	}
	return step, true
}

// offer keeps the best distinct states, best first.
func (s *search) offer(best []state, offered state) []state {
	if len(best) == s.width && offered.score <= best[len(best)-1].score {
		return best
	}
	if twin := slices.IndexFunc(best, func(other state) bool { return other.key == offered.key }); twin >= 0 {
		if best[twin].score >= offered.score {
			return best
		}
		best = slices.Delete(best, twin, twin+1)
	}
	at := len(best)
	for at > 0 && best[at-1].score < offered.score {
		at--
	}
	best = slices.Insert(best, at, offered)
	return best[:min(len(best), s.width)]
}

// grow gives the states that made the beam their trees.
func (s *search) grow(steps []state) []*state {
	beam := make([]*state, len(steps))
	for i, step := range steps {
		switch {
		case step.previous == nil:
			step.via = slices.Repeat([]int32{outside}, len(s.Concepts))
		case s.width == 1:
			step.via = step.previous.via
		default:
			step.via = slices.Clone(step.previous.via)
		}
		if step.previous != nil {
			step.via[s.arcs[step.step].dependent] = int32(step.step)
		}
		step.via[step.top] = atTop
		beam[i] = &step
	}
	return beam
}

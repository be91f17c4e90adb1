package dsynt

import (
	"math"
	"slices"

	"utter/internal/languages/names/role"
	"utter/internal/learners/learn"
	"utter/schemas"
)

const (
	// Once the top is given, half the beam says the dev graphs as well.
	beamWidth, widthUnderATop = 8, 4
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
	// paths lists the distinct labels, with the root's first, and pathOf has the place of each arc's.
	paths  []role.Role
	pathOf []int
	// scores has a row for each top and each arc, with a cell for each path.
	scores []float32
	buffer []uint64
	width  int
}

var unscored = float32(math.Inf(1))

func (m *Model) newSearch(g *graph, weights learn.Scorer) *search {
	s := &search{graph: g, model: m, arcs: g.candidates(), width: 1}
	if weights == nil || g.top != schemas.None && len(g.Links) < len(g.Concepts) {
		return s
	}
	s.weights, s.described, s.paths, s.pathOf = weights, g.describe(), []role.Role{role.Root}, make([]int, len(s.arcs))
	for i := range s.arcs {
		label := plainRole(s.arcs[i].label)
		if s.pathOf[i] = slices.Index(s.paths, label); s.pathOf[i] < 0 {
			s.pathOf[i], s.paths = len(s.paths), append(s.paths, label)
		}
	}
	s.scores = slices.Repeat([]float32{unscored}, (len(g.Concepts)+len(s.arcs))*len(s.paths))
	if len(g.Concepts) <= largestSearched {
		s.width = beamWidth
	}
	return s
}

// narrowed is the search outside training.
func (s *search) narrowed() *search {
	if s.top != schemas.None {
		s.width = min(s.width, widthUnderATop)
	}
	return s
}

func topArc(node int) arc { return arc{head: schemas.None, dependent: node} }

// score is that of arcs[i], or of the top -1-i. path is a place in paths.
func (s *search) score(i, path int) float32 {
	if s.weights == nil {
		return -s.arc(i).penalty
	}
	score := &s.scores[(len(s.Concepts)+i)*len(s.paths)+path]
	if *score == unscored {
		a := s.arc(i)
		s.buffer = s.features(s.buffer[:0], a, s.paths[path])
		*score = s.weights.Sum(s.buffer) - a.penalty
	}
	return *score
}

func (s *search) arc(i int) arc {
	if i >= 0 {
		return s.arcs[i]
	}
	a := topArc(-1 - i)
	if s.top == schemas.None {
		a.penalty = s.topPenalty(a.dependent)
	}
	return a
}

// path is the label that a head hangs by.
func (s *search) path(from *state, head int) int {
	if from.via[head] < 0 || s.weights == nil {
		return 0
	}
	return s.pathOf[from.via[head]]
}

// run returns the best tree. If stop is not nil it sees each beam, and may end
// the search early; then the result is that beam's best.
func (s *search) run(stop func(beam []*state) bool) *state {
	next := make([]state, 0, s.width+1)
	for node := range s.Concepts {
		if s.top == schemas.None || node == s.top {
			next = s.offer(next, state{top: node, score: s.score(-1-node, 0), key: learn.Mix(1, uint64(node))})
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
				if s.extends(from, &s.arcs[i]) {
					next = s.offer(next, s.extend(from, i))
				}
			}
		}
	}
}

func (s *search) extends(from *state, a *arc) bool {
	if from.via[a.head] == outside {
		return s.top == schemas.None && a.dependent == from.top
	}
	return from.via[a.dependent] == outside
}

func (s *search) extend(from *state, i int) state {
	a := &s.arcs[i]
	step := state{top: from.top, score: from.score + s.score(i, s.path(from, a.head)), key: learn.Mix(2, uint64(i)), previous: from,
		step: i}
	if from.previous != nil {
		step.key ^= from.key
	}
	if from.via[a.head] == outside {
		step.top = a.head
		step.score += s.score(-1-a.head, 0) - s.score(-1-from.top, 0)
	}
	return step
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
	beam, states, n := make([]*state, len(steps)), slices.Clone(steps), len(s.Concepts)
	var vias []int32
	if s.width > 1 {
		vias = make([]int32, n*len(steps))
	}
	for i := range states {
		step := &states[i]
		switch {
		case step.previous == nil:
			step.via = slices.Repeat([]int32{outside}, len(s.Concepts))
		case s.width == 1:
			step.via = step.previous.via
		default:
			step.via = vias[i*n:][:n]
			copy(step.via, step.previous.via)
		}
		if step.previous != nil {
			step.via[s.arcs[step.step].dependent] = int32(step.step)
		}
		step.via[step.top] = atTop
		beam[i] = step
	}
	return beam
}

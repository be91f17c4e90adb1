package order

import (
	"math"
	"math/bits"
	"slices"

	"utter/internal/learners/learn"
	"utter/internal/learners/pointer"
)

const (
	// kept is how many orders of a phrase are passed on.
	kept = 4
	// hopeless is how far behind the best an order is no longer worth keeping.
	hopeless = 3
	// networkReach is about the most that the network makes up for.
	networkReach = 1.3
	// safeWidth is that of a second try, when a narrow search has met only dead ends.
	safeWidth = 8
)

// unusualCost is what an item loses in an unusual slot. Training leaves it out.
const unusualCost = 3

// captureCost is what a circumstance loses straight after a clause, to which it would seem to belong.
const captureCost = 3.25

// solver orders domains, one at a time, from left to right.
type solver struct {
	describer
	model   *Model
	weights learn.Scorer
	width   int
	// reach is how far behind the best an order is still kept.
	reach      float32
	useNetwork bool
	// cautious is set outside training, and charges those costs.
	cautious bool
	// goldNext, in training, maps each item (and the edge, at 0) to the one after it.
	// Wrong neighbours then get a bonus, so that gold must win by a margin.
	goldNext []int

	buffer []uint64
	cache  []float32
	states []partial
	set    pointer.Set
}

type partial struct {
	trail
	cursor
	score    float32
	previous int
}

// solve returns the best orders, best first.
func (s *solver) solve(d *domain) []arrangement {
	s.reset(d, s.model)
	if len(d.items) > widest {
		return []arrangement{{order: sortWide(d, func(i int) bool {
			return s.weights.Sum(s.pair(s.buffer[:0], leftOfHead, i, edge, 0)) > 0
		})}}
	}
	var c constraints
	for t := allSlots; ; t++ {
		if !d.hasPins && t != allSlots {
			t = onlyLin
		}
		c.reset(d, t)
		best := s.search(&c)
		if width := s.width; best == nil && width < safeWidth {
			s.width = safeWidth
			best, s.width = s.search(&c), width
		}
		if best != nil || t == onlyLin {
			return best
		}
	}
}

// onlyOrder is the order that the constraints leave, if they leave just one.
func onlyOrder(c *constraints, n int) []int {
	var space [widest]int
	var at cursor
	for place := range n {
		next := c.candidates(at, n)
		if next == 0 || next.several() {
			return nil
		}
		space[place] = bits.TrailingZeros64(uint64(next))
		at, _ = c.admit(at, space[place])
	}
	return slices.Clone(space[:n])
}

var unscored = float32(math.Inf(1))

func (s *solver) search(c *constraints) []arrangement {
	n := len(s.items)
	size := sequence * 2 * (n + 1) * (n + 1)
	s.cache = slices.Grow(s.cache[:0], size)[:size]
	for i := range s.cache {
		s.cache[i] = unscored
	}
	s.states = append(s.states[:0], partial{trail: emptyTrail})
	start := 0
	for place := range n {
		end := len(s.states)
		for from := start; from < end; from++ {
			for b := range n {
				if at, ok := c.admit(s.states[from].cursor, b); ok {
					s.offer(end, s.extend(from, b, at, place == n-1))
				}
			}
		}
		start = end
	}
	var best []arrangement
	for at := start; at < len(s.states) && s.states[at].score > s.states[start].score-s.reach; at++ {
		order := make([]int, n)
		for place, state := n-1, at; place >= 0; place, state = place-1, s.states[state].previous {
			order[place] = s.states[state].a
		}
		best = append(best, arrangement{order, s.states[at].score})
	}
	if s.useNetwork && len(best) > 1 {
		s.rescore(best)
	}
	return best[:min(len(best), kept)]
}

// offer keeps the states from start on sorted, and no more than the beam's width.
func (s *solver) offer(start int, p partial) {
	at := len(s.states)
	for at > start && s.states[at-1].score < p.score {
		at--
	}
	if at-start < s.width {
		s.states = slices.Insert(s.states, at, p)
		s.states = s.states[:min(len(s.states), start+s.width)]
	}
}

func (s *solver) score(group, a, b, right int) float32 {
	n := len(s.items) + 1
	cached := &s.cache[((group*2+right)*n+a+1)*n+b+1]
	if *cached == unscored {
		s.buffer = s.pair(s.buffer[:0], group, a, b, right)
		*cached = s.weights.Sum(s.buffer)
	}
	return *cached
}

// regret is what a before b loses against the better of their two orders. Charging
// it as soon as a is placed lets the beam compare states that hold different items.
func (s *solver) regret(a, b int) float32 {
	switch {
	case a == headItem:
		return min(0, -s.score(leftOfHead, b, edge, 0))
	case b == headItem:
		return min(0, s.score(leftOfHead, a, edge, 0))
	}
	return min(0, s.score(precedes, a, b, 0)-s.score(precedes, b, a, 0))
}

func (s *solver) extend(from, b int, at cursor, last bool) partial {
	p := s.states[from]
	right := int(p.placed >> headItem & 1)
	score := p.score + s.join(p.trail, b, right)
	if s.items[b].unusual>>at.slot&1 == 1 && s.cautious {
		score -= unusualCost
	}
	if s.cautious && right == 1 && s.items[p.a].captures && s.items[b].capturable {
		score -= captureCost
	}
	if s.items[b].rank > 0 || s.items[b].late {
		score -= writtenCost * s.against(b, p.placed)
	}
	for other := range s.items {
		if other == b {
			continue
		}
		if !p.placed.has(other) {
			score += s.regret(b, other)
		}
		switch {
		case b == headItem || other == headItem:
		case right == 0 && p.placed.has(other):
			score += s.score(sameSide, other, b, 0)
		case right == 1 && !p.placed.has(other):
			score += s.score(sameSide, b, other, 1)
		}
	}
	next := partial{trail: s.follow(p.trail, b), cursor: at, score: score, previous: from}
	if last {
		next.score += s.join(next.trail, edge, 1)
	}
	return next
}

func (s *solver) join(t trail, b, right int) float32 {
	score := s.score(adjacent, t.a, b, right)
	s.buffer = s.step(s.buffer[:0], t, b)
	if s.goldNext != nil && s.goldNext[t.a+1] != b {
		score += lossPerJoin
	}
	return score + s.weights.Sum(s.buffer)
}

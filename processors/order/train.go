package order

import (
	"math/rand/v2"
	"slices"

	"utter/internal/grammar"
	"utter/internal/inflect"
	"utter/internal/learn"
	"utter/internal/pointer"
	"utter/internal/tree"
)

// Lesson is a tagged tree with each node's position in the treebank's sentence.
type Lesson struct {
	Tree      *tree.Tree
	Positions []int
}

const (
	epochs      = 7
	trainBeam   = 8
	largestStep = 0.02
	dropout     = 0.25
	lossPerJoin = 1.0 / 3
	weightSize  = 1_800_000
)

type example struct {
	*domain
	gold []int
}

// arranged puts every phrase of a lesson in the treebank's order, and shows each to visit.
func (lesson Lesson) arranged(language grammar.Language, scripts *inflect.Model, visit func(example)) *layout {
	l := newLayout(language, scripts, lesson.Tree)
	l.arrange(func(d *domain) []arrangement {
		order := make([]int, len(d.items))
		for i := range order {
			order[i] = i
		}
		slices.SortStableFunc(order, func(a, b int) int {
			return lesson.Positions[d.items[a].nodes[0].Index] - lesson.Positions[d.items[b].nodes[0].Index]
		})
		visit(example{d, order})
		return []arrangement{{order: order}}
	}, false)
	return l
}

// Gold lists the nodes as a perfect linearizer would: in the treebank's order, as
// far as no phrase is broken up. Gaps come last.
func (lesson Lesson) Gold(language grammar.Language, scripts *inflect.Model) []*tree.Node {
	return lesson.arranged(language, scripts, func(example) {}).sentence(nil)
}

// Train learns to order with MIRA. It calls tick once a phrase an epoch.
func Train(language grammar.Language, scripts *inflect.Model, lessons []Lesson, seed uint64, tick func(total int)) (*Model, error) {
	m := &Model{Templates: templates}
	if err := m.compile(); err != nil {
		return nil, err
	}
	var err error
	if language.Pack == nil {
		if m.Lifter, err = trainLifter(language, lessons, seed); err != nil {
			return nil, err
		}
	}
	var examples []example
	for _, lesson := range lessons {
		lesson.arranged(language, scripts, func(e example) {
			if e.constraints() != nil {
				examples = append(examples, e)
			}
		})
	}
	total := (epochs + pointer.Epochs) * len(examples)
	learner := learn.NewLearner(largestStep, dropout)
	s := &solver{model: m, weights: learner, width: trainBeam}
	random := rand.New(rand.NewPCG(seed, 2))
	for range epochs {
		for _, at := range random.Perm(len(examples)) {
			learner.Next()
			s.learn(learner, examples[at])
			tick(total)
		}
	}
	m.Weights = learner.Finish(weightSize)

	// The two learn apart, since their errors then differ more.
	sets := make([]pointer.Example, len(examples))
	for i, e := range examples {
		s.reset(e.domain, m)
		sets[i] = s.networkExample(e.gold)
	}
	m.NetworkWeight = networkWeight
	m.Network, err = pointer.Train(sets, seed, func() { tick(total) })
	return m, err
}

// constraints are the tightest that allow the gold order, or nil if there is nothing to learn.
func (e example) constraints() *constraints {
	if len(e.items) > widest {
		return nil
	}
	c := &constraints{}
	if c.reset(e.domain, true); !c.allow(e.gold) {
		c.reset(e.domain, false)
	}
	if !c.allow(e.gold) || onlyOrder(c, len(e.items)) != nil {
		return nil
	}
	return c
}

func (s *solver) learn(learner *learn.Learner, e example) {
	s.reset(e.domain, s.model)
	s.goldNext = successors(e.gold)
	best := s.search(e.constraints())
	if best == nil || slices.Equal(best[0].order, e.gold) {
		return
	}
	var loss float32
	for i, next := range successors(best[0].order) {
		if next != s.goldNext[i] {
			loss += lossPerJoin
		}
	}
	learner.Update(s.all(nil, e.gold), s.all(nil, best[0].order), loss)
}

func successors(order []int) []int {
	next, previous := make([]int, len(order)+1), edge
	for _, i := range order {
		next[previous+1], previous = i, i
	}
	next[previous+1] = edge
	return next
}

package order

import (
	"math/rand/v2"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/internal/learners/learn"
	"utter/internal/learners/pointer"
)

// Lesson is a tagged tree with each node's position in the treebank's sentence.
type Lesson struct {
	Tree      *tree.Tree
	Positions []int
}

const (
	epochs        = 10
	networkEpochs = 26
	trainBeam     = 8
	largestStep   = 0.012
	dropout       = 0.4
	lossPerJoin   = 1.0 / 3
	// The weights take no more bytes than this, and fewer for few examples.
	smallWeights, largestWeights, weightsPerExample = 100_000, 1_600_000, 40
)

type example struct {
	*domain
	gold []int
}

// arranged puts every phrase of a lesson in the treebank's order, and shows each to visit.
func (lesson Lesson) arranged(language grammar.Language, scripts *inflect.Model, visit func(example)) *layout {
	l := newLayout(language, scripts, lesson.Tree, &memory{})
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

// Settings are the choices that training leaves open.
type Settings struct {
	Seed uint64
	// GenerativeWeight, if it is not 0, adds Amalgam's model with that weight.
	GenerativeWeight float32
}

// Train learns to order. It calls tick once a phrase an epoch.
func Train(language grammar.Language, scripts *inflect.Model, lessons []Lesson, settings Settings, tick func(total int)) (*Model, error) {
	m := &Model{Templates: templates, NetworkWeight: networkWeight}
	err := m.compile()
	if err == nil && !language.HasPack() {
		m.Lifter, err = trainLifter(language, lessons, settings.Seed)
	}
	if err != nil {
		return nil, err
	}
	examples := collect(language, scripts, lessons)
	random, total := rand.New(rand.NewPCG(settings.Seed, 2)), (epochs+networkEpochs)*len(examples)

	learner := learn.NewLearner(largestStep, dropout)
	s := &solver{model: m, weights: learner, width: trainBeam, reach: hopeless}
	for range epochs {
		for _, at := range random.Perm(len(examples)) {
			learner.Next()
			s.learn(learner, examples[at])
			tick(total)
		}
	}
	m.Weights = learner.Finish(min(smallWeights+weightsPerExample*len(examples), largestWeights))
	if settings.GenerativeWeight != 0 {
		m.Generative = trainGenerative(m, examples, settings.GenerativeWeight)
	}

	// The network learns apart from the weights, since their errors then differ more.
	sets := make([]pointer.Example, len(examples))
	for i, e := range examples {
		s.reset(e.domain, m)
		sets[i] = s.networkExample(e.gold)
	}
	m.Network, err = pointer.Train(sets, networkEpochs, settings.Seed, func() { tick(total) })
	return m, err
}

func collect(language grammar.Language, scripts *inflect.Model, lessons []Lesson) (examples []example) {
	for _, lesson := range lessons {
		lesson.arranged(language, scripts, func(e example) {
			if e.constraints() != nil {
				examples = append(examples, e)
			}
		})
	}
	return examples
}

// constraints are the tightest that allow the gold order, or nil if there is nothing to learn.
func (e example) constraints() *constraints {
	if len(e.items) > widest {
		return nil
	}
	c := &constraints{}
	if c.reset(e.domain, allSlots); !c.allow(e.gold) {
		c.reset(e.domain, onlyLin)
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

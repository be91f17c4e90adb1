package order

import (
	"cmp"
	"math/bits"
	"slices"

	"utter/internal/learners/pointer"
)

// networkWeight is the worth of the network's log probability beside the linear score.
const networkWeight = 0.25

func (d *describer) networkFeatures(features []uint64, group, item int) []uint64 {
	d.load(atomA, item)
	return d.groups[group].Append(features, d.values[:])
}

// eachStep shows an order as the network reads it: from right to left, against
// the beam. visit must not keep the step.
func (d *describer) eachStep(order []int, visit func(step *pointer.Step, next int)) {
	step := &d.pointing
	step.Previous, step.Remaining = edge, 1<<len(order)-1
	step.Joins = slices.Grow(step.Joins[:0], len(order))[:len(order)]
	for _, next := range slices.Backward(order[1:]) {
		for rest := step.Remaining; rest != 0; rest &= rest - 1 {
			item := bits.TrailingZeros64(rest)
			step.Joins[item] = d.fit(item, step.Previous)
		}
		visit(step, next)
		step.Previous, step.Remaining = next, step.Remaining&^(1<<next)
	}
}

// rescore adds the network's and the generative model's views of each finished order, and ranks them again.
func (s *solver) rescore(orders []arrangement) {
	s.buffer = s.networkFeatures(s.buffer[:0], networkContext, headItem)
	s.set.Reset(s.model.Network, s.buffer)
	for i := range s.items {
		s.buffer = s.networkFeatures(s.buffer[:0], networkItem, i)
		s.set.Add(s.buffer)
	}
	var pointed [widest]float32
	for i := range orders {
		s.eachStep(orders[i].order, func(step *pointer.Step, next int) {
			s.set.Point(step, pointed[:])
			orders[i].score += s.model.NetworkWeight * pointed[next]
		})
		if g := s.model.Generative; g != nil {
			orders[i].score += g.Weight * g.logProbability(&s.describer, orders[i].order)
		}
	}
	slices.SortStableFunc(orders, func(a, b arrangement) int { return cmp.Compare(b.score, a.score) })
}

func (d *describer) networkExample(gold []int) pointer.Example {
	e := pointer.Example{Context: d.networkFeatures(nil, networkContext, headItem)}
	for i := range gold {
		e.Items = append(e.Items, d.networkFeatures(nil, networkItem, i))
	}
	d.eachStep(gold, func(step *pointer.Step, next int) {
		kept := *step
		kept.Joins = slices.Clone(step.Joins)
		e.Steps, e.Next = append(e.Steps, kept), append(e.Next, next)
	})
	return e
}

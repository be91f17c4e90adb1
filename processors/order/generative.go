package order

import (
	"maps"
	"math"

	"utter/internal/learners/learn"
)

// Generative is Amalgam's model of constituent order: it writes a phrase from
// left to right, each constituent given the head and those before it.
type Generative struct {
	// Counts has how often each context was seen, and each constituent in each context.
	Counts map[uint32]uint32
	// Weight is the worth of its log probability beside the linear score.
	Weight float32
}

func countKey(feature uint64) uint32 { return uint32(feature >> 32) }

// eachEvent shows each constituent of an order, and then its end, with its contexts from the widest.
func (d *describer) eachEvent(order []int, visit func(contexts []uint64, kind uint64)) {
	t, right := emptyTrail, uint64(0)
	for place := 0; place <= len(order); place++ {
		b := edge
		if place < len(order) {
			b = order[place]
		}
		d.load(atomA, t.a)
		d.values[atomSide], d.values[atomZ] = right, d.atom(t.z, itemRel)
		d.contexts = d.groups[generativeContext].Append(d.contexts[:0], d.values[:])
		visit(d.contexts, d.atom(b, itemKind))
		if t = d.follow(t, b); b == headItem {
			right = 1
		}
	}
}

// logProbability mixes each context's counts with the wider context's estimate.
func (g *Generative) logProbability(d *describer, order []int) float32 {
	const unseen, prior = 0.002, 8
	var total float64
	d.eachEvent(order, func(contexts []uint64, kind uint64) {
		p := unseen
		for _, context := range contexts {
			p = (float64(g.Counts[countKey(learn.Mix(context, kind))]) + prior*p) / (float64(g.Counts[countKey(context)]) + prior)
		}
		total += math.Log(p)
	})
	return float32(total)
}

func trainGenerative(m *Model, examples []example, weight float32) *Generative {
	g := &Generative{Counts: map[uint32]uint32{}, Weight: weight}
	var d describer
	for _, e := range examples {
		d.reset(e.domain, m)
		d.eachEvent(e.gold, func(contexts []uint64, kind uint64) {
			for _, context := range contexts {
				g.Counts[countKey(context)]++
				g.Counts[countKey(learn.Mix(context, kind))]++
			}
		})
	}
	maps.DeleteFunc(g.Counts, func(_, count uint32) bool { return count < 3 })
	return g
}

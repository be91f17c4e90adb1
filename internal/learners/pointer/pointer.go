// Package pointer is a small neural network that orders a set: given the items
// placed so far, it points at the next. It sees all that remain at once, which
// no template over pairs does.
package pointer

import (
	"errors"
	"math"
	"math/bits"
	"sync"
)

// JoinLevels is how many values the join of two items may have.
const JoinLevels = 32

// The parts that an item plays in the hidden layer.
const (
	asCandidate = iota
	asPrevious
	asRemaining
	asContext
	roles
)

// Net embeds each item as the rectified sum of its features' rows.
type Net struct {
	// Features has the feature of each row of Rows, which holds signed bytes in units of Scale.
	Features []uint64
	Rows     []byte
	Scale    float32
	Project  [roles][width]vector
	Joins    [JoinLevels]vector
	Out      vector

	// The rows are unpacked on first use, since most processes serve one dialect of three.
	unpacked sync.Once
	rowOf    map[uint64]int32
	rows     []vector
}

// Prepare readies a stored network.
func (n *Net) Prepare() error {
	if n == nil || len(n.Rows) != len(n.Features)*width {
		return errors.New("a network's weights are missing or cut off")
	}
	return nil
}

func (n *Net) unpack() {
	n.rowOf, n.rows = make(map[uint64]int32, len(n.Features)), make([]vector, len(n.Features))
	for row, feature := range n.Features {
		n.rowOf[feature] = int32(row)
		for i, weight := range n.Rows[row*width:][:width] {
			n.rows[row][i] = float32(int8(weight)) * n.Scale
		}
	}
}

// Set is a context and its items, encoded. It may be reset and used again.
type Set struct {
	net     *Net
	context vector
	items   [][asContext]vector
	rowList []int32
	// The rest is scratch space.
	input, state, active vector
}

func (n *Net) lookUp(rows []int32, features []uint64) []int32 {
	for _, feature := range features {
		if row, ok := n.rowOf[feature]; ok {
			rows = append(rows, row)
		}
	}
	return rows
}

func (n *Net) embed(x *vector, rows []int32, scale float32) {
	*x = vector{}
	for _, row := range rows {
		add(x, scale, &n.rows[row])
	}
}

// Reset begins a set with the features of its context.
func (s *Set) Reset(net *Net, context []uint64) {
	net.unpacked.Do(net.unpack)
	s.rowList = net.lookUp(s.rowList[:0], context)
	net.embed(&s.input, s.rowList, 1)
	s.begin(net, &s.input)
}

func (s *Set) begin(net *Net, x *vector) {
	s.net, s.items = net, s.items[:0]
	project(&s.context, x, positive(x), &net.Project[asContext])
}

// Add appends an item.
func (s *Set) Add(features []uint64) {
	s.rowList = s.net.lookUp(s.rowList[:0], features)
	s.net.embed(&s.input, s.rowList, 1)
	s.add(&s.input)
}

func (s *Set) add(x *vector) {
	s.items = append(s.items, [asContext]vector{})
	item, mask := &s.items[len(s.items)-1], positive(x)
	for role := range item {
		project(&item[role], x, mask, &s.net.Project[role])
	}
}

// Step is a point in an order.
type Step struct {
	// Previous is the item placed last, or negative.
	Previous int
	// Remaining has a bit for each item that is still to be placed.
	Remaining uint64
	// Joins has a level for each remaining item's join with the previous item.
	Joins []uint8
}

// share is the weight of each remaining item in the state, which is their mean.
func (s *Step) share() float32 { return 1 / float32(bits.OnesCount64(s.Remaining)) }

// consider computes the hidden layer for one candidate, once Point has set the state.
func (s *Set) consider(step *Step, b int) {
	activate(&s.active, &s.state, &s.items[b][asCandidate], &s.net.Joins[step.Joins[b]%JoinLevels])
}

// Point writes the log probability of each remaining item at its index in out.
func (s *Set) Point(step *Step, out []float32) {
	if s.state = s.context; step.Previous >= 0 {
		add(&s.state, 1, &s.items[step.Previous][asPrevious])
	}
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		add(&s.state, step.share(), &s.items[bits.TrailingZeros64(rest)][asRemaining])
	}
	highest := float32(math.Inf(-1))
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		b := bits.TrailingZeros64(rest)
		s.consider(step, b)
		out[b] = dot(&s.net.Out, &s.active)
		highest = max(highest, out[b])
	}
	var total float64
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		total += math.Exp(float64(out[bits.TrailingZeros64(rest)] - highest))
	}
	norm := highest + float32(math.Log(total))
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		out[bits.TrailingZeros64(rest)] -= norm
	}
}

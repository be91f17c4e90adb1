// Package pointer is a small neural network that orders a set: given the items
// placed so far, it points at the next. It sees all that remain at once, which
// no template over pairs does.
package pointer

import (
	"errors"
	"math"
	"math/bits"
)

const (
	itemWidth   = 48
	hiddenWidth = 64
	// JoinLevels is how many values the join of two items may have.
	JoinLevels = 32
)

// The parts that an item plays in the hidden layer.
const (
	asCandidate = iota
	asPrevious
	asRemaining
	asContext
	roles
)

type (
	embedding [itemWidth]float32
	hidden    [hiddenWidth]float32
)

// Net embeds each item as the rectified sum of its features' rows.
type Net struct {
	// Features has the feature of each row of Rows, which holds signed bytes in units of Scale.
	Features []uint64
	Rows     []byte
	Scale    float32
	Project  [roles][itemWidth]hidden
	Joins    [JoinLevels]hidden
	Out      hidden

	rowOf map[uint64]int32
	rows  []embedding
}

// Prepare readies a stored network.
func (n *Net) Prepare() error {
	if n == nil || len(n.Rows) != len(n.Features)*itemWidth {
		return errors.New("a network's weights are missing or cut off")
	}
	n.rowOf, n.rows = make(map[uint64]int32, len(n.Features)), make([]embedding, len(n.Features))
	for row, feature := range n.Features {
		n.rowOf[feature] = int32(row)
		for i := range itemWidth {
			n.rows[row][i] = float32(int8(n.Rows[row*itemWidth+i])) * n.Scale
		}
	}
	return nil
}

// Set is a context and its items, encoded. It may be reset and used again.
type Set struct {
	net     *Net
	context hidden
	items   [][asContext]hidden
	rowList []int32
}

func (n *Net) lookUp(rows []int32, features []uint64) []int32 {
	for _, feature := range features {
		if row, ok := n.rowOf[feature]; ok {
			rows = append(rows, row)
		}
	}
	return rows
}

func (n *Net) embed(rows []int32) (x embedding) {
	for _, row := range rows {
		weights := &n.rows[row]
		for i := 0; i < itemWidth; i += 4 {
			x[i], x[i+1], x[i+2], x[i+3] = x[i]+weights[i], x[i+1]+weights[i+1], x[i+2]+weights[i+2], x[i+3]+weights[i+3]
		}
	}
	return x
}

func (h *hidden) add(scale float32, other *hidden) {
	for i := 0; i < hiddenWidth; i += 4 {
		h[i] += scale * other[i]
		h[i+1] += scale * other[i+1]
		h[i+2] += scale * other[i+2]
		h[i+3] += scale * other[i+3]
	}
}

func (n *Net) project(role int, x *embedding) (h hidden) {
	for i, value := range x {
		if value > 0 {
			h.add(value, &n.Project[role][i])
		}
	}
	return h
}

// Reset begins a set with the features of its context.
func (s *Set) Reset(net *Net, context []uint64) {
	s.rowList = net.lookUp(s.rowList[:0], context)
	x := net.embed(s.rowList)
	s.net, s.context, s.items = net, net.project(asContext, &x), s.items[:0]
}

// Add appends an item.
func (s *Set) Add(features []uint64) {
	s.rowList = s.net.lookUp(s.rowList[:0], features)
	x := s.net.embed(s.rowList)
	s.add(&x)
}

func (s *Set) add(x *embedding) {
	s.items = append(s.items, [asContext]hidden{s.net.project(asCandidate, x), s.net.project(asPrevious, x), s.net.project(asRemaining, x)})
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

func (s *Set) state(step *Step) hidden {
	state := s.context
	if step.Previous >= 0 {
		state.add(1, &s.items[step.Previous][asPrevious])
	}
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		state.add(1, &s.items[bits.TrailingZeros64(rest)][asRemaining])
	}
	return state
}

// Point writes the log probability of each remaining item at its index in out.
func (s *Set) Point(step *Step, out []float32) {
	state := s.state(step)
	s.point(step, &state, out)
}

func (s *Set) point(step *Step, state *hidden, out []float32) {
	highest := float32(math.Inf(-1))
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		b := bits.TrailingZeros64(rest)
		candidate, join := &s.items[b][asCandidate], &s.net.Joins[step.Joins[b]%JoinLevels]
		var even, odd float32
		for i := 0; i < hiddenWidth; i += 2 {
			even += s.net.Out[i] * rectify(state[i]+candidate[i]+join[i])
			odd += s.net.Out[i+1] * rectify(state[i+1]+candidate[i+1]+join[i+1])
		}
		out[b], highest = even+odd, max(highest, even+odd)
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

// rectify is max(x, 0) with no branch to mispredict.
func rectify(x float32) float32 {
	pattern := math.Float32bits(x)
	return math.Float32frombits(pattern &^ uint32(int32(pattern)>>31))
}

package pointer

import (
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Example is a set with the steps of its right order.
type Example struct {
	Context []uint64
	Items   [][]uint64
	Steps   []Step
	// Next has the right candidate of each step.
	Next []int
}

const (
	// Epochs is how often training goes through its examples.
	Epochs = 18

	firstRate = 0.04
	// denseShare slows the weights that every example moves.
	denseShare = 0.35
	dropout    = 0.3
	// kept undoes dropout's loss of weight, so that nothing needs scaling later.
	kept       = 1 / (1 - dropout)
	rarestKept = 6
)

type trainer struct {
	*Net
	random *rand.Rand
	rate   float32
	set    Set
	// The last of each list belongs to the context.
	shown     [][]int32
	inputs    []embedding
	gradients [][roles]hidden
	logs      [64]float32
}

// Train descends the log loss of each step. It calls tick once an example an epoch.
func Train(examples []Example, seed uint64, tick func()) (*Net, error) {
	t := &trainer{Net: &Net{Features: commonFeatures(examples)}, random: rand.New(rand.NewPCG(seed, 4))}
	t.Rows = make([]byte, len(t.Features)*itemWidth)
	if err := t.Prepare(); err != nil {
		return nil, err
	}
	t.initialize()
	rows := make([][][]int32, len(examples))
	for i, e := range examples {
		for _, features := range append(slices.Clip(e.Items), e.Context) {
			rows[i] = append(rows[i], t.lookUp(nil, features))
		}
	}
	done, total := 0, Epochs*len(examples)
	for range Epochs {
		for _, at := range t.random.Perm(len(examples)) {
			t.rate = firstRate * float32(total-done) / float32(total)
			t.learn(&examples[at], rows[at])
			done++
			tick()
		}
	}
	t.quantize()
	return t.Net, t.Prepare()
}

func commonFeatures(examples []Example) []uint64 {
	counts := map[uint64]int{}
	for _, e := range examples {
		for _, features := range append(slices.Clip(e.Items), e.Context) {
			for _, feature := range features {
				counts[feature]++
			}
		}
	}
	maps.DeleteFunc(counts, func(_ uint64, count int) bool { return count < rarestKept })
	return slices.Sorted(maps.Keys(counts))
}

func (t *trainer) initialize() {
	fill := func(weights []float32, spread float32) {
		for i := range weights {
			weights[i] = spread * (2*t.random.Float32() - 1)
		}
	}
	for i := range t.rows {
		fill(t.rows[i][:], 0.06)
	}
	for role := range roles {
		for i := range itemWidth {
			fill(t.Project[role][i][:], 0.25)
		}
	}
	fill(t.Out[:], 0.25)
}

func (t *trainer) quantize() {
	for _, row := range t.rows {
		t.Scale = max(t.Scale, slices.Max(row[:])/math.MaxInt8, -slices.Min(row[:])/math.MaxInt8)
	}
	for r, row := range t.rows {
		for i, weight := range row {
			t.Rows[r*itemWidth+i] = byte(int8(math.Round(float64(weight / t.Scale))))
		}
	}
}

func (t *trainer) learn(e *Example, rows [][]int32) {
	t.forward(rows)
	for i := range e.Steps {
		t.backward(&e.Steps[i], e.Next[i])
	}
	for i := range rows {
		first, end := asCandidate, asContext
		if i == len(rows)-1 {
			first, end = asContext, roles
		}
		var change embedding
		for j, value := range t.inputs[i] {
			for role := first; role < end && value > 0; role++ {
				weights, gradient := &t.Project[role][j], &t.gradients[i][role]
				var even, odd float32
				for k := 0; k < hiddenWidth; k += 2 {
					even, odd = even+weights[k]*gradient[k], odd+weights[k+1]*gradient[k+1]
				}
				change[j] += (even + odd) * kept
				weights.add(value*denseShare, gradient)
			}
		}
		for _, row := range t.shown[i] {
			for j := range change {
				t.rows[row][j] += change[j]
			}
		}
	}
}

func (t *trainer) forward(rows [][]int32) {
	t.set.net, t.set.items, t.inputs = t.Net, t.set.items[:0], t.inputs[:0]
	t.gradients = append(t.gradients[:0], make([][roles]hidden, len(rows))...)
	for len(t.shown) < len(rows) {
		t.shown = append(t.shown, nil)
	}
	for i := range rows {
		t.shown[i] = t.shown[i][:0]
		for _, row := range rows[i] {
			if t.random.Float32() >= dropout {
				t.shown[i] = append(t.shown[i], row)
			}
		}
		x := t.embed(t.shown[i])
		for j := range x {
			x[j] *= kept
		}
		if t.inputs = append(t.inputs, x); i < len(rows)-1 {
			t.set.add(&x)
		} else {
			t.set.context = t.project(asContext, &x)
		}
	}
}

// backward adds one step's share to the gradients, which point downhill and include the rate.
func (t *trainer) backward(step *Step, next int) {
	state := t.set.state(step)
	t.set.point(step, &state, t.logs[:])
	var towardState hidden
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		b := bits.TrailingZeros64(rest)
		pull := -float32(math.Exp(float64(t.logs[b])))
		if b == next {
			pull++
		}
		if pull*pull < 1e-6 {
			continue
		}
		pull *= t.rate
		join := &t.Joins[step.Joins[b]%JoinLevels]
		for i := range hiddenWidth {
			if active := state[i] + t.set.items[b][asCandidate][i] + join[i]; active > 0 {
				gradient := pull * t.Out[i]
				t.Out[i] += pull * active * denseShare
				join[i] += gradient
				towardState[i] += gradient
				t.gradients[b][asCandidate][i] += gradient
			}
		}
	}
	t.gradients[len(t.gradients)-1][asContext].add(1, &towardState)
	if step.Previous >= 0 {
		t.gradients[step.Previous][asPrevious].add(1, &towardState)
	}
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		t.gradients[bits.TrailingZeros64(rest)][asRemaining].add(1, &towardState)
	}
}

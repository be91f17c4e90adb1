package pointer

import (
	"cmp"
	"errors"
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
	firstRate = 0.2
	// denseShare slows the weights that every example moves. Much more, and training diverges.
	denseShare = 0.15
	dropout    = 0.35
	// kept undoes dropout's loss of weight, so that nothing needs scaling later.
	kept = 1 / (1 - dropout)
	// A candidate whose probability is this near the truth teaches nothing.
	negligible = 2e-4
	// A feature gets a row if it is in enough examples, and among the commonest.
	rarestKept, mostRows = 6, 14000
)

type trainer struct {
	*Net
	random *rand.Rand
	rate   float32
	set    Set
	// The first of each list belongs to the context.
	shown     [][]int32
	inputs    []vector
	gradients [][roles]vector
	logs      [64]float32
	// moved sums the squared gradients of each vector of weights.
	moved struct {
		rows    []float32
		project [roles][width]float32
		joins   [JoinLevels]float32
	}
}

// Train descends the log loss of each step. It calls tick once an example an epoch.
func Train(examples []Example, epochs int, seed uint64, tick func()) (*Net, error) {
	t := &trainer{Net: &Net{Features: commonFeatures(examples)}, random: rand.New(rand.NewPCG(seed, 4))}
	t.Rows = make([]byte, len(t.Features)*width)
	t.unpack()
	t.initialize()
	t.moved.rows = make([]float32, len(t.rows))
	rows := make([][][]int32, len(examples))
	for i, e := range examples {
		rows[i] = append(make([][]int32, 0, len(e.Items)+1), t.lookUp(nil, e.Context))
		for _, features := range e.Items {
			rows[i] = append(rows[i], t.lookUp(make([]int32, 0, len(features)), features))
		}
	}
	left := epochs * len(examples)
	for range epochs {
		for _, at := range t.random.Perm(len(examples)) {
			t.rate = firstRate * float32(left) / float32(epochs*len(examples))
			t.learn(&examples[at], rows[at])
			left--
			tick()
		}
	}
	for _, moved := range t.moved.joins {
		if math.IsNaN(float64(moved)) || math.IsInf(float64(moved), 0) {
			return nil, errors.New("the order network did not converge; train with another seed")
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
	ranked := slices.SortedFunc(maps.Keys(counts), func(a, b uint64) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return ranked[:min(len(ranked), mostRows)]
}

func (t *trainer) initialize() {
	fill := func(weights *vector, spread float32) {
		for i := range weights {
			weights[i] = spread * (2*t.random.Float32() - 1)
		}
	}
	for i := range t.rows {
		fill(&t.rows[i], 0.06)
	}
	for role := range roles {
		for i := range width {
			fill(&t.Project[role][i], 0.22)
		}
	}
	// Out is never trained: the layers below learn better against a fixed one.
	fill(&t.Out, 0.7)
}

func (t *trainer) quantize() {
	for _, row := range t.rows {
		t.Scale = max(t.Scale, slices.Max(row[:])/math.MaxInt8, -slices.Min(row[:])/math.MaxInt8)
	}
	for r, row := range t.rows {
		for i, weight := range row {
			t.Rows[r*width+i] = byte(int8(math.Round(float64(weight / t.Scale))))
		}
	}
}

func (t *trainer) learn(e *Example, rows [][]int32) {
	t.forward(rows)
	wrong := false
	for i := range e.Steps {
		wrong = t.backward(&e.Steps[i], e.Next[i]) || wrong
	}
	if !wrong {
		return
	}
	for i := range rows {
		first, end := asCandidate, asContext
		if i == 0 {
			first, end = asContext, roles
		}
		var change vector
		for role, active := first, positive(&t.inputs[i]); role < end; role++ {
			gradient := &t.gradients[i][role]
			size := dot(gradient, gradient)
			for rest := active; rest != 0; rest &= rest - 1 {
				j := bits.TrailingZeros64(rest)
				change[j] += dot(&t.Project[role][j], gradient)
				t.descend(&t.Project[role][j], &t.moved.project[role][j], t.inputs[i][j], gradient, size)
			}
		}
		size := dot(&change, &change)
		for _, row := range t.shown[i] {
			add(&t.rows[row], t.rate/damping(&t.moved.rows[row], size), &change)
		}
	}
}

// damping is AdaGrad's divisor, with one sum for a whole vector. size is the gradient's squared length.
func damping(moved *float32, size float32) float32 {
	*moved += size
	return float32(math.Sqrt(float64(*moved + 1)))
}

// descend moves weights that every example shares.
func (t *trainer) descend(weights *vector, moved *float32, scale float32, gradient *vector, size float32) {
	add(weights, scale*denseShare*t.rate/damping(moved, scale*scale*size), gradient)
}

func (t *trainer) forward(rows [][]int32) {
	t.gradients = append(t.gradients[:0], make([][roles]vector, len(rows))...)
	for len(t.shown) < len(rows) {
		t.shown, t.inputs = append(t.shown, nil), append(t.inputs, vector{})
	}
	for i := range rows {
		t.shown[i] = t.shown[i][:0]
		for _, row := range rows[i] {
			if t.random.Float32() >= dropout {
				t.shown[i] = append(t.shown[i], row)
			}
		}
		if t.embed(&t.inputs[i], t.shown[i], kept); i == 0 {
			t.set.begin(t.Net, &t.inputs[i])
		} else {
			t.set.add(&t.inputs[i])
		}
	}
}

// backward adds one step's share to the gradients, which point downhill.
// It reports whether the step had anything to teach.
func (t *trainer) backward(step *Step, next int) (wrong bool) {
	t.set.Point(step, t.logs[:])
	items := t.gradients[1:]
	var towardState, gradient vector
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		b := bits.TrailingZeros64(rest)
		pull := -float32(math.Exp(float64(t.logs[b])))
		if b == next {
			pull++
		}
		if -negligible < pull && pull < negligible {
			continue
		}
		t.set.consider(step, b)
		wrong = true
		gate(&gradient, &t.Out, &t.set.active)
		join := step.Joins[b] % JoinLevels
		t.descend(&t.Joins[join], &t.moved.joins[join], pull, &gradient, dot(&gradient, &gradient))
		add(&items[b][asCandidate], pull, &gradient)
		add(&towardState, pull, &gradient)
	}
	add(&t.gradients[0][asContext], 1, &towardState)
	if step.Previous >= 0 {
		add(&items[step.Previous][asPrevious], 1, &towardState)
	}
	for rest := step.Remaining; rest != 0; rest &= rest - 1 {
		add(&items[bits.TrailingZeros64(rest)][asRemaining], step.share(), &towardState)
	}
	return wrong
}

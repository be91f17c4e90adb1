package neural

import "math/rand/v2"

// Adam is Kingma and Ba's optimizer, with weight decay. Of a table it moves only the rows that were used.
type Adam struct{ weights []*Weights }

const (
	meanMemory, varianceMemory = 0.9, 0.97
	weightDecay                = 0.04
	// tableHaste makes up for how seldom most rows of a table are moved.
	tableHaste = 3
)

// NewAdam fills the shapes' places with random weights.
func NewAdam(shapes []Shape, random *rand.Rand) *Adam {
	a := &Adam{}
	for _, shape := range shapes {
		zeros := func() Matrix { return NewMatrix(shape.rows, shape.cols) }
		w := &Weights{Matrix: zeros(), gradient: zeros(), mean: zeros(), variance: zeros()}
		reach := Sqrt(1.5 / float32(shape.rows))
		if shape.isTable {
			reach, w.touched = 0.1, map[int]bool{}
		}
		for i := range w.Rows {
			for j := range w.Cols {
				w.Row(i)[j] = reach * float32(random.IntN(2001)-1000) / 1000
			}
		}
		if !shape.isTable {
			w.transposed = NewMatrix(shape.cols, shape.rows)
			w.transposeInto(w.transposed)
		}
		*shape.place, a.weights = w, append(a.weights, w)
	}
	return a
}

// Step moves the weights against their gradients, and clears those. The first steps need a low rate.
func (a *Adam) Step(rate float32) {
	for _, w := range a.weights {
		if w.touched != nil {
			for row := range w.touched {
				w.move(row, rate*tableHaste)
			}
			clear(w.touched)
			continue
		}
		for row := range w.Rows {
			w.move(row, rate)
		}
		w.transposeInto(w.transposed)
	}
}

func (w *Weights) move(row int, rate float32) {
	weights, kept := w.Row(row), 1-float32(rate*weightDecay)
	gradient, mean, variance := w.gradient.Row(row)[:len(weights)], w.mean.Row(row)[:len(weights)], w.variance.Row(row)[:len(weights)]
	for i, g := range gradient {
		m := float32(meanMemory*mean[i]) + float32((1-meanMemory)*g)
		v := float32(varianceMemory*variance[i]) + float32((1-varianceMemory)*g*g) + 1e-12
		mean[i], variance[i], weights[i] = m, v, float32(kept*weights[i])-rate*m/Sqrt(v)
	}
	clear(gradient)
}

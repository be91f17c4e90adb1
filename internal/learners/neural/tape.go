package neural

import "math/rand/v2"

// Value is a matrix that a network computed. While it learns, Gradient is that of the loss.
type Value struct {
	Matrix
	Gradient Matrix
}

// Columns is a view. It must start at a multiple of 16, and end at one or with the matrix.
func (v Value) Columns(from, count int) Value {
	return Value{v.columns(from, count), v.Gradient.columns(from, count)}
}

// Tape computes values. The zero Tape does no more; one from NewTape also drops out, and can run backwards.
type Tape struct {
	random   *rand.Rand
	backward []func()
	// memory is used again by each batch.
	memory []float32
	used   int
}

// NewTape is for learning.
func NewTape(random *rand.Rand) *Tape { return &Tape{random: random} }

func (t *Tape) learns() bool { return t.random != nil }

func (t *Tape) matrix(rows, cols int) Matrix {
	if !t.learns() {
		return NewMatrix(rows, cols)
	}
	size := rows * strideOf(cols)
	if t.used+size > len(t.memory) {
		t.memory, t.used = make([]float32, 2*(len(t.memory)+size)), 0
	}
	t.used += size
	return Matrix{rows, cols, strideOf(cols), t.memory[t.used-size : t.used]}
}

// Zeros is a new value.
func (t *Tape) Zeros(rows, cols int) Value {
	v := Value{Matrix: t.matrix(rows, cols)}
	if t.learns() {
		v.Gradient = t.matrix(rows, cols)
	}
	return v
}

func (t *Tape) record(step func()) {
	if t.learns() {
		t.backward = append(t.backward, step)
	}
}

// Backward carries the values' gradients to the weights, and ends the life of all values.
func (t *Tape) Backward() {
	for i := len(t.backward) - 1; i >= 0; i-- {
		t.backward[i]()
	}
	clear(t.memory[:t.used])
	t.backward, t.used = t.backward[:0], 0
}

// Embed adds to each row of out the rows of a table that its bag names.
func (t *Tape) Embed(out Value, table *Weights, bags [][]int32) {
	for i, bag := range bags {
		for _, row := range bag {
			Add(out.Row(i), table.Row(int(row)))
		}
	}
	t.record(func() {
		for i, bag := range bags {
			for _, row := range bag {
				Add(table.gradientOf(int(row)), out.Gradient.Row(i))
			}
		}
	})
}

// Affine multiplies by a layer, whose last row is its bias.
func (t *Tape) Affine(x Value, layer *Weights) Value {
	out := t.Zeros(x.Rows, layer.Cols)
	for i := range out.Rows {
		copy(out.Row(i), layer.Row(x.Cols))
	}
	out.addProduct(x.Matrix, layer.rows(0, x.Cols))
	t.record(func() {
		for i := range out.Rows {
			Add(layer.gradient.Row(x.Cols), out.Gradient.Row(i))
		}
		layer.gradient.rows(0, x.Cols).addTransposedProduct(x.Matrix, out.Gradient)
		x.Gradient.addProduct(out.Gradient, layer.transposed)
	})
	return out
}

// Gather adds the named rows of x to the rows of out.
func (t *Tape) Gather(out, x Value, rows []int) {
	for i, row := range rows {
		Add(out.Row(i), x.Row(row))
	}
	t.record(func() {
		for i, row := range rows {
			Add(x.Gradient.Row(row), out.Gradient.Row(i))
		}
	})
}

// Pick is the named rows of x.
func (t *Tape) Pick(x Value, rows []int) Value {
	out := t.Zeros(len(rows), x.Cols)
	t.Gather(out, x, rows)
	return out
}

// Pairs has the dot product of each row of a with each row of b.
func (t *Tape) Pairs(a, b Value) Value {
	out, transposed := t.Zeros(a.Rows, b.Rows), t.matrix(b.Cols, b.Rows)
	b.transposeInto(transposed)
	out.addProduct(a.Matrix, transposed)
	t.record(func() {
		a.Gradient.addProduct(out.Gradient, b.Matrix)
		b.Gradient.addTransposedProduct(out.Gradient, a.Matrix)
	})
	return out
}

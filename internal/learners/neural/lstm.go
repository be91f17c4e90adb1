package neural

import "slices"

// Batch lays sequences out step by step, so that one step of them all is one run of rows.
type Batch struct{ starts []int }

// NewBatch takes the sequences' lengths, longest first.
func NewBatch(lengths []int) Batch {
	starts := make([]int, lengths[0]+1)
	for step, running := 0, len(lengths); step < lengths[0]; step++ {
		for lengths[running-1] <= step {
			running--
		}
		starts[step+1] = starts[step] + running
	}
	return Batch{starts}
}

// Lay makes a batch of sequences in any order, and gives the row of each step of each.
func Lay[Step any](sequences [][]Step) (Batch, [][]int) {
	order, lengths := make([]int, len(sequences)), make([]int, len(sequences))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(sequences[b]) - len(sequences[a]) })
	for place, i := range order {
		lengths[place] = len(sequences[i])
	}
	batch, rows := NewBatch(lengths), make([][]int, len(sequences))
	for place, i := range order {
		rows[i] = make([]int, lengths[place])
		for step := range rows[i] {
			rows[i][step] = batch.Row(place, step)
		}
	}
	return batch, rows
}

// Row is where a step of a sequence lies.
func (b Batch) Row(sequence, step int) int { return b.starts[step] + sequence }

// Rows counts all steps of all sequences.
func (b Batch) Rows() int { return b.starts[len(b.starts)-1] }

func (b Batch) running(step int) int {
	if step < 0 || step >= len(b.starts)-1 {
		return 0
	}
	return b.starts[step+1] - b.starts[step]
}

// BiLSTM is a long short-term memory in each direction. Input feeds the four gates of both.
type BiLSTM struct {
	Input     *Weights
	Recurrent [2]*Weights
}

// Shapes lists the weights for an input and a state of these widths, which are multiples of 16.
func (l *BiLSTM) Shapes(input, state int) []Shape {
	return []Shape{Layer(&l.Input, input, 8*state), {&l.Recurrent[0], state, 4 * state, false}, {&l.Recurrent[1], state, 4 * state, false}}
}

// Recur gives each row the states of both directions, side by side.
func (t *Tape) Recur(x Value, l *BiLSTM, batch Batch) Value {
	width := l.Recurrent[0].Rows
	gates, out := t.Affine(x, l.Input), t.Zeros(x.Rows, 2*width)
	for side, direction := range [2]int{1, -1} {
		p := &pass{
			Batch: batch, direction: direction, weights: l.Recurrent[side], width: width,
			gates: gates.Columns(4*width*side, 4*width), states: out.Columns(width*side, width),
			cells: t.Zeros(x.Rows, width), squashed: t.matrix(x.Rows, width), earlier: t.matrix(x.Rows, width),
		}
		p.inOrder(direction, p.forward)
		t.record(func() {
			p.inOrder(-direction, p.backward)
			p.weights.gradient.addTransposedProduct(p.earlier, p.gates.Gradient)
		})
	}
	return out
}

// pass is one direction's work on one batch.
type pass struct {
	Batch
	direction, width     int
	weights              *Weights
	gates, states, cells Value
	// squashed is the tanh of cells, and earlier has each row's state one step before.
	squashed, earlier Matrix
}

// inOrder visits each step with its first row, and with the number of its rows that go on from those at before.
func (p *pass) inOrder(direction int, visit func(first, count, before, continuing int)) {
	steps := len(p.starts) - 1
	for step := range steps {
		if direction < 0 {
			step = steps - 1 - step
		}
		before, continuing := 0, min(p.running(step), p.running(step-p.direction))
		if continuing > 0 {
			before = p.starts[step-p.direction]
		}
		visit(p.starts[step], p.running(step), before, continuing)
	}
}

func (p *pass) split(gates []float32) (input, forget, output, news []float32) {
	return gates[:p.width], gates[p.width:][:p.width], gates[2*p.width:][:p.width], gates[3*p.width:][:p.width]
}

func (p *pass) forward(first, count, before, continuing int) {
	p.gates.rows(first, continuing).addProduct(p.states.rows(before, continuing), p.weights.Matrix)
	for i := range count {
		input, forget, output, news := p.split(p.gates.Row(first + i))
		cell, squashed, state := p.cells.Row(first+i), p.squashed.Row(first+i), p.states.Row(first+i)
		if i < continuing {
			copy(cell, p.cells.Row(before+i))
			copy(p.earlier.Row(first+i), p.states.Row(before+i))
		}
		for j := range input {
			// The 1 makes a new network remember.
			input[j], forget[j], output[j], news[j] = sigmoid(input[j]), sigmoid(forget[j]+1), sigmoid(output[j]), tanh(news[j])
		}
		for j := range input {
			cell[j] = float32(forget[j]*cell[j]) + float32(input[j]*news[j])
			squashed[j] = tanh(cell[j])
			state[j] = output[j] * squashed[j]
		}
	}
}

func (p *pass) backward(first, count, before, continuing int) {
	for i := range count {
		input, forget, output, news := p.split(p.gates.Row(first + i))
		dInput, dForget, dOutput, dNews := p.split(p.gates.Gradient.Row(first + i))
		dCell, dState, squashed := p.cells.Gradient.Row(first+i), p.states.Gradient.Row(first+i), p.squashed.Row(first+i)
		for j := range input {
			dCell[j] += float32(dState[j] * output[j] * (1 - float32(squashed[j]*squashed[j])))
			dOutput[j] = dState[j] * squashed[j] * output[j] * (1 - output[j])
			dInput[j] = dCell[j] * news[j] * input[j] * (1 - input[j])
			dNews[j] = dCell[j] * input[j] * (1 - float32(news[j]*news[j]))
		}
		if i < continuing {
			earlier, dEarlier := p.cells.Row(before+i), p.cells.Gradient.Row(before+i)
			for j := range forget {
				dEarlier[j] = dCell[j] * forget[j]
				dForget[j] = dEarlier[j] * earlier[j] * (1 - forget[j])
			}
		}
	}
	p.states.Gradient.rows(before, continuing).addProduct(p.gates.Gradient.rows(first, continuing), p.weights.transposed)
}

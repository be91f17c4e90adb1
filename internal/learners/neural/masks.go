package neural

import "math"

// Rectify shrinks the negative numbers to a tenth.
func (t *Tape) Rectify(x Value) Value {
	slopes := [2]float32{1, 0.1}
	factors := t.matrix(x.Rows, x.Cols)
	for i := range x.Rows {
		row := factors.Row(i)
		for j, value := range x.Row(i) {
			row[j] = slopes[math.Float32bits(value)>>31]
		}
	}
	return t.scale(x, factors)
}

// Dropout hides a share of the numbers while the network learns.
func (t *Tape) Dropout(x Value, share float32) Value {
	if !t.learns() {
		return x
	}
	limit := uint64(share * 256)
	outcomes := [2]float32{256 / float32(256-limit), 0}
	factors := t.matrix(x.Rows, x.Cols)
	for i := range x.Rows {
		var dice uint64
		for j, row := 0, factors.Row(i); j < len(row); j, dice = j+1, dice>>8 {
			if j%8 == 0 {
				dice = t.random.Uint64()
			}
			row[j] = outcomes[(dice&255-limit)>>63]
		}
	}
	return t.scale(x, factors)
}

func (t *Tape) scale(x Value, factors Matrix) Value {
	out := t.Zeros(x.Rows, x.Cols)
	out.addScaled(x.Matrix, factors)
	t.record(func() { x.Gradient.addScaled(out.Gradient, factors) })
	return out
}

func (m Matrix) addScaled(x, factors Matrix) {
	for i := range m.Rows {
		to := m.Row(i)
		from, by := x.Row(i)[:len(to)], factors.Row(i)[:len(to)]
		for j := range to {
			to[j] += float32(from[j] * by[j])
		}
	}
}

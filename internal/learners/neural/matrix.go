// Package neural has the parts of a recurrent network: matrices, layers, their gradients and Adam.
//
// It gives the same bits on every machine. Each product is converted before it is added, which forbids
// a fused multiply-add, and the exponential and the logarithm are its own.
package neural

// lanes is how many columns a kernel takes at once. Rows are padded to it with zeros.
const lanes = 16

// Matrix is a view of numbers in rows.
type Matrix struct {
	Rows, Cols int
	stride     int
	data       []float32
}

// strideOf avoids multiples of 64, whose columns would crowd into a few sets of the cache.
func strideOf(cols int) int {
	stride := (cols + lanes - 1) / lanes * lanes
	if stride%64 == 0 {
		stride += lanes
	}
	return stride
}

// NewMatrix is all zeros.
func NewMatrix(rows, cols int) Matrix {
	return Matrix{rows, cols, strideOf(cols), make([]float32, rows*strideOf(cols))}
}

// Row shares the matrix's numbers.
func (m Matrix) Row(i int) []float32 { return m.data[i*m.stride:][:m.Cols] }

func (m Matrix) rows(from, count int) Matrix {
	return Matrix{count, m.Cols, m.stride, m.data[from*m.stride:]}
}

func (m Matrix) columns(from, count int) Matrix {
	if m.data == nil {
		return m
	}
	return Matrix{m.Rows, count, m.stride, m.data[from:]}
}

func (m Matrix) transposeInto(to Matrix) {
	for first := 0; first < m.Cols; first += lanes {
		for i := range m.Rows {
			at := first*to.stride + i
			for _, x := range m.Row(i)[first:min(first+lanes, m.Cols)] {
				to.data[at] = x
				at += to.stride
			}
		}
	}
}

// addProduct adds a times b.
func (m Matrix) addProduct(a, b Matrix) { m.accumulate(a.data, a.stride, 1, b) }

// addTransposedProduct adds the transpose of a times b.
func (m Matrix) addTransposedProduct(a, b Matrix) { m.accumulate(a.data, 1, a.stride, b) }

// accumulate finds the left factor's cell (i, k) at a[i*down+k*across].
func (m Matrix) accumulate(a []float32, down, across int, b Matrix) {
	// A panel of b this deep stays in the first cache.
	const deepest = 192
	for k := 0; k < b.Rows; k += deepest {
		s := steps{depth: min(deepest, b.Rows-k), down: down, across: across, right: b.stride, sum: m.stride}
		for j := 0; j < m.Cols; j += lanes {
			panel, i := b.data[k*b.stride+j:], 0
			for ; i+4 <= m.Rows; i += 4 {
				addFourRows(m.data[i*m.stride+j:], a[i*down+k*across:], panel, &s)
			}
			for ; i < m.Rows; i++ {
				addOneRow(m.data[i*m.stride+j:], a[i*down+k*across:], panel, &s)
			}
		}
	}
}

// Add adds v to a vector that is at least as long.
func Add(to, v []float32) {
	to = to[:len(v)]
	for i, x := range v {
		to[i] += x
	}
}

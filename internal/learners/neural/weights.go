package neural

import (
	"errors"
	"math"
	"slices"
)

// Weights is a matrix that is learned.
type Weights struct {
	Matrix
	// These are set only while it learns. A table has touched, the rows with a gradient, and a layer has transposed.
	gradient, mean, variance, transposed Matrix
	touched                              map[int]bool
}

func (w *Weights) gradientOf(row int) []float32 {
	w.touched[row] = true
	return w.gradient.Row(row)
}

// Shape names a place for weights, and their size.
type Shape struct {
	place      **Weights
	rows, cols int
	isTable    bool
}

// Layer is the shape that Affine takes.
func Layer(place **Weights, inputs, outputs int) Shape {
	return Shape{place, inputs + 1, outputs, false}
}

// Table is the shape that Embed takes.
func Table(place **Weights, rows, width int) Shape { return Shape{place, rows, width, true} }

// Stored is weights in a signed byte each, with a scale for each row.
type Stored struct {
	Bytes  []byte
	Scales []float32
}

// Store rounds the weights in the shapes' places.
func Store(shapes []Shape) []Stored {
	stored := make([]Stored, len(shapes))
	for at, shape := range shapes {
		s := &stored[at]
		for i := range shape.rows {
			row, largest := (*shape.place).Row(i), float32(1e-9)
			for _, x := range row {
				largest = max(largest, x, -x)
			}
			scale := largest / math.MaxInt8
			s.Scales = append(s.Scales, scale)
			for _, x := range row {
				s.Bytes = append(s.Bytes, byte(int8(math.Round(float64(x/scale)))))
			}
		}
	}
	return stored
}

// Check reports whether stored weights have these shapes.
func Check(shapes []Shape, stored []Stored) error {
	fits := func(shape Shape, s Stored) bool {
		return len(s.Scales) == shape.rows && len(s.Bytes) == shape.rows*shape.cols
	}
	if !slices.EqualFunc(shapes, stored, fits) {
		return errors.New("a network's weights do not fit its layers")
	}
	return nil
}

// Load fills the shapes' places.
func Load(shapes []Shape, stored []Stored) error {
	if err := Check(shapes, stored); err != nil {
		return err
	}
	for at, shape := range shapes {
		s := stored[at]
		w := &Weights{Matrix: NewMatrix(shape.rows, shape.cols)}
		for i, scale := range s.Scales {
			row := w.Row(i)
			for j, b := range s.Bytes[i*shape.cols:][:shape.cols] {
				row[j] = float32(int8(b)) * scale
			}
		}
		*shape.place = w
	}
	return nil
}

package neural

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomMatrix(random *rand.Rand, rows, cols int) Matrix {
	m := NewMatrix(rows, cols)
	for i := range rows {
		for j := range cols {
			m.Row(i)[j] = random.Float32() - 0.5
		}
	}
	return m
}

func TestProductsHaveTheBitsOfThePlainSum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range [][3]int{{1, 1, 1}, {7, 200, 37}, {8, 64, 64}} {
		a, b, transposed := randomMatrix(random, size[0], size[1]), randomMatrix(random, size[1], size[2]), NewMatrix(size[1], size[0])
		a.transposeInto(transposed)
		direct, turned, portable := NewMatrix(a.Rows, b.Cols), NewMatrix(a.Rows, b.Cols), NewMatrix(a.Rows, b.Cols)
		direct.addProduct(a, b)
		turned.addTransposedProduct(transposed, b)
		for i := range a.Rows {
			want := make([]float32, b.Cols)
			for j := range want {
				for k := range a.Cols {
					want[j] += float32(a.Row(i)[k] * b.Row(k)[j])
				}
				if j%lanes == 0 {
					addOneRowPortable(portable.data[i*portable.stride+j:], a.Row(i), b.data[j:], &steps{depth: a.Cols, across: 1, right: b.stride})
				}
			}
			if !slices.Equal(direct.Row(i), want) || !slices.Equal(turned.Row(i), want) || !slices.Equal(portable.Row(i), want) {
				t.Fatalf("%v, row %d: got %v, %v and %v, want %v", size, i, direct.Row(i), turned.Row(i), portable.Row(i), want)
			}
		}
	}
}

func TestFunctionsAreNearTheLibrarys(t *testing.T) {
	for x := 0.01; x < 30; x *= 1.1 {
		for name, errors := range map[string][2]float64{
			"exp":  {float64(exp(float32(-x)))/math.Exp(-x) - 1, 1e-5},
			"log":  {float64(Log(float32(x))) - math.Log(x), 1e-5},
			"tanh": {float64(tanh(float32(-x))) - math.Tanh(-x), 2e-3},
		} {
			if math.Abs(errors[0]) > errors[1] {
				t.Errorf("%s at %g is off by %g", name, x, errors[0])
			}
		}
	}
}

// toy uses every layer, on sequences of three lengths.
type toy struct {
	table, layer *Weights
	memory       BiLSTM
}

func (n *toy) shapes() []Shape {
	return append(n.memory.Shapes(16, 16), Table(&n.table, 4, 16), Layer(&n.layer, 32, 16))
}

func (n *toy) loss(tape *Tape) (loss float64) {
	batch := NewBatch([]int{4, 2, 1})
	x := tape.Zeros(batch.Rows(), 16)
	tape.Embed(x, n.table, [][]int32{{0, 1}, {1}, {2}, {3}, {0}, {2, 3}, {1}})
	hidden := tape.Rectify(tape.Affine(tape.Recur(x, &n.memory, batch), n.layer))
	scores := tape.Pairs(tape.Pick(hidden, []int{0, 6, 4, 2}), hidden)
	for i := range scores.Rows {
		if tape.learns() {
			CrossEntropy(scores.Gradient.Row(i), scores.Row(i), i+1)
		}
		LogSoftmax(scores.Row(i))
		loss -= float64(scores.Row(i)[i+1])
	}
	return loss
}

func trainedToy(steps int) (*toy, *Tape) {
	n, random := &toy{}, rand.New(rand.NewPCG(3, 4))
	adam, tape := NewAdam(n.shapes(), random), NewTape(random)
	for range steps {
		n.loss(tape)
		tape.Backward()
		adam.Step(0.01)
	}
	return n, tape
}

func TestGradientsAreTheSlopesOfTheLoss(t *testing.T) {
	n, tape := trainedToy(10)
	n.loss(tape)
	tape.Backward()
	for at, shape := range n.shapes() {
		// Along the gradient, the slope is the gradient's length.
		w, square := *shape.place, 0.0
		for _, g := range w.gradient.data {
			square += float64(g) * float64(g)
		}
		const step = 0.004
		lossAfter := func(by float64) float64 {
			for i, g := range w.gradient.data {
				w.data[i] += float32(by * float64(g) / math.Sqrt(square))
			}
			return n.loss(&Tape{})
		}
		slope := (lossAfter(step) - lossAfter(-2*step)) / (2 * step)
		if lossAfter(step); !(math.Abs(slope/math.Sqrt(square)-1) < 0.03) {
			t.Errorf("weights %d: the slope is %g, and the gradient's length %g", at, slope, math.Sqrt(square))
		}
	}
}

func TestWhatWasLearnedSurvivesStoring(t *testing.T) {
	n, _ := trainedToy(200)
	stored, loaded := Store(n.shapes()), &toy{}
	if err := Load(loaded.shapes(), stored); err != nil {
		t.Fatal(err)
	}
	if loss := loaded.loss(&Tape{}); !(loss < 0.1) {
		t.Errorf("the loss is %g", loss)
	}
	if stored[1].Bytes = stored[1].Bytes[1:]; Load(loaded.shapes(), stored) == nil {
		t.Error("weights that are cut off were loaded")
	}
}

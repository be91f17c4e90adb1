package neural

import (
	"math"
	"slices"
)

// exp takes x up to 0, and is right to five digits.
func exp(x float32) float32 {
	if !(x > -40) {
		return 0
	}
	twos := int32(float32(x*math.Log2E) - 0.5)
	rest := x - float32(float32(twos)*math.Ln2)
	series := float32(1.0 / 120)
	for _, coefficient := range [...]float32{1.0 / 24, 1.0 / 6, 0.5, 1, 1} {
		series = float32(series*rest) + coefficient
	}
	return float32(series * math.Float32frombits(uint32(127+twos)<<23))
}

// Log is the natural logarithm of a positive number, right to five digits.
func Log(x float32) float32 {
	bits := math.Float32bits(x)
	twos, mantissa := int32(bits>>23)-127, math.Float32frombits(bits&(1<<23-1)|127<<23)
	z := (mantissa - 1) / (mantissa + 1)
	series := float32(2.0 / 9)
	for _, coefficient := range [...]float32{2.0 / 7, 2.0 / 5, 2.0 / 3, 2} {
		series = float32(series*z*z) + coefficient
	}
	return float32(series*z) + float32(float32(twos)*math.Ln2)
}

// Sqrt is exact, and so the same everywhere.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// tanh is a Padé approximant, cut off where it reaches 1.
func tanh(x float32) float32 {
	const reach = 3.64
	if x > reach {
		x = reach
	} else if x < -reach {
		x = -reach
	}
	square := float32(x * x)
	return x * (945 + float32(square*(105+square))) / (945 + float32(square*(420+float32(15*square))))
}

func sigmoid(x float32) float32 { return 0.5 + float32(0.5*tanh(0.5*x)) }

// LogSoftmax turns scores into the logarithms of probabilities.
func LogSoftmax(scores []float32) {
	highest, total := slices.Max(scores), float32(0)
	for _, score := range scores {
		total += exp(score - highest)
	}
	shift := highest + Log(total)
	for i := range scores {
		scores[i] -= shift
	}
}

// Softmax turns scores into probabilities.
func Softmax(scores []float32) {
	highest, total := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = exp(score - highest)
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}

// CrossEntropy writes the gradient of the loss of a softmax over scores.
func CrossEntropy(gradient, scores []float32, right int) {
	Softmax(gradient[:copy(gradient, scores)])
	gradient[right]--
}

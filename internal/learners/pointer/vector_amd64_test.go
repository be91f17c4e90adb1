package pointer

import (
	"math/rand/v2"
	"testing"
)

func TestKernelsRoundAsThePortableOnesDo(t *testing.T) {
	if !hasAVX {
		t.Skip("this processor has no AVX")
	}
	defer func() { hasAVX = true }()
	random := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		var m [width]vector
		for i := range width * width {
			m[i/width][i%width] = float32(random.NormFloat64())
		}
		var results [2][5]vector
		for i := range results {
			r := &results[i]
			hasAVX = i == 0
			r[0] = m[0]
			add(&r[0], m[1][0], &m[2])
			activate(&r[1], &m[3], &m[4], &m[5])
			gate(&r[2], &m[6], &r[1])
			project(&r[3], &m[7], positive(&m[7]), &m)
			r[4][0] = dot(&m[8], &m[9])
		}
		if results[0] != results[1] {
			t.Fatalf("got %v, want %v", results[0], results[1])
		}
	}
}

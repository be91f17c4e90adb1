package learn

import (
	"math/rand/v2"
	"testing"
)

func TestCellsAreSummedAsByThePortableCode(t *testing.T) {
	random, w := rand.New(rand.NewPCG(1, 1)), &Weights{Buckets: make([]byte, 50*bucketSize)}
	features := make([]uint64, 400)
	for i := range features {
		// Few check bits make features share cells.
		if features[i] = random.Uint64() &^ 0x7ff8; i%2 == 0 {
			w.put(features[i], int16(random.Uint32()))
		}
	}
	for count := range features {
		if got, want := sumCells(w.Buckets, features[:count]), sumCellsPortable(w.Buckets, features[:count]); got != want {
			t.Fatalf("%d features: got %d, want %d", count, got, want)
		}
	}
}

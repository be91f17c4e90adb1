package learn

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// Scorer sums the weights of features. A decoder runs on finished Weights, and
// on a Learner while it trains.
type Scorer interface {
	Sum(features []uint64) float32
}

// Weights is a hash table of quantized weights, used as it is stored.
//
// A bucket is four little-endian 32-bit cells, so a look-up reads one cache
// line. A cell holds 16 check bits of its feature above a signed 16-bit weight.
type Weights struct {
	Buckets []byte
	Scale   float32
}

const bucketSize = 16

// Check reports whether stored weights can be used.
func (w *Weights) Check() error {
	if w == nil || len(w.Buckets) == 0 || len(w.Buckets)%bucketSize != 0 {
		return errors.New("a decoder's weights are missing or cut off")
	}
	return nil
}

func bucketOf(buckets []byte, feature uint64) []byte {
	at, _ := bits.Mul64(feature, uint64(len(buckets)/bucketSize))
	return buckets[at*bucketSize:][:bucketSize]
}

// Sum implements Scorer.
func (w *Weights) Sum(features []uint64) float32 {
	return float32(sumCells(w.Buckets, features)) * w.Scale
}

// sumCellsPortable is the twin of sumCells in weights_amd64.s.
func sumCellsPortable(buckets []byte, features []uint64) (sum int32) {
	for _, feature := range features {
		bucket, check := bucketOf(buckets, feature), uint32(feature)<<16
		sum += weightIf(binary.LittleEndian.Uint32(bucket), check) + weightIf(binary.LittleEndian.Uint32(bucket[4:]), check) +
			weightIf(binary.LittleEndian.Uint32(bucket[8:]), check) + weightIf(binary.LittleEndian.Uint32(bucket[12:]), check)
	}
	return sum
}

// weightIf compiles without a branch, so that the cache misses of one Sum overlap.
func weightIf(cell, check uint32) int32 {
	weight := int32(int16(cell))
	if cell^check > 0xFFFF {
		weight = 0
	}
	return weight
}

// put drops the weight if its bucket is full; callers put the largest first.
func (w *Weights) put(feature uint64, weight int16) {
	for bucket := bucketOf(w.Buckets, feature); len(bucket) > 0; bucket = bucket[4:] {
		if binary.LittleEndian.Uint32(bucket) == 0 {
			binary.LittleEndian.PutUint32(bucket, uint32(feature)<<16|uint32(uint16(weight)))
			return
		}
	}
}

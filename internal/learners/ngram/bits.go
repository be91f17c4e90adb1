package ngram

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// packed holds numbers of up to 56 bits, end to end from the least significant
// bit. It is padded, so that eight bytes can be read at any of them.
type packed []byte

func packedSize(count uint64, width uint32) uint64 { return (count*uint64(width)+7)/8 + 8 }

func (p packed) get(bit uint64, width uint32) uint64 {
	return binary.LittleEndian.Uint64(p[bit/8:]) >> (bit % 8) & (1<<(width&63) - 1)
}

// put sets bits that are still zero.
func (p packed) put(bit, value uint64) {
	at := p[bit/8:]
	binary.LittleEndian.PutUint64(at, binary.LittleEndian.Uint64(at)|value<<(bit%8))
}

// bitsFor is the width that holds every number up to most.
func bitsFor(most uint64) uint32 { return uint32(bits.Len64(most)) }

// codebook lists the distinct float32 values of a column, which then holds their
// indexes. If it is empty, the column holds the values themselves.
type codebook []byte

func codeBits(codes uint32) uint32 {
	if codes == 0 {
		return 32
	}
	return bitsFor(uint64(codes - 1))
}

func (c codebook) value(code uint64) float32 {
	if len(c) > 0 {
		code = uint64(binary.LittleEndian.Uint32(c[min(4*code, uint64(len(c)-4)):]))
	}
	return math.Float32frombits(uint32(code))
}

// distinctValues returns a column's sorted values, or nil if a codebook would not pay.
func distinctValues(column []float32) []float32 {
	const most = 1 << 16
	seen := map[float32]bool{}
	var values []float32
	for _, value := range column {
		if seen[value] {
			continue
		}
		if seen[value], values = true, append(values, value); len(values) > min(most, len(column)/2) {
			return nil
		}
	}
	slices.Sort(values)
	return values
}

// fill writes the values into the codebook and returns their encoder.
func (c codebook) fill(values []float32) func(float32) uint64 {
	if len(values) == 0 {
		return func(value float32) uint64 { return uint64(math.Float32bits(value)) }
	}
	codes := make(map[float32]uint64, len(values))
	for i, value := range values {
		codes[value] = uint64(i)
		binary.LittleEndian.PutUint32(c[4*i:], math.Float32bits(value))
	}
	return func(value float32) uint64 { return codes[value] }
}

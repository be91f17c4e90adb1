// Package wordvec gives words vectors that are alike if the words stand in like places.
package wordvec

import (
	"errors"
	"math"
	"slices"

	"utter/internal/learners/learn"
	"utter/internal/learners/neural"
)

// Width is the length of a vector.
const Width = 64

// Vectors holds each word's numbers in four bits each. Keys are the words' hashes, sorted.
type Vectors struct {
	Keys    []uint32
	Nibbles []byte
}

// step is the distance between two of the sixteen levels, for numbers whose mean square is 1.
const step = 0.36

func keyOf(word string) uint32 { return uint32(learn.Mix(learn.Hash(word), 0) >> 32) }

// Check reports whether stored vectors can be used.
func (v *Vectors) Check() error {
	if len(v.Nibbles) != len(v.Keys)*Width/2 {
		return errors.New("the word vectors are cut off")
	}
	return nil
}

// Vector is a word's numbers, packed. It is nil for a word that has none.
type Vector []byte

// Of finds a lower-case word.
func (v *Vectors) Of(word string) Vector {
	if at, ok := slices.BinarySearch(v.Keys, keyOf(word)); ok {
		return v.Nibbles[at*Width/2:][:Width/2]
	}
	return nil
}

// Unpack writes the numbers, with a mean square of about scale squared.
func (v Vector) Unpack(into []float32, scale float32) {
	for i, pair := range v {
		into[2*i], into[2*i+1] = (float32(pair&15)-7.5)*step*scale, (float32(pair>>4)-7.5)*step*scale
	}
}

func pack(v *vector) Vector {
	unit := max(neural.Sqrt(v.dot(v)/Width)*step, 1e-20)
	packed := make(Vector, Width/2)
	for i, x := range v {
		packed[i/2] |= byte(min(max(math.Floor(float64(x/unit))+8, 0), 15)) << (i % 2 * 4)
	}
	return packed
}

type vector [Width]float32

func (v *vector) dot(other *vector) (sum float32) {
	for i := range v {
		sum += float32(v[i] * other[i])
	}
	return sum
}

func (v *vector) add(scale float32, other *vector) {
	for i := range v {
		v[i] += float32(scale * other[i])
	}
}

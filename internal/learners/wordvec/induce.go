package wordvec

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"

	"utter/internal/learners/neural"
)

// Induce gives vectors to the commonest words of a text, as many as vocabulary. It projects each word's associations
// with the two words on either side onto their leading singular vectors, which subspace iteration finds.
func Induce(sentences iter.Seq[[]string], classOf map[string]uint16, vocabulary int) Vectors {
	const rounds = 6
	text := readCorpus(sentences, classOf)
	words := text.ranked[:min(len(text.ranked), vocabulary)]
	if len(words) == 0 {
		return Vectors{}
	}
	rows := text.associations(words)
	basis, random := make([]vector, contextCount), rand.New(rand.NewPCG(1, 1))
	for i := range basis {
		for j := range Width {
			basis[i][j] = float32(random.IntN(201) - 100)
		}
	}
	var lengths vector
	for range rounds {
		next := make([]vector, contextCount)
		for _, row := range rows {
			projected := project(row, basis)
			for _, a := range row {
				next[a.context].add(a.strength, &projected)
			}
		}
		basis, lengths = next, orthonormalize(next)
	}
	packed := map[uint32]Vector{}
	// Of two words with one key the commoner stays.
	for i, word := range slices.Backward(words) {
		projected := project(rows[i], basis)
		for j := range projected {
			// A length is a singular value squared. Its root is left, so that the first few do not drown the rest.
			projected[j] /= neural.Sqrt(neural.Sqrt(lengths[j]))
		}
		packed[keyOf(word)] = pack(&projected)
	}
	v := Vectors{Keys: slices.Sorted(maps.Keys(packed))}
	for _, key := range v.Keys {
		v.Nibbles = append(v.Nibbles, packed[key]...)
	}
	return v
}

func project(row []association, basis []vector) (projected vector) {
	for _, a := range row {
		projected.add(a.strength, &basis[a.context])
	}
	return projected
}

// orthonormalize is the method of Gram and Schmidt on the columns. It returns the lengths that it divided by.
func orthonormalize(rows []vector) (lengths vector) {
	for j := range Width {
		var overlaps vector
		for i := range rows {
			overlaps.add(rows[i][j], &rows[i])
		}
		lengths[j] = max(neural.Sqrt(overlaps[j]), 1e-3)
		clear(overlaps[:j+1])
		for i := range rows {
			rows[i][j] /= lengths[j]
			rows[i].add(-rows[i][j]/lengths[j], &overlaps)
		}
	}
	return lengths
}

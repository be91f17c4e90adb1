// Package wordclass groups words that stand in like places, so that what is
// learned of one carries over to the others.
package wordclass

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"
)

// maxClasses keeps the table of class pairs small.
const maxClasses = 4096

// Induce puts the commonest words, as many as vocabulary, into classes numbered
// from 0; there are 4,096 at most. The same sentences give the same classes.
//
// It is the exchange algorithm of Kneser and Ney: each word in turn moves to the
// class under which a class bigram model, Brown's, finds the text likeliest.
func Induce(sentences iter.Seq[[]string], vocabulary, classes int) map[string]uint16 {
	const rounds = 12
	words, neighbours := countBigrams(sentences, max(vocabulary, 0))
	e := newExchange(neighbours, min(max(classes, 1), maxClasses))
	for range rounds {
		moved := 0
		for w := range words {
			if e.move(w) {
				moved++
			}
		}
		if moved <= len(words)/200 {
			break
		}
	}
	result := make(map[string]uint16, len(words))
	for w, word := range words {
		result[word] = uint16(e.classOf[w])
	}
	return result
}

type neighbour struct {
	word  int32
	count int64
}

// context is the words after (0) and before (1) one word.
type context [2][]neighbour

// countBigrams numbers the words from the commonest. The two contexts after
// theirs are those of all rarer words and of the sentence boundary.
func countBigrams(sentences iter.Seq[[]string], vocabulary int) ([]string, []context) {
	const boundary = 0
	ids, counts, pairs := map[string]uint32{}, []int{boundary: 0}, map[uint64]uint32{}
	for sentence := range sentences {
		previous := uint32(boundary)
		for _, word := range sentence {
			id, known := ids[word]
			if !known {
				id = uint32(len(counts))
				ids[strings.Clone(word)], counts = id, append(counts, 0)
			}
			counts[id]++
			pairs[uint64(previous)<<32|uint64(id)]++
			previous = id
		}
		if previous != boundary {
			pairs[uint64(previous)<<32|boundary]++
		}
	}
	commonestFirst := func(a, b string) int { return cmp.Or(counts[ids[b]]-counts[ids[a]], strings.Compare(a, b)) }
	words := slices.SortedFunc(maps.Keys(ids), commonestFirst)
	words = words[:min(vocabulary, len(words))]
	rank := slices.Repeat([]int32{int32(len(words))}, len(counts))
	rank[boundary]++
	for r, word := range words {
		rank[ids[word]] = int32(r)
	}
	// The map's order is harmless: these lists are only ever summed, in integers.
	contexts := make([]context, len(words)+2)
	for pair, count := range pairs {
		left, right := rank[pair>>32], rank[pair&math.MaxUint32]
		contexts[left][0] = append(contexts[left][0], neighbour{right, int64(count)})
		contexts[right][1] = append(contexts[right][1], neighbour{left, int64(count)})
	}
	return words, contexts
}

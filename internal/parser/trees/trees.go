// Package trees finds the dependency trees whose arcs score highest.
package trees

import (
	"cmp"
	"slices"
)

// Tree has each word's head, and the sum of their scores. Words count from 1; the root is 0, and has one dependent.
type Tree struct {
	Heads []int
	Score float32
}

// Best gives up to k trees for the scores arcs[word][head], best first. They are the best projective
// trees, and the first of those with the crossing arcs that score clearly better. The time is cubic in the words.
func Best(arcs [][]float32, k int) []Tree {
	best := projective(arcs, k)
	if crossing := withCrossingArcs(arcs, best[0]); crossing.Score > best[0].Score {
		best = append(best, crossing)
		slices.SortStableFunc(best, func(a, b Tree) int { return cmp.Compare(b.Score, a.Score) })
	}
	return best[:min(len(best), k)]
}

// crossingCost is what an arc must gain to leave the projective tree. Scores of single arcs do not know how rare that is.
const crossingCost = 1.5

// withCrossingArcs moves one word after another to a better head, as McDonald and Pereira (2006) do.
func withCrossingArcs(arcs [][]float32, tree Tree) Tree {
	heads := slices.Clone(tree.Heads)
	isBelow := func(word, above int) bool {
		for word != 0 && word != above {
			word = heads[word]
		}
		return word == above
	}
	for range heads {
		moved, to, gain := 0, 0, float32(0)
		for word := 1; word < len(heads); word++ {
			for head := 1; head < len(heads); head++ {
				if g := arcs[word][head] - arcs[word][heads[word]] - crossingCost; g > gain && !isBelow(head, word) {
					moved, to, gain = word, head, g
				}
			}
		}
		if moved == 0 {
			break
		}
		heads[moved], tree.Score = to, tree.Score+gain
	}
	return Tree{heads, tree.Score}
}

package trees

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func isProjectiveTree(heads []int) bool {
	isBelow := func(word, above int) bool {
		for steps := 0; word != above && word != 0 && steps < len(heads); steps++ {
			word = heads[word]
		}
		return word == above
	}
	roots := 0
	for word := 1; word < len(heads); word++ {
		if heads[word] == 0 {
			roots++
		}
		for between := min(word, heads[word]); between <= max(word, heads[word]); between++ {
			if !isBelow(between, heads[word]) || !isBelow(between, 0) {
				return false
			}
		}
	}
	return roots == 1
}

// everyTree tries all heads for the words from the one at an index on.
func everyTree(arcs [][]float32, heads []int, score float32) (all []Tree) {
	word := len(heads)
	if word == len(arcs) {
		if isProjectiveTree(heads) {
			return []Tree{{slices.Clone(heads), score}}
		}
		return nil
	}
	for head := range arcs {
		all = append(all, everyTree(arcs, append(heads, head), score+arcs[word][head])...)
	}
	return all
}

func TestTheBestProjectiveTreesAreThoseOfAFullSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 30 {
		arcs := make([][]float32, 2+round%5)
		for word := range arcs {
			for range arcs {
				arcs[word] = append(arcs[word], -float32(random.IntN(1<<20)))
			}
		}
		want := everyTree(arcs, []int{0}, 0)
		slices.SortFunc(want, func(a, b Tree) int { return cmp.Compare(b.Score, a.Score) })
		same := func(a, b Tree) bool { return a.Score == b.Score && slices.Equal(a.Heads, b.Heads) }
		if got := projective(arcs, 10); !slices.EqualFunc(got, want[:min(len(want), 10)], same) {
			t.Fatalf("got %v, want the first of %v", got, want)
		}
	}
}

func TestAnArcCrossesOnlyForAClearGain(t *testing.T) {
	// "What are you looking for", where "for" hangs from "what".
	crossing := []int{0, 4, 4, 4, 0, 1}
	for gain, want := range map[float32]int{5: 1, 0.5: 4} {
		arcs := make([][]float32, len(crossing))
		for word, head := range crossing {
			arcs[word] = slices.Repeat([]float32{-20}, len(crossing))
			arcs[word][head] = 0
		}
		arcs[5][4] = -gain
		if got := Best(arcs, 3)[0].Heads; got[5] != want || !slices.Equal(got[:5], crossing[:5]) {
			t.Errorf("with a gain of %v: got %v", gain, got)
		}
	}
}

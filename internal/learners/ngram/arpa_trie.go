package ngram

import (
	"fmt"
	"math"
	"slices"
)

func (a *arpaReader) trie() (*trie, error) {
	for n, level := range a.levels {
		sortGrams(level)
		for i := 1; i < len(level); i++ {
			if level[i].words == level[i-1].words {
				return nil, fmt.Errorf("a %d-gram that ends in %.40q is listed twice", n+1, a.tokens[level[i].words[n]-1])
			}
		}
	}
	for _, w := range []Word{beginWord, endWord, Unknown} {
		words := window{uint32(w) + 1}
		at, found := searchGrams(a.levels[0], words)
		if !found && w != Unknown {
			return nil, fmt.Errorf("the 1-grams lack %s", specialTokens[w])
		}
		if !found {
			a.levels[0] = slices.Insert(a.levels[0], at, arpaGram{words: words, prob: -100}) // as in KenLM
		}
	}
	for n := len(a.levels) - 1; n > 1; n-- {
		a.addMissing(n)
	}
	t := &trie{tokens: a.tokens, levels: make([][]gram, len(a.levels))}
	for n, level := range a.levels {
		t.levels[n] = make([]gram, len(level))
		parent := 0
		for i, g := range level {
			for n > 0 && a.levels[n-1][parent].words.shared(&g.words) < n {
				parent++
			}
			t.levels[n][i] = gram{parent: uint32(parent), word: Word(g.words[n] - 1), prob: g.prob, backoff: g.backoff}
		}
	}
	t.linkSuffixes()
	for n := 1; n < len(t.levels); n++ {
		for i, g := range t.levels[n] {
			if math.IsNaN(float64(g.prob)) {
				t.levels[n][i].prob = t.levels[n-1][g.parent].backoff + t.levels[n-1][g.suffix].prob
			}
		}
	}
	return t, nil
}

// addMissing adds the prefixes and suffixes of level n that another tool pruned.
// They get the probability that backing off would give them.
func (a *arpaReader) addMissing(n int) {
	var missing []arpaGram
	for _, g := range a.levels[n] {
		var prefix, suffix window
		copy(prefix[:], g.words[:n])
		copy(suffix[:], g.words[1:])
		for _, words := range [2]window{prefix, suffix} {
			if _, found := searchGrams(a.levels[n-1], words); !found {
				missing = append(missing, arpaGram{words: words, prob: float32(math.NaN())})
			}
		}
	}
	if len(missing) > 0 {
		level := slices.Concat(a.levels[n-1], missing)
		sortGrams(level)
		a.levels[n-1] = slices.CompactFunc(level, func(x, y arpaGram) bool { return x.words == y.words })
	}
}

func sortGrams(level []arpaGram) {
	slices.SortFunc(level, func(a, b arpaGram) int { return compareWindows(a.words, b.words) })
}

func searchGrams(level []arpaGram, words window) (int, bool) {
	return slices.BinarySearchFunc(level, words, func(g arpaGram, words window) int { return compareWindows(g.words, words) })
}

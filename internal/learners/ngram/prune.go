package ngram

import (
	"fmt"
	"math"
	"slices"
)

// Prune returns a model of at most maxBytes. Build does better with the same
// budget, since it has the counts and estimates again what is left.
func (m *Model) Prune(maxBytes int) (*Model, error) {
	if len(m.data) <= maxBytes {
		return m, nil
	}
	t, err := m.decode()
	if err != nil {
		return nil, err
	}
	probs := make([]float32, len(t.tokens))
	for w, g := range t.levels[0] {
		probs[w] = g.prob
	}
	kept := commonest(probs, maxBytes/bytesPerWord)
	t.filter(func(n, i int) bool { return n > 0 || kept[i] })
	return t.fit(max(maxBytes, 1), func() [][]float32 {
		t.renormalize(false)
		return t.historyProbabilities()
	})
}

// fit prunes until the model takes maxBytes at most. Estimate sets the
// probabilities of what is left, and returns the weight of each context.
func (t *trie) fit(maxBytes int, estimate func() [][]float32) (*Model, error) {
	weights := estimate()
	if maxBytes <= 0 || t.longGrams()*bytesPerGram < maxBytes && t.plan().size() <= maxBytes {
		if m, err := t.encode(); err != nil || maxBytes <= 0 || len(m.data) <= maxBytes {
			return m, err
		}
	}
	for {
		t.renormalize(true)
		size := t.plan().size()
		if size <= maxBytes {
			m, err := t.encode()
			if err != nil || len(m.data) <= maxBytes {
				return m, err
			}
			size = len(m.data)
		}
		if len(t.levels) == 1 {
			return nil, fmt.Errorf("a model of %d bytes cannot be made: its words alone take %d", maxBytes, size)
		}
		// In steps, since what an n-gram is worth depends on which others are left.
		const leastShare, mostShare = 0.7, 0.998
		words := (&trie{t.tokens, t.levels[:1]}).plan().size()
		share := min(max(float64(maxBytes-words)/float64(size-words), leastShare), mostShare)
		t.keepBest(int(share*float64(t.longGrams())), t.worth(weights))
		weights = estimate()
	}
}

// worth is the relative entropy that the loss of each n-gram would cause
// (Stolcke), or that of a longer n-gram which needs it, if that is more.
func (t *trie) worth(weights [][]float32) [][]float32 {
	worth := make([][]float32, len(t.levels))
	for n := range t.levels {
		worth[n] = make([]float32, len(t.levels[n]))
	}
	for n := len(t.levels) - 1; n > 0; n-- {
		shorter := t.levels[n-1]
		families(t.levels[n], func(parent uint32, start int, children []gram) {
			const tiny = 1e-12
			backoff, left := pow10(shorter[parent].backoff), 1.0
			for _, g := range children {
				left -= pow10(g.prob)
			}
			left = max(left, tiny)
			for i, g := range children {
				p, lower := pow10(g.prob)+tiny, pow10(shorter[g.suffix].prob)+tiny
				backoffWithout := (left + p) / (left/backoff + lower)
				loss := p*math.Log(p/(backoffWithout*lower)) + left*math.Log(backoff/backoffWithout)
				w := max(worth[n][start+i], weights[n-1][parent]*float32(loss))
				worth[n][start+i] = w
				worth[n-1][parent], worth[n-1][g.suffix] = max(worth[n-1][parent], w), max(worth[n-1][g.suffix], w)
			}
		})
	}
	return worth
}

// keepBest leaves at most count n-grams of two words or more.
func (t *trie) keepBest(count int, worth [][]float32) {
	sorted := slices.Concat(worth[1:]...)
	slices.Sort(sorted)
	bar := sorted[len(sorted)-1-count]
	// Ties at the bar fill the places that are left, the shortest first.
	ties := count
	for i := len(sorted) - 1; sorted[i] > bar; i-- {
		ties--
	}
	t.filter(func(n, i int) bool {
		if n > 0 && worth[n][i] == bar {
			ties--
			return ties >= 0
		}
		return n == 0 || worth[n][i] > bar
	})
}

// historyProbabilities is the chance of each n-gram by the model's own chain rule.
func (t *trie) historyProbabilities() [][]float32 {
	chances := make([][]float32, len(t.levels))
	for n, level := range t.levels {
		chances[n] = make([]float32, len(level))
		for i, g := range level {
			if chances[n][i] = float32(pow10(g.prob)); n > 0 {
				chances[n][i] *= chances[n-1][g.parent]
			}
		}
		if n == 0 {
			chances[0][beginWord] = chances[0][endWord]
		}
	}
	return chances
}

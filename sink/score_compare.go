package sink

import (
	"math"
	"math/rand/v2"
	"slices"

	"utter/internal/learners/bleu"
)

// Comparison says how a second run differs from a first on the same references.
type Comparison struct {
	// Gain is the second run's BLEU less the first's; Low and High bound it with 95% confidence.
	Gain, Low, High float64
	// P is the chance of a gain or loss this large if the runs were equally good.
	P float64
	// Changed indexes the sentences whose tokens differ, letter case aside.
	Changed []int
}

// Compare resamples the sentences 1,000 times, for both runs alike (the paired
// bootstrap). The same input gives the same figures.
func Compare(refs, first, second [][]string) Comparison {
	const samples = 1000
	n := len(refs)
	refs, first, second = scoredTokens(refs, n), scoredTokens(first, n), scoredTokens(second, n)
	var c Comparison
	counts := make([][2]bleu.Counts, n)
	for i := range refs {
		counts[i] = [2]bleu.Counts{bleu.Count(refs[i], first[i]), bleu.Count(refs[i], second[i])}
		if !slices.Equal(first[i], second[i]) {
			c.Changed = append(c.Changed, i)
		}
	}
	gain := func(pick func(int) int) float64 {
		var a, b bleu.Counts
		for i := range n {
			pair := &counts[pick(i)]
			a.Add(pair[0])
			b.Add(pair[1])
		}
		return b.Score() - a.Score()
	}
	c.Gain = gain(func(i int) int { return i })
	random, gains, extreme := rand.New(rand.NewPCG(1, 1)), make([]float64, samples), 0
	for i := range gains {
		if gains[i] = gain(func(int) int { return random.IntN(n) }); math.Abs(gains[i]-c.Gain) >= math.Abs(c.Gain) {
			extreme++
		}
	}
	slices.Sort(gains)
	c.Low, c.High, c.P = gains[samples/40], gains[samples-1-samples/40], float64(extreme+1)/(samples+1)
	return c
}

package ngram

import "math"

// Quantized values are the squares of multiples of a step, so they lie closest
// where the log is near zero and an error would move the most probability.
const (
	// probStep gives 256 values down to a log10 of -8.
	probStep = 0.01109
	// unigramStep is finer, since every back-off ends in the unigrams.
	unigramStep = probStep / 16
	backoffStep = 0.0008
)

func snap(log10 float32, step float64, round func(float64) float64) float32 {
	root := round(math.Sqrt(math.Abs(float64(log10)))/step) * step
	if root == 0 {
		return 0
	}
	return float32(math.Copysign(root*root, float64(log10)))
}

// renormalize sets each back-off weight so that its context's probabilities sum
// to one. If they are to be quantized, that comes first, and the weight makes up
// for the rounding.
func (t *trie) renormalize(quantize bool) {
	total := t.renormalizeUnigrams(quantize)
	// sums has what each context of the level before really sums to, after its weight was rounded.
	var sums []float64
	for n, level := range t.levels {
		for i := range level {
			level[i].backoff = 0
		}
		if n == 0 {
			continue
		}
		contexts := t.levels[n-1]
		next := make([]float64, len(contexts))
		for i, g := range contexts {
			if next[i] = total; n > 1 {
				next[i] = sums[g.suffix]
			}
		}
		families(level, func(parent uint32, _ int, children []gram) {
			if quantize {
				quantizeFamily(children)
			}
			own, lowerLeft := 0.0, next[parent]
			for _, g := range children {
				own, lowerLeft = own+pow10(g.prob), lowerLeft-pow10(contexts[g.suffix].prob)
			}
			const tiny = 1e-9
			lowerLeft = max(lowerLeft, tiny)
			backoff := log10(max(1-own, tiny) / lowerLeft)
			if quantize {
				backoff = snap(backoff, backoffStep, math.Round)
			}
			contexts[parent].backoff, next[parent] = backoff, own+pow10(backoff)*lowerLeft
		})
		sums = next
	}
}

// renormalizeUnigrams returns what they sum to afterwards.
func (t *trie) renormalizeUnigrams(quantize bool) (total float64) {
	unigrams, before := t.levels[0], 0.0
	unigrams[beginWord].prob = impossible
	for _, g := range unigrams {
		before += pow10(g.prob)
	}
	for i := range unigrams {
		if Word(i) == beginWord {
			continue
		}
		if unigrams[i].prob -= log10(before); quantize {
			unigrams[i].prob = snap(unigrams[i].prob, unigramStep, math.Round)
		}
		total += pow10(unigrams[i].prob)
	}
	return total
}

// quantizeFamily rounds to the nearest value, unless that would eat much of the
// probability that the context leaves for other words; then it rounds down.
func quantizeFamily(children []gram) {
	left, leftRounded := 1.0, 1.0
	for _, g := range children {
		left, leftRounded = left-pow10(g.prob), leftRounded-pow10(snap(g.prob, probStep, math.Round))
	}
	round := math.Round
	if leftRounded < 0.8*left {
		round = math.Ceil
	}
	for i, g := range children {
		children[i].prob = snap(g.prob, probStep, round)
	}
}

package ngram

// smooth sets every probability by interpolated modified Kneser-Ney (Chen and
// Goodman), and returns how many events each n-gram has as a context.
//
// Kneser-Ney counts an n-gram once for each word before it, since the longer
// n-grams take the other occurrences. A pruned one takes none, so its occurrences
// count in full, as in Siivola, Hirsimäki and Virpioja's revised Kneser pruning.
// With nothing pruned, that is the usual estimate.
func (t *trie) smooth(histograms []histogram) (events [][]float32) {
	events = make([][]float32, len(t.levels))
	for n, level := range t.levels {
		counts := t.adjustedCounts(n)
		histogram := histograms[n]
		for i, g := range level {
			level[i].backoff = 0
			if n > 0 || g.word >= endWord {
				histogram.add(g.count, -1)
				histogram.add(counts[i], 1)
			}
		}
		d := discountsFrom(&histogram)
		if n == 0 {
			smoothUnigrams(level, counts, d)
			continue
		}
		shorter := t.levels[n-1]
		events[n-1] = make([]float32, len(shorter))
		families(level, func(parent uint32, start int, children []gram) {
			total, kept := float64(shorter[parent].count), 0.0
			for i, g := range children {
				total -= float64(g.count - counts[start+i])
				kept += d.apply(counts[start+i])
			}
			left := 1 - kept/total
			for i, g := range children {
				children[i].prob = log10(d.apply(counts[start+i])/total + left*pow10(shorter[g.suffix].prob))
			}
			shorter[parent].backoff, events[n-1][parent] = log10(left), float32(total)
		})
	}
	return events
}

func (t *trie) adjustedCounts(n int) []uint32 {
	counts := make([]uint32, len(t.levels[n]))
	for i, g := range t.levels[n] {
		counts[i] = g.count
	}
	if n+1 < len(t.levels) {
		for _, longer := range t.levels[n+1] {
			counts[longer.suffix] -= longer.count - 1
		}
	}
	return counts
}

// smoothUnigrams interpolates with the uniform distribution, which is all that <unk> gets.
func smoothUnigrams(level []gram, counts []uint32, d discounts) {
	counts[beginWord] = 0
	total, kept := 0.0, 0.0
	for _, count := range counts {
		total, kept = total+float64(count), kept+d.apply(count)
	}
	uniform := (1 - kept/total) / float64(len(level)-1)
	for i, count := range counts {
		level[i].prob = log10(d.apply(count)/total + uniform)
	}
	level[beginWord].prob = impossible
}

// discounts are taken off a count of 0, 1, 2, and 3 or more.
type discounts [4]float64

func (d discounts) apply(count uint32) float64 { return float64(count) - d[min(count, 3)] }

// discountsFrom falls back to fixed discounts where a text is too small or too
// repetitive for the estimate.
func discountsFrom(h *histogram) discounts {
	var d discounts
	y := float64(h[1]) / float64(h[1]+2*h[2])
	for k := 1; k < len(d); k++ {
		d[k] = float64(k) - float64(k+1)*y*float64(h[k+1])/float64(h[k])
		if usable := d[k] > 0 && d[k] < float64(k); !usable {
			return discounts{0, 0.5, 1, 1.5}
		}
	}
	return d
}

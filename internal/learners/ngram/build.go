package ngram

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
)

// Options shape a model. The zero value asks for an unpruned 5-gram model.
type Options struct {
	Order int
	// MaxBytes bounds the model's size, and with it the memory that building takes.
	// A model that would be larger is pruned and quantized. Zero is no bound.
	MaxBytes int
	// Progress is told now and then how many sentences have been read.
	Progress func(sentences int)
}

const (
	// bytesPerGram is about what a quantized n-gram takes.
	bytesPerGram = 4
	// bytesPerWord of the budget buy one word of vocabulary, which then takes a tenth of it.
	bytesPerWord = 160
	// candidatesPerGram bounds the n-grams that compete for each place in the model.
	candidatesPerGram = 3
)

// Build estimates a model in one pass over the sentences. What does not fit in
// memory goes to a temporary file. The same sentences give the same bytes.
func Build(sentences iter.Seq[[]string], o Options) (*Model, error) {
	return build(sentences, o, runWindows)
}

func build(sentences iter.Seq[[]string], o Options, runSize int) (*Model, error) {
	order := cmp.Or(o.Order, 5)
	if order < 1 || order > MaxOrder {
		return nil, fmt.Errorf("the order is %d; it must be from 1 to %d", order, MaxOrder)
	}
	c := &corpus{windows: windowSorter{order: order, runSize: runSize}}
	defer c.windows.close()
	if err := c.read(sentences, o.Progress); err != nil {
		return nil, err
	}
	histograms, err := c.histograms()
	if err != nil {
		return nil, err
	}
	least, words := slices.Repeat([]uint32{1}, order), len(c.tokens)
	if room := o.MaxBytes / bytesPerGram; o.MaxBytes > 0 && candidates(histograms, least)+words > room {
		least, words = leastCounts(histograms, candidatesPerGram*room), o.MaxBytes/bytesPerWord
	}
	t, err := c.collect(commonest(c.counts, words), least, histograms)
	if err != nil {
		return nil, err
	}
	return t.fit(o.MaxBytes, func() [][]float32 { return t.smooth(histograms) })
}

func candidates(histograms []histogram, least []uint32) int {
	total := 0
	for n := 1; n < len(least); n++ {
		total += histograms[n].atLeast(least[n])
	}
	return total
}

// leastCounts raises the count that an n-gram needs, the longest first, until few enough have it.
func leastCounts(histograms []histogram, most int) []uint32 {
	least := slices.Repeat([]uint32{1}, len(histograms))
	for count := uint32(2); int(count) < len(histogram{}); count++ {
		for n := len(least) - 1; n > 0; n-- {
			if candidates(histograms, least) <= most {
				return least
			}
			least[n] = count
		}
	}
	return least
}

// commonest marks the special tokens and the n words with the highest values.
func commonest[T cmp.Ordered](values []T, n int) []bool {
	words := make([]int, len(values))
	for w := range words {
		words[w] = w
	}
	slices.SortFunc(words[len(specialTokens):], func(a, b int) int { return cmp.Or(cmp.Compare(values[b], values[a]), a-b) })
	kept := make([]bool, len(values))
	for _, w := range words[:min(len(words), len(specialTokens)+n)] {
		kept[w] = true
	}
	return kept
}

// Package bleu counts n-gram matches as the SR'19 scorer does.
package bleu

import "math"

// Order is the length of the longest n-gram.
const Order = 4

// Gram is up to four tokens; the rest are empty.
type Gram [Order]string

// EachMatch visits the n-grams of hyp that ref has, each at most as often as ref has it.
func EachMatch(ref, hyp []string, n int, visit func(Gram)) {
	unused := make(map[Gram]int, len(ref))
	for i := 0; i+n <= len(ref); i++ {
		unused[GramOf(ref[i:i+n])]++
	}
	for i := 0; i+n <= len(hyp); i++ {
		if gram := GramOf(hyp[i : i+n]); unused[gram] > 0 {
			unused[gram]--
			visit(gram)
		}
	}
}

// GramOf packs up to Order tokens.
func GramOf(tokens []string) (gram Gram) {
	copy(gram[:], tokens)
	return gram
}

// Counts add up over sentences.
type Counts struct {
	matched, total       [Order]int
	refLength, hypLength int
}

// Count compares one sentence with its reference.
func Count(ref, hyp []string) Counts {
	c := Counts{refLength: len(ref), hypLength: len(hyp)}
	for n := range Order {
		c.total[n] = max(1, len(hyp)-n)
		EachMatch(ref, hyp, n+1, func(Gram) { c.matched[n]++ })
	}
	return c
}

// Add takes in another sentence.
func (c *Counts) Add(other Counts) {
	for n := range Order {
		c.matched[n] += other.matched[n]
		c.total[n] += other.total[n]
	}
	c.refLength += other.refLength
	c.hypLength += other.hypLength
}

// Score is corpus BLEU-4, with add-one smoothing above unigrams.
func (c *Counts) Score() float64 {
	if c.matched[0] == 0 {
		return 0
	}
	logPrecision := 0.0
	for n := range Order {
		logPrecision += math.Log(float64(c.matched[n]+min(n, 1))/float64(c.total[n]+min(n, 1))) / Order
	}
	return 100 * math.Exp(logPrecision+min(0, 1-float64(c.refLength)/float64(c.hypLength)))
}

// Differences counts the n-grams that only one of a sentence and its reference has.
func (c Counts) Differences() (count int) {
	for n := range Order {
		count += c.total[n] + max(1, c.refLength-n) - 2*c.matched[n]
	}
	return count
}

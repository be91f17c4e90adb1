package ngram

import (
	"errors"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode"
)

// corpus is a text as sorted windows, from which all n-grams can be counted in one pass.
type corpus struct {
	tokens  []string
	counts  []uint32
	windows windowSorter
}

func (c *corpus) read(sentences iter.Seq[[]string], progress func(int)) error {
	c.tokens, c.counts = slices.Clone(specialTokens), make([]uint32, len(specialTokens))
	ids := map[string]Word{}
	for w, token := range specialTokens {
		ids[token] = Word(w)
	}
	var places []uint32
	var add func(token string)
	add = func(token string) {
		w, known := ids[token]
		switch {
		case known && w <= endWord:
			return
		case !known && (token == "" || strings.ContainsFunc(token, unicode.IsSpace)):
			// ARPA could not hold it as one word.
			for part := range strings.FieldsSeq(token) {
				add(part)
			}
			return
		case !known:
			w, token = Word(len(c.tokens)), strings.Clone(token)
			ids[token], c.tokens, c.counts = w, append(c.tokens, token), append(c.counts, 0)
		}
		places = append(places, uint32(w)+1)
	}
	read, total := 0, uint64(0)
	for sentence := range sentences {
		places = append(places[:0], uint32(beginWord)+1)
		for _, token := range sentence {
			add(token)
		}
		if read++; progress != nil && read%10_000 == 0 {
			progress(read)
		}
		if len(places) == 1 {
			continue
		}
		places = append(places, uint32(endWord)+1)
		if total += uint64(len(places)); total > math.MaxUint32 {
			return errors.New("the text is over the limit of 4,000 million words")
		}
		for i, place := range places {
			var w window
			copy(w[:c.windows.order], places[i:])
			c.counts[place-1]++
			if err := c.windows.add(w); err != nil {
				return err
			}
		}
	}
	if progress != nil {
		progress(read)
	}
	if total == 0 {
		return errors.New("the text has no words")
	}
	c.windows.finish()
	return nil
}

// eachGram visits every distinct n-gram of two words or more, w[:n+1], in order
// within each length, and before its own prefix.
func (c *corpus) eachGram(visit func(w *window, n int, count uint32)) error {
	var current window
	var counts [MaxOrder]uint32
	step := func(next *window) {
		shared := current.shared(next)
		for n := c.windows.order - 1; n >= max(shared, 1); n-- {
			if current[n] != 0 {
				visit(&current, n, counts[n])
			}
			counts[n] = 0
		}
		for n := range counts {
			counts[n]++
		}
		current = *next
	}
	err := c.windows.each(step)
	step(&window{})
	return err
}

// histogram counts the n-grams of one length by how often they occur; the last
// cell takes all the more frequent ones.
type histogram [256]int

func (h *histogram) add(count uint32, grams int) { h[min(int(count), len(h)-1)] += grams }

func (h *histogram) atLeast(count uint32) int {
	total := 0
	for _, grams := range h[min(int(count), len(h)-1):] {
		total += grams
	}
	return total
}

func (c *corpus) histograms() ([]histogram, error) {
	histograms := make([]histogram, c.windows.order)
	for _, count := range c.counts[endWord:] {
		histograms[0].add(count, 1)
	}
	return histograms, c.eachGram(func(_ *window, n int, count uint32) { histograms[n].add(count, 1) })
}

// collect makes a trie of counts from the kept words, and from their n-grams that
// occur least[n] times or more. Least must not fall as n grows.
func (c *corpus) collect(kept []bool, least []uint32, histograms []histogram) (*trie, error) {
	t := &trie{levels: make([][]gram, c.windows.order)}
	words := make([]Word, len(c.tokens))
	for w, token := range c.tokens {
		if kept[w] {
			words[w] = Word(len(t.tokens))
			t.tokens, t.levels[0] = append(t.tokens, token), append(t.levels[0], gram{word: words[w], count: c.counts[w]})
		}
	}
	for n := 1; n < len(t.levels); n++ {
		t.levels[n] = make([]gram, 0, histograms[n].atLeast(least[n]))
	}
	err := c.eachGram(func(w *window, n int, count uint32) {
		if count < least[n] || slices.ContainsFunc(w[:n+1], func(place uint32) bool { return !kept[place-1] }) {
			return
		}
		// The prefix will be the next to join its level.
		parent := uint32(len(t.levels[n-1]))
		if n == 1 {
			parent = uint32(words[w[0]-1])
		}
		t.levels[n] = append(t.levels[n], gram{parent: parent, word: words[w[n]-1], count: count})
	})
	if err != nil {
		return nil, err
	}
	t.dropEmptyLevels()
	t.linkSuffixes()
	return t, nil
}

package ngram

import (
	"math"
	"slices"
	"sort"
)

// impossible is ARPA's log10 probability for <s>, which is never predicted.
const impossible = -99

// trie is a model while it is being made. levels[n] holds the n-grams of n+1
// words, sorted by parent and word; a unigram's index is its word. The prefix
// and the suffix of every n-gram are there too.
type trie struct {
	tokens []string
	levels [][]gram
}

type gram struct {
	// parent and suffix index the level before: all words but the last, and all but the first.
	parent, suffix uint32
	word           Word
	// count is how often the corpus has it, if there is a corpus.
	count uint32
	// prob and backoff are log10.
	prob, backoff float32
}

func pow10(log10 float32) float64 { return math.Exp(float64(log10) * math.Ln10) }

// log10 also takes what rounding has pushed to zero or below.
func log10(p float64) float32 { return float32(math.Log10(max(p, 1e-30))) }

// families calls visit with the n-grams of each parent; start indexes the first.
func families(level []gram, visit func(parent uint32, start int, children []gram)) {
	for start := 0; start < len(level); {
		end := start + 1
		for end < len(level) && level[end].parent == level[start].parent {
			end++
		}
		visit(level[start].parent, start, level[start:end])
		start = end
	}
}

// linkSuffixes sets every suffix from the parents and words.
func (t *trie) linkSuffixes() {
	for n := 1; n < len(t.levels); n++ {
		shorter := t.levels[n-1]
		if n == 1 {
			for i := range t.levels[n] {
				t.levels[n][i].suffix = uint32(t.levels[n][i].word)
			}
			continue
		}
		spans := make([][2]uint32, len(t.levels[n-2]))
		families(shorter, func(parent uint32, start int, children []gram) {
			spans[parent] = [2]uint32{uint32(start), uint32(start + len(children))}
		})
		for i := range t.levels[n] {
			g := &t.levels[n][i]
			span := spans[shorter[g.parent].suffix]
			candidates := shorter[span[0]:span[1]]
			g.suffix = span[0] + uint32(sort.Search(len(candidates), func(j int) bool { return candidates[j].word >= g.word }))
		}
	}
}

// filter removes the n-grams that keep refuses, and those that lose their parent or suffix.
func (t *trie) filter(keep func(n, i int) bool) {
	const gone = math.MaxUint32
	var shorter []uint32
	var tokens []string
	var words []uint32
	for n, level := range t.levels {
		moved, kept := slices.Repeat([]uint32{gone}, len(level)), level[:0]
		for i, g := range level {
			if n > 0 {
				g.parent, g.suffix, g.word = shorter[g.parent], shorter[g.suffix], Word(words[g.word])
			} else {
				g.word = Word(len(kept))
			}
			if g.parent == gone || g.suffix == gone || !keep(n, i) {
				continue
			}
			if moved[i], kept = uint32(len(kept)), append(kept, g); n == 0 {
				tokens = append(tokens, t.tokens[i])
			}
		}
		if t.levels[n], shorter = kept, moved; n == 0 {
			words = moved
		}
	}
	t.tokens = tokens
	t.dropEmptyLevels()
}

func (t *trie) dropEmptyLevels() {
	for len(t.levels[len(t.levels)-1]) == 0 {
		t.levels = t.levels[:len(t.levels)-1]
	}
}

// longGrams counts the n-grams of two words or more.
func (t *trie) longGrams() int {
	total := 0
	for _, level := range t.levels[1:] {
		total += len(level)
	}
	return total
}

// contexts marks, on each level, the n-grams that a State must remember.
func (t *trie) contexts() [][]bool {
	marks := make([][]bool, len(t.levels))
	for n := len(t.levels) - 2; n >= 0; n-- {
		marks[n] = make([]bool, len(t.levels[n]))
		for i, g := range t.levels[n] {
			marks[n][i] = g.backoff != 0
		}
		for i, g := range t.levels[n+1] {
			marks[n][g.parent] = true
			if marks[n+1] != nil && marks[n+1][i] {
				marks[n][g.suffix] = true
			}
		}
	}
	return marks
}

package sink

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Scores are the measures of the SR'19 shared task. All but NIST run from 0 to 100.
type Scores struct {
	BLEU  float64 `json:"bleu"`
	NIST  float64 `json:"nist"`
	DIST  float64 `json:"dist"`
	Exact float64 `json:"exact"`
}

// Score compares each tokenized sentence with the reference of the same index,
// in lower case. A sentence that hyps lacks counts as empty.
func Score(refs, hyps [][]string) Scores {
	refs, hyps = scoredTokens(refs, len(refs)), scoredTokens(hyps, len(refs))
	if len(refs) == 0 {
		return Scores{}
	}
	var total bleuCounts
	exact, edits, length := 0, 0, 0
	for i := range refs {
		total.add(countBLEU(refs[i], hyps[i]))
		ref, hyp := strings.Join(refs[i], " "), strings.Join(hyps[i], " ")
		if ref == hyp {
			exact++
		}
		edits += levenshtein.ComputeDistance(ref, hyp)
		length += max(utf8.RuneCountInString(ref), utf8.RuneCountInString(hyp))
	}
	return Scores{
		BLEU:  total.bleu(),
		NIST:  nist(refs, hyps),
		DIST:  100 * (1 - float64(edits)/float64(max(1, length))),
		Exact: 100 * float64(exact) / float64(len(refs)),
	}
}

// scoredTokens returns n sentences in lower case, split again at every space.
func scoredTokens(sentences [][]string, n int) [][]string {
	out := make([][]string, n)
	for i, tokens := range sentences[:min(n, len(sentences))] {
		out[i] = strings.Fields(strings.ToLower(strings.Join(tokens, " ")))
	}
	return out
}

const longestGram = 4

// scoredGram is up to four tokens; the rest are empty.
type scoredGram [longestGram]string

// eachMatch visits the n-grams of hyp that ref has, each at most as often as ref has it.
func eachMatch(ref, hyp []string, n int, visit func(scoredGram)) {
	unused := make(map[scoredGram]int, len(ref))
	for i := 0; i+n <= len(ref); i++ {
		unused[gramOf(ref[i:i+n])]++
	}
	for i := 0; i+n <= len(hyp); i++ {
		if gram := gramOf(hyp[i : i+n]); unused[gram] > 0 {
			unused[gram]--
			visit(gram)
		}
	}
}

func gramOf(tokens []string) (gram scoredGram) {
	copy(gram[:], tokens)
	return gram
}

// bleuCounts add up over sentences.
type bleuCounts struct {
	matched, total       [longestGram]int
	refLength, hypLength int
}

func countBLEU(ref, hyp []string) bleuCounts {
	c := bleuCounts{refLength: len(ref), hypLength: len(hyp)}
	for n := range longestGram {
		c.total[n] = max(1, len(hyp)-n)
		eachMatch(ref, hyp, n+1, func(scoredGram) { c.matched[n]++ })
	}
	return c
}

func (c *bleuCounts) add(other bleuCounts) {
	for n := range longestGram {
		c.matched[n] += other.matched[n]
		c.total[n] += other.total[n]
	}
	c.refLength += other.refLength
	c.hypLength += other.hypLength
}

// bleu is corpus BLEU-4, with add-one smoothing above unigrams.
func (c *bleuCounts) bleu() float64 {
	if c.matched[0] == 0 {
		return 0
	}
	logPrecision := 0.0
	for n := range longestGram {
		logPrecision += math.Log(float64(c.matched[n]+min(n, 1))/float64(c.total[n]+min(n, 1))) / longestGram
	}
	return 100 * math.Exp(logPrecision+min(0, 1-float64(c.refLength)/float64(c.hypLength)))
}

// nist is corpus NIST-4: a match counts by how surprising its last word is in the references.
func nist(refs, hyps [][]string) float64 {
	seen := map[scoredGram]int{}
	for _, ref := range refs {
		seen[scoredGram{}] += len(ref)
		for i := range ref {
			for end := i + 1; end <= min(i+longestGram, len(ref)); end++ {
				seen[gramOf(ref[i:end])]++
			}
		}
	}
	score := 0.0
	for n := range longestGram {
		information, total := 0.0, 0
		for i := range refs {
			total += max(0, len(hyps[i])-n)
			eachMatch(refs[i], hyps[i], n+1, func(gram scoredGram) {
				information += math.Log2(float64(seen[gramOf(gram[:n])]) / float64(seen[gram]))
			})
		}
		score += information / float64(max(1, total))
	}
	if score == 0 {
		return 0
	}
	ratio := min(1, float64(len(slices.Concat(hyps...)))/float64(seen[scoredGram{}]))
	return score * math.Pow(0.5, math.Pow(math.Log(ratio)/math.Log(1.5), 2))
}

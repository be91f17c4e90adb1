package sink

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"utter/internal/learners/bleu"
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
	var total bleu.Counts
	exact, edits, length := 0, 0, 0
	for i := range refs {
		total.Add(bleu.Count(refs[i], hyps[i]))
		ref, hyp := strings.Join(refs[i], " "), strings.Join(hyps[i], " ")
		if ref == hyp {
			exact++
		}
		edits += levenshtein.ComputeDistance(ref, hyp)
		length += max(utf8.RuneCountInString(ref), utf8.RuneCountInString(hyp))
	}
	return Scores{
		BLEU:  total.Score(),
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

// nist is corpus NIST-4: a match counts by how surprising its last word is in the references.
func nist(refs, hyps [][]string) float64 {
	seen := map[bleu.Gram]int{}
	for _, ref := range refs {
		seen[bleu.Gram{}] += len(ref)
		for i := range ref {
			for end := i + 1; end <= min(i+bleu.Order, len(ref)); end++ {
				seen[bleu.GramOf(ref[i:end])]++
			}
		}
	}
	score := 0.0
	for n := range bleu.Order {
		information, total := 0.0, 0
		for i := range refs {
			total += max(0, len(hyps[i])-n)
			bleu.EachMatch(refs[i], hyps[i], n+1, func(gram bleu.Gram) {
				information += math.Log2(float64(seen[bleu.GramOf(gram[:n])]) / float64(seen[gram]))
			})
		}
		score += information / float64(max(1, total))
	}
	if score == 0 {
		return 0
	}
	ratio := min(1, float64(len(slices.Concat(hyps...)))/float64(seen[bleu.Gram{}]))
	return score * math.Pow(0.5, math.Pow(math.Log(ratio)/math.Log(1.5), 2))
}

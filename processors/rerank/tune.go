package rerank

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/learners/bleu"
	"utter/internal/learners/ngram"
	"utter/schemas"
)

// Lesson is the hypotheses for a sentence that no stage was trained on, with its tokens.
type Lesson struct {
	Hypotheses []schemas.Hypothesis
	Reference  []string
}

type candidate struct {
	features
	counts bleu.Counts
}

// Untuned trusts the stages, and lets the language model settle near ties.
func Untuned() *Model {
	return &Model{Weights: map[string]float32{"ssynt": 1, "order": 1, "commas": 1, "lm": 0.1}}
}

// Tune climbs corpus BLEU one weight at a time. Each value is judged with its
// neighbours, since BLEU on a few hundred sentences is jagged.
func (m *Model) Tune(lm *ngram.Model, lessons []Lesson) { m.TuneIn(nil, lm, lessons) }

// TuneIn is Tune with the lexicon that a critic needs.
func (m *Model) TuneIn(words *lexicon.Lexicon, lm *ngram.Model, lessons []Lesson) {
	lists := make([][]candidate, len(lessons))
	for i, lesson := range lessons {
		j := m.judgeOf(words, lm, lesson.Hypotheses)
		for _, h := range lesson.Hypotheses {
			said := strings.Fields(strings.ToLower(strings.Join(tokens(h.Words), " ")))
			lists[i] = append(lists[i], candidate{j.describe(h), bleu.Count(lesson.Reference, said)})
		}
	}
	weights := m.vector()
	for _, step := range []float32{0.1, 0.1, 0.05, 0.03} {
		for at, s := range slices.Backward(scorers[:]) {
			if s.tuning != fixed {
				weights[at] = bestValue(lists, weights, at, step)
			}
		}
	}
	m.Weights = map[string]float32{}
	for i, weight := range weights {
		if weight != 0 {
			m.Weights[scorers[i].name] = weight
		}
	}
}

func bestValue(lists [][]candidate, weights features, at int, step float32) float32 {
	const reach = 8
	start := weights[at]
	value := func(i int) float32 { return start + float32(i-reach)*step }
	var scores [2*reach + 1]float64
	for i := range scores {
		weights[at] = value(i)
		scores[i] = corpusBLEU(lists, &weights)
	}
	smoothed := func(i int) float64 { return scores[i-1] + 2*scores[i] + scores[i+1] }
	best := reach
	for i := 1; i < len(scores)-1; i++ {
		// A stage's own score and a language model's must count for a sentence, not against it.
		if smoothed(i) > smoothed(best) && (value(i) > 0.01 || scorers[at].tuning == anySign) {
			best = i
		}
	}
	return value(best)
}

func corpusBLEU(lists [][]candidate, weights *features) float64 {
	var total bleu.Counts
	for _, list := range lists {
		best := 0
		for i := range list {
			if list[i].dot(weights) > list[best].dot(weights) {
				best = i
			}
		}
		total.Add(list[best].counts)
	}
	return total.Score()
}

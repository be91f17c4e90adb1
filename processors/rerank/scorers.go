package rerank

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/ngram"
	"utter/schemas"
)

// A scorer rates a hypothesis. To add one, list it in scorers: a model weighs it by its name, and Tune finds that weight.
type scorer interface {
	score(j judge, h schemas.Hypothesis) float32
}

// judge is what a scorer may consult.
type judge struct {
	*Model
	words *lexicon.Lexicon
	lm    *ngram.Model
	// asksCritic is set where there is a choice, and no hypothesis is too long for it.
	asksCritic bool
}

func (m *Model) judgeOf(words *lexicon.Lexicon, lm *ngram.Model, rivals []schemas.Hypothesis) judge {
	isLong := func(h schemas.Hypothesis) bool { return len(h.Words) > facts.LongestSequence }
	return judge{m, words, lm, m.Critic != nil && words != nil && len(rivals) > 1 && !slices.ContainsFunc(rivals, isLong)}
}

// tuning says which weights a scorer may get.
type tuning int

const (
	fixed tuning = iota
	positive
	anySign
)

type namedScorer struct {
	name string
	scorer
	tuning
}

// The weight of order stays 1, and sets the scale.
var scorers = [...]namedScorer{
	{"dsynt", stage(0), fixed}, {"ssynt", stage(1), positive}, {"pos", stage(2), fixed},
	{"order", stage(3), fixed}, {"surface", stage(4), fixed}, {"commas", stage(5), positive},
	{"lm", fluency{}, positive}, {"words", length{ofMarks: false}, anySign}, {"marks", length{ofMarks: true}, anySign},
	{skeletonName, skeleton{}, positive}, {"critic", critic{}, positive},
}

func scorerNamed(name string) int {
	return slices.IndexFunc(scorers[:], func(s namedScorer) bool { return s.name == name })
}

// features has a number for each scorer.
type features [len(scorers)]float32

func (j judge) describe(h schemas.Hypothesis) (f features) {
	for i := range scorers {
		f[i] = scorers[i].score(j, h)
	}
	return f
}

func (m *Model) vector() (weights features) {
	for i := range scorers {
		weights[i] = m.Weights[scorers[i].name]
	}
	return weights
}

func (f *features) dot(weights *features) (sum float32) {
	for i := range f {
		// The conversion forbids a fused multiply-add, which would differ by machine.
		sum += float32(f[i] * weights[i])
	}
	return sum
}

// stage is the score that a stage gave, by its place in Hypothesis.Scores.
type stage int

func (s stage) score(_ judge, h schemas.Hypothesis) float32 {
	if int(s) >= len(h.Scores) {
		return 0
	}
	return h.Scores[s]
}

// fluency is the language model's log10 probability.
type fluency struct{}

func (fluency) score(j judge, h schemas.Hypothesis) (total float32) {
	var wordSpace [64]ngram.Word
	var scoreSpace [64]float32
	words := wordSpace[:0]
	written(h.Words, func(form string, _ bool) { words = lexicon.Tokens(j.lm, words, strings.ToLower(form)) })
	for _, log10 := range j.lm.ScoreSentence(scoreSpace[:0], words) {
		total += log10
	}
	return total
}

// length counts the marks, or the other words.
type length struct{ ofMarks bool }

func (l length) score(_ judge, h schemas.Hypothesis) (count float32) {
	words := spoken(h.Words)
	for i := range words {
		if (words[i].POS == string(upos.Punct)) == l.ofMarks {
			count++
		}
	}
	return count
}

// critic is the network. Only the differences between its scores mean anything.
type critic struct{}

func (critic) score(j judge, h schemas.Hypothesis) (total float32) {
	if !j.asksCritic {
		return 0
	}
	for _, scores := range j.Critic.Read(facts.Sequence(j.words, tree.New(h.Words)))[0] {
		total += scores[0]
	}
	return total
}

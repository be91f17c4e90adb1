package rerank

import (
	"strings"

	"utter/internal/learners/learn"
	"utter/internal/learners/ngram"
	"utter/schemas"
)

// A sentence's skeleton keeps its marks and commonest words, and has a tag in place
// of each other word. A treebank is large enough to learn skeletons from, and they
// show faults that cross phrases, such as a comma before a full stop.

const (
	skeletonName  = "skeleton"
	skeletonOrder = 4
	commonWords   = 1500
	untunedWeight = 0.2
	// The model takes no more bytes than this, and fewer for few sentences.
	smallSkeletons, largestSkeletons, bytesPerSentence = 150_000, 900_000, 75
)

// tagSymbol starts with capitals, as no lower-case word does.
func tagSymbol(word *schemas.Word) string { return "TAG" + strings.ReplaceAll(word.Tag, " ", "") }

// LearnSkeletons estimates the model of skeletons from tagged sentences.
func (m *Model) LearnSkeletons(sentences [][]schemas.Word) error {
	counts := map[string]int{}
	for _, words := range sentences {
		for _, word := range words {
			counts[strings.ToLower(word.Form)]++
		}
	}
	common := map[string]bool{}
	ranked := learn.ByCount(counts)
	for _, form := range ranked[:min(len(ranked), commonWords)] {
		common[form] = !strings.Contains(form, " ")
	}
	lm, err := ngram.Build(func(yield func([]string) bool) {
		for _, words := range sentences {
			symbols := make([]string, len(words))
			for i := range words {
				if symbols[i] = strings.ToLower(words[i].Form); !common[symbols[i]] {
					symbols[i] = tagSymbol(&words[i])
				}
			}
			if !yield(symbols) {
				return
			}
		}
	}, ngram.Options{Order: skeletonOrder, MaxBytes: min(smallSkeletons+bytesPerSentence*len(sentences), largestSkeletons)})
	if err == nil {
		m.Skeletons, m.skeletons, m.Weights[skeletonName] = lm.Bytes(), lm, untunedWeight
	}
	return err
}

type skeleton struct{}

func (skeleton) score(j judge, h schemas.Hypothesis) (total float32) {
	lm, words := j.skeletons, spoken(h.Words)
	if lm == nil {
		return 0
	}
	state := lm.Begin()
	for i := range words {
		symbol := lm.Word(strings.ToLower(words[i].Form))
		if symbol == ngram.Unknown {
			symbol = lm.Word(tagSymbol(&words[i]))
		}
		var p float32
		p, state = lm.Score(state, symbol)
		total += p
	}
	return total + lm.End(state)
}

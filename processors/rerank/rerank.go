// Package rerank picks the sentence: it removes unfaithful hypotheses, and ranks
// the rest by the stages' scores and a language model's.
package rerank

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"utter/internal/control"
	"utter/internal/formats/dialects"
	"utter/internal/languages/faithful"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/learners/ngram"
	"utter/schemas"
)

// Model weighs the features of a hypothesis, for one dialect.
type Model struct {
	Weights map[string]float32
	// Skeletons, if there are any, holds an n-gram model.
	Skeletons []byte `cbor:",omitempty"`

	skeletons *ngram.Model
}

// featureNames start with the stages, in the order of Hypothesis.Scores.
var featureNames = [...]string{"dsynt", "ssynt", "pos", "order", "surface", "commas", "lm", "words", "marks", "skeleton"}

const (
	lmFeature = 6 + iota
	wordsFeature
	marksFeature
	skeletonFeature
)

type features [len(featureNames)]float32

// Prepare readies a stored model.
func (m *Model) Prepare() (err error) {
	if m == nil {
		return errors.New("the reranker's weights are missing")
	}
	for name := range m.Weights {
		if !slices.Contains(featureNames[:], name) {
			return fmt.Errorf("the reranker weighs %q, which this version of utter does not have", name)
		}
	}
	if m.Skeletons != nil {
		m.skeletons, err = ngram.Load(m.Skeletons)
	}
	return err
}

func (m *Model) vector() (weights features) {
	for i, name := range featureNames {
		weights[i] = m.Weights[name]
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

func (m *Model) describe(lm *ngram.Model, h schemas.Hypothesis) (f features) {
	copy(f[:lmFeature], h.Scores)
	state := lm.Begin()
	var space [8]ngram.Word
	words := spoken(h.Words)
	for i := range words {
		if words[i].POS == "PUNCT" {
			f[marksFeature]++
		} else {
			f[wordsFeature]++
		}
	}
	written(words, func(form string, _ bool) {
		for _, token := range lexicon.Tokens(lm, space[:0], strings.ToLower(form)) {
			var p float32
			p, state = lm.Score(state, token)
			f[lmFeature] += p
		}
	})
	f[lmFeature] += lm.End(state)
	if m.skeletons != nil {
		f[skeletonFeature] = skeletonScore(m.skeletons, words)
	}
	return f
}

// Process runs the stage. The sentence lists up to nbest candidates.
func (m *Model) Process(language grammar.Language, lm *ngram.Model, in *schemas.Punctuated, nbest int) (*schemas.Sentence, error) {
	type scored struct {
		words []schemas.Word
		score float32
	}
	weights, ranked := m.vector(), make([]scored, len(in.Hypotheses))
	for i, h := range in.Hypotheses {
		f := m.describe(lm, h)
		ranked[i] = scored{h.Words, f.dot(&weights)}
	}
	slices.SortStableFunc(ranked, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	var out *schemas.Sentence
	var fault error
	// Checking from the best down gives what checking them all first would.
	for _, h := range ranked {
		if out != nil && len(out.NBest) >= nbest {
			break
		}
		candidate := schemas.Candidate{Text: text(h.words), Score: float64(h.score)}
		if out != nil && slices.ContainsFunc(out.NBest, func(other schemas.Candidate) bool { return other.Text == candidate.Text }) {
			continue
		}
		checked, err := check(language, in, h.words)
		switch {
		case err != nil:
			fault = cmp.Or(fault, err)
		case out != nil:
			out.NBest = append(out.NBest, candidate)
		default:
			if out = sentence(in, h.words, candidate); dialects.Of(in.Dialect).OwnLabels {
				out.Warnings = checked.Warnings()
			}
		}
	}
	if out == nil {
		return nil, cmp.Or(fault, errors.New("found no faithful sentence: there is no hypothesis"))
	}
	return out, nil
}

func check(language grammar.Language, in *schemas.Punctuated, words []schemas.Word) (control.Sentence, error) {
	s := control.NewSentence(in.Source, words)
	if err := s.Obeyed(); err != nil && dialects.Of(in.Dialect).OwnLabels {
		return s, err
	}
	if err := faithful.Check(language.For(in.Dialect).Checker, in.Dialect, in.Source, words); err != nil {
		return s, fmt.Errorf("found no faithful sentence: %w", err)
	}
	return s, nil
}

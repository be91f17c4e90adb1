// Package rerank picks the sentence: it removes unfaithful hypotheses, and ranks
// the rest by a weighted sum of what its scorers say.
package rerank

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"utter/internal/control"
	"utter/internal/formats/dialects"
	"utter/internal/languages/faithful"
	"utter/internal/languages/grammar"
	"utter/internal/learners/ngram"
	"utter/internal/learners/reader"
	"utter/schemas"
)

// Model weighs what the scorers say of a hypothesis, for one dialect.
type Model struct {
	Weights map[string]float32
	// Skeletons, if there are any, holds an n-gram model.
	Skeletons []byte `cbor:",omitempty"`
	// Critic, if there is one, is a network that has learned to tell the stages' own hypotheses apart.
	Critic *reader.Net `cbor:",omitempty"`

	skeletons *ngram.Model
}

// Prepare readies a stored model.
func (m *Model) Prepare() (err error) {
	if m == nil {
		return errors.New("the reranker's weights are missing")
	}
	for name := range m.Weights {
		if scorerNamed(name) < 0 {
			return fmt.Errorf("the reranker weighs %q, which this version of utter does not have", name)
		}
	}
	if m.Skeletons != nil {
		m.skeletons, err = ngram.Load(m.Skeletons)
	}
	if m.Critic != nil {
		err = cmp.Or(err, m.Critic.Check(1))
	}
	return err
}

// Process runs the stage. The sentence lists up to nbest candidates.
func (m *Model) Process(language grammar.Language, lm *ngram.Model, in *schemas.Punctuated, nbest int) (*schemas.Sentence, error) {
	type scored struct {
		words []schemas.Word
		score float32
	}
	weights, ranked := m.vector(), make([]scored, len(in.Hypotheses))
	j := m.judgeOf(language.Words, lm, in.Hypotheses)
	for i, h := range in.Hypotheses {
		f := j.describe(h)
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
		checked.Return()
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

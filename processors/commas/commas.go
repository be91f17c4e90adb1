// Package commas punctuates a sentence, and then sets its capitals and spaces.
package commas

import (
	"cmp"
	"errors"
	"slices"

	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/languages/style"
	"utter/internal/languages/tree"
	"utter/internal/learners/facts"
	"utter/internal/learners/learn"
	"utter/internal/learners/reader"
	"utter/internal/learners/search"
	"utter/schemas"
)

// Model punctuates one dialect. The shallow one needs none, since its marks are given.
type Model struct {
	// Gaps picks the mark between two words, if any.
	Gaps *learn.Classifier
	// Endings picks the last mark of an SR deep input; a graph states its own.
	Endings *learn.Classifier
	// Adviser, if there is one, reads the whole sentence and has a say on Gaps.
	Adviser *reader.Adviser `cbor:",omitempty"`
}

// Prepare readies a stored model.
func (m *Model) Prepare() error {
	if m == nil {
		return errors.New("the commas model is missing")
	}
	return cmp.Or(m.Gaps.Prepare(gapAtoms), m.Endings.Prepare(endingAtoms), m.Adviser.Check())
}

// Process runs the stage, with the language's own marks.
func (m *Model) Process(language grammar.Language, in *schemas.Surface, effort search.Effort) *schemas.Punctuated {
	return m.ProcessIn(style.Style{}, language, in, effort)
}

// ProcessIn runs the stage in a house style, which may settle the serial comma.
func (m *Model) ProcessIn(house style.Style, language grammar.Language, in *schemas.Surface, effort search.Effort) *schemas.Punctuated {
	if dialects.Of(in.Dialect).WordsGiven {
		return &schemas.Punctuated{Forest: search.Map(in.Forest, func(words []schemas.Word) []schemas.Word {
			t := tree.Borrow(words)
			defer t.Return()
			return finish(language.Generator, in.Dialect, t, t.Spoken())
		})}
	}
	var loans tree.Loans
	defer loans.Return()
	grow := func(words []schemas.Word, budget float32) []search.Growth {
		s := newSentence(language.For(in.Dialect), loans.Borrow(words))
		s.style, s.hasty = house, !effort.Network
		choices := m.rank(s)
		costs := make([][]float32, len(choices))
		for i := range choices {
			costs[i] = learn.Costs(choices[i][:min(len(choices[i]), 2)])
		}
		ending := statedEnding(lastMainClause(s.tree))
		if !dialects.Of(in.Dialect).StatesMarks {
			ending = m.Endings.Best(s.describeEnding(), nil)
		}
		var growths []search.Growth
		for _, variant := range learn.Variants(costs, effort.Hypotheses, budget) {
			growths = append(growths, search.Growth{Cost: variant.Cost, Words: func() []schemas.Word {
				marks := slices.Clone(s.marks)
				for _, swap := range variant.Swaps {
					marks[swap.Decision] = choices[swap.Decision][swap.Rank].Label
				}
				t := s.tree
				if len(growths) > 1 {
					t = tree.Borrow(words)
					defer t.Return()
				}
				return finish(language.Generator, in.Dialect, t, s.punctuate(t, marks, ending))
			}})
		}
		return growths
	}
	return &schemas.Punctuated{Forest: search.Advance(in.Forest, effort.Hypotheses, effort.Margin, grow)}
}

// rank decides the gaps from left to right, so that each sees the marks before it.
func (m *Model) rank(s *sentence) [][]learn.Choice {
	choices := make([][]learn.Choice, len(s.words))
	var advice [][]float32
	if m.Adviser != nil && !s.hasty && len(s.words) <= facts.LongestSequence {
		advice = m.Adviser.Net.Read(facts.Sequence(s.language.Words, s.tree))[0]
	}
	for at := 1; at < len(s.words); at++ {
		if pinned := s.pinnedAt(at); pinned.isSettled {
			s.marks[at], s.hyphens[at] = pinned.mark(), true
			continue
		}
		gap := s.boundary(at)
		options := s.options(gap)
		s.hyphens[at] = slices.Equal(options, grammar.MaybeHyphen)
		if len(options) == 1 {
			s.marks[at] = options[0]
			continue
		}
		if choices[at] = m.Gaps.Rank(s.describeGap(at, gap), options); advice != nil {
			m.Adviser.Advise(choices[at], advice[at])
		}
		if len(choices[at]) > 0 {
			s.marks[at] = choices[at][0].Label
		}
	}
	return choices
}

// Marks gives the likeliest mark before each word of an ordered, inflected tree.
func (m *Model) Marks(language grammar.Language, t *tree.Tree) []string {
	s := newSentence(language, t)
	m.rank(s)
	return s.marks
}

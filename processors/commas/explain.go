package commas

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/style"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
	"utter/schemas"
)

const mostEvidence = 3

// Gap tells how the mark before one word was decided.
type Gap struct {
	// Before indexes the word.
	Before   int
	IsPinned bool
	// Choices has the marks that were allowed, best first; "" is none. One that stands alone has no score.
	Choices []learn.Choice
	// Evidence lists the features that speak most for the first against the second.
	Evidence []string
}

// Explain lists the gaps of an inflected tree that have a mark or could have had one.
func (m *Model) Explain(house style.Style, language grammar.Language, words []schemas.Word) (gaps []Gap) {
	s := newSentence(language, tree.New(words))
	s.style = house
	for at, choices := range m.rank(s) {
		gap := Gap{Before: at, IsPinned: at > 0 && s.pinnedAt(at).isSettled, Choices: choices}
		if len(choices) > 1 {
			gap.Evidence = m.Gaps.Evidence(s.describeGap(at, s.boundary(at)), gapAtoms, choices[0].Label, choices[1].Label, mostEvidence)
		} else if gap.Choices = []learn.Choice{{Label: s.marks[at]}}; s.marks[at] == "" && !gap.IsPinned {
			continue
		}
		gaps = append(gaps, gap)
	}
	return gaps
}

package commas

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
)

// Lesson is an ordered, inflected tree with the treebank's mark before each word and at the end.
type Lesson struct {
	Tree   *tree.Tree
	Marks  []string
	Ending string
}

// Examples lists the gaps of a lesson that grammar leaves open.
func (lesson Lesson) Examples(language grammar.Language) []learn.Example {
	var examples []learn.Example
	s := newSentence(language, lesson.Tree)
	for at := 1; at < len(s.words); at++ {
		gap := s.boundary(at)
		options := s.options(gap)
		if !slices.Contains(options, lesson.Marks[at]) {
			s.marks[at] = options[0]
			continue
		}
		if len(options) > 1 {
			examples = append(examples, learn.Example{Facts: s.describeGap(at, gap), Label: lesson.Marks[at], Options: options})
		}
		s.marks[at] = lesson.Marks[at]
	}
	return examples
}

// Train learns the marks between words and at the end.
func Train(language grammar.Language, lessons []Lesson, seed uint64) (m *Model, err error) {
	var gaps, endings []learn.Example
	for _, lesson := range lessons {
		gaps = append(gaps, lesson.Examples(language)...)
		endings = append(endings, learn.Example{Facts: newSentence(language, lesson.Tree).describeEnding(), Label: lesson.Ending})
	}
	m = &Model{}
	if m.Gaps, err = learn.Train(gapTemplates, gapAtoms, gaps, learn.MIRA, seed); err != nil {
		return nil, err
	}
	m.Endings, err = learn.Train(endingTemplates, endingAtoms, endings, learn.MIRA, seed)
	return m, err
}

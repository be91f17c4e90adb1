package reader

import (
	"cmp"
	"slices"

	"utter/internal/learners/learn"
	"utter/internal/learners/neural"
)

// Adviser is a network that gives a second opinion on the choices of a linear classifier.
type Adviser struct {
	Net    *Net
	Labels []string
	// Trust is the worth of the network's log probability, and Share is what is kept of the classifier's score.
	Trust, Share float32
}

// Check takes nil, which stands for no adviser.
func (a *Adviser) Check() error {
	if a == nil {
		return nil
	}
	return a.Net.Check(len(a.Labels))
}

// Label is the number of a label, or NoLabel. Labels are sorted.
func (a *Adviser) Label(label string) int32 {
	if at, ok := slices.BinarySearch(a.Labels, label); ok {
		return int32(at)
	}
	return NoLabel
}

// Advise ranks choices again, with the scores that the network gave their token.
func (a *Adviser) Advise(choices []learn.Choice, scores []float32) {
	const unheardOf = -12
	neural.LogSoftmax(scores)
	for i := range choices {
		opinion := float32(unheardOf)
		if at := a.Label(choices[i].Label); at != NoLabel {
			opinion = scores[at]
		}
		choices[i].Score = float32(a.Share*choices[i].Score) + float32(a.Trust*opinion)
	}
	slices.SortStableFunc(choices, func(a, b learn.Choice) int { return cmp.Compare(b.Score, a.Score) })
}

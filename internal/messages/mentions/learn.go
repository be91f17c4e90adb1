package mentions

import "utter/internal/learners/dtree"

// Example is a later mention in a treebank.
type Example struct {
	Context
	IsPronoun bool
}

// IsFree reports whether grammar would allow a pronoun as well as a description.
func (e Example) IsFree() bool { return e.Distance == 1 && !e.Rival }

// Train is deterministic.
func Train(examples []Example) Model {
	rows := make([]dtree.Example, len(examples))
	for i, example := range examples {
		if rows[i] = (dtree.Example{Values: example.features(), Label: descriptionLabel}); example.IsPronoun {
			rows[i].Label = pronounLabel
		}
	}
	return Model{dtree.Train(featureNames, rows, 1)}
}

// Score is the model's accuracy, beside that of always giving the commoner answer of these examples.
func (m Model) Score(examples []Example) (accuracy, majority float64) {
	right, pronouns := 0, 0
	for _, example := range examples {
		if m.PrefersPronoun(example.Context) == example.IsPronoun {
			right++
		}
		if example.IsPronoun {
			pronouns++
		}
	}
	total := float64(len(examples))
	return float64(right) / total, float64(max(pronouns, len(examples)-pronouns)) / total
}

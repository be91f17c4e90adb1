package trainer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"utter/internal/learners/learn"
	"utter/processors/ssynt"
	"utter/schemas"
)

// TreeScore is how one decision tree did on a set of cases, in percent.
type TreeScore struct {
	Name string `json:"name"`
	// Kind is a type of clause, or "" for all cases.
	Kind string `json:"kind,omitempty"`
	// CrossValidated cases are those of the training treebanks, in five folds; the others are the references'.
	CrossValidated bool    `json:"cross_validated"`
	Count          int     `json:"count"`
	Baseline       float64 `json:"baseline"`
	// Accuracy is that of the tree among the options that grammar leaves, and Alone among all answers.
	Accuracy float64 `json:"accuracy"`
	Alone    float64 `json:"alone"`
	// Rare has every answer but the commonest.
	Rare []AnswerScore `json:"rare"`
}

// AnswerScore is the F1 of one answer, and how often the treebank gave it.
type AnswerScore struct {
	Answer string  `json:"answer"`
	F1     float64 `json:"f1"`
	Count  int     `json:"count"`
}

func (e *evaluation) scoreTrees(all []*layers) {
	model, cases := e.model.Dialects[schemas.DialectGraph].SSynt, ssynt.Cases{}
	for _, l := range all {
		ssynt.Audit(e.language, l.withOpenCases(e.language), cases)
	}
	for _, decision := range slices.Sorted(maps.Keys(model.CrossValidated)) {
		judged := ssynt.Outcomes{}.Judge(model.Trees[decision], cases[decision])
		for i, outcomes := range []ssynt.Outcomes{judged, model.CrossValidated[decision]} {
			kinds := append(each(outcomes, func(o ssynt.Outcome) string { return o.Kind }), "")
			slices.Sort(kinds)
			for _, kind := range slices.Compact(kinds) {
				if score := scoreOutcomes(outcomes, kind); score.Count > 0 {
					score.Name, score.CrossValidated = string(decision), i == 1
					e.Trees = append(e.Trees, score)
				}
			}
		}
	}
}

func scoreOutcomes(outcomes ssynt.Outcomes, kind string) TreeScore {
	score := TreeScore{Kind: kind}
	gold, said, right := map[string]int{}, map[string]int{}, map[string]int{}
	var withGrammar, alone int
	for _, o := range outcomes {
		if kind != "" && o.Kind != kind {
			continue
		}
		score.Count += o.Count
		gold[o.Gold] += o.Count
		said[o.Answer] += o.Count
		if o.Answer == o.Gold {
			withGrammar += o.Count
			right[o.Gold] += o.Count
		}
		if o.Alone == o.Gold {
			alone += o.Count
		}
	}
	percent := func(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
	score.Accuracy, score.Alone = percent(withGrammar, score.Count), percent(alone, score.Count)
	for i, answer := range learn.ByCount(gold) {
		if i == 0 {
			score.Baseline = percent(gold[answer], score.Count)
		} else {
			score.Rare = append(score.Rare, AnswerScore{answer, percent(2*right[answer], gold[answer]+said[answer]), gold[answer]})
		}
	}
	return score
}

func (s TreeScore) row() string {
	cases := "references"
	if s.CrossValidated {
		cases = "training, cross-validated"
	}
	rare := each(s.Rare, func(a AnswerScore) string { return fmt.Sprintf("%s %.1f (%d)", a.Answer, a.F1, a.Count) })
	return fmt.Sprintf("%s\t%s\t%.1f\t%.1f\t%.1f\t%d\t%s", strings.TrimSuffix(s.Name+", "+s.Kind, ", "),
		cases, s.Accuracy, s.Alone, s.Baseline, s.Count, strings.Join(rare, ", "))
}

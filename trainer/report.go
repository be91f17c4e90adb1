package trainer

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"utter/schemas"
	"utter/sink"
)

// Report holds the scores of one model on one treebank.
type Report struct {
	Model     string `json:"model"`
	Sentences int    `json:"sentences"`
	// Scores are those of whole sentences from derived graphs.
	sink.Scores
	// Unfaithful counts the graphs that gave no faithful sentence.
	Unfaithful int `json:"unfaithful"`
	// Stages has each stage's score from gold input, and then each input's BLEU.
	Stages []Measure `json:"stages"`
	// Decisions has the accuracy of each learned decision.
	Decisions []Decision `json:"decisions"`
	// Trees has the decision trees that a pack scores on every case, as Amalgam did.
	Trees []TreeScore `json:"trees,omitempty"`
}

// Measure is one figure, in percent.
type Measure struct {
	Stage   string          `json:"stage"`
	Name    string          `json:"name"`
	Dialect schemas.Dialect `json:"dialect"`
	Value   float64         `json:"value"`
	Count   int             `json:"count"`
	// Published is StuMaBa's figure on the Penn Treebank, if it has one.
	Published float64 `json:"published,omitempty"`
}

// Decision is the accuracy of one learned choice, in percent, where there was a choice.
type Decision struct {
	Name    string          `json:"name"`
	Dialect schemas.Dialect `json:"dialect"`
	Count   int             `json:"count"`
	// Baseline is the accuracy of always taking the commonest of the options.
	Baseline float64 `json:"baseline"`
	// Learner is "tree" or "linear", and Rival the accuracy of the other, if it was trained.
	Learner  string  `json:"learner"`
	Accuracy float64 `json:"accuracy"`
	Rival    float64 `json:"rival,omitempty"`
}

func optional(value float64) string {
	if value == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f", value)
}

func (r *Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Model %s on %d sentences. Each stage starts from gold input.\n\n", r.Model, r.Sentences)
	table := func(rows []string) {
		w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		// A strings.Builder takes every write.
		_, _ = w.Write([]byte(strings.Join(rows, "\n") + "\n"))
		_ = w.Flush()
	}
	rows := []string{"stage\tmeasure\tinput\tscore\tStuMaBa\tcount"}
	for _, m := range r.Stages {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%.1f\t%s\t%d", m.Stage, m.Name, m.Dialect, m.Value, optional(m.Published), m.Count))
	}
	table(rows)
	out.WriteString("\nStuMaBa's figures are from the Penn Treebank, so the data differ.\n\n")
	rows = []string{"decision\tinput\tlearner\taccuracy\tother learner\tmajority\tcount"}
	for _, d := range r.Decisions {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%.1f\t%s\t%.1f\t%d",
			d.Name, d.Dialect, d.Learner, d.Accuracy, optional(d.Rival), d.Baseline, d.Count))
	}
	table(rows)
	if len(r.Trees) > 0 {
		out.WriteString("\nDecision trees on every case. Accuracy is with grammar, which rules options out, and alone is without.\n\n")
		table(append([]string{"tree\tcases\taccuracy\talone\tmajority\tcount\tF1 of the rarer answers"}, each(r.Trees, TreeScore.row)...))
	}
	fmt.Fprintf(&out, "\nFrom graphs: BLEU %.2f, NIST %.2f, DIST %.2f, exact %.2f; %d with no faithful sentence.\n",
		r.BLEU, r.NIST, r.DIST, r.Exact, r.Unfaithful)
	return out.String()
}

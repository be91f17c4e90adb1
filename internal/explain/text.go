package explain

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"utter/internal/formats/files"
	"utter/internal/formats/records"
	"utter/schemas"
)

// deepestIndent keeps the text of a very deep tree from growing with its square.
const deepestIndent = 40

// String lays the explanation out for a terminal.
func (e *Explanation) String() string {
	if e.Sentences != nil {
		return e.documentString()
	}
	var text strings.Builder
	p := printer{tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)}
	p.row(e.Text)
	for _, stage := range e.Stages {
		p.stage(stage)
	}
	p.heading("rerank")
	p.row("", fmt.Sprintf("%.2f", e.Score), e.Text)
	for _, other := range e.Alternatives {
		if p.row("", fmt.Sprintf("%.2f", other.Score), other.Text); len(other.Pins) > 0 {
			p.row("", "", "  with "+records.ListPins(other.Pins))
		}
	}
	if len(e.Alternatives) == 0 {
		p.row("  no runner-up comes close")
	}
	if len(e.Warnings) > 0 {
		p.heading("warnings")
	}
	for _, warning := range e.Warnings {
		p.row("  " + warning.String())
	}
	p.heading("words")
	for _, w := range e.Words {
		p.row("", w.Form, w.Node, w.Reason)
	}
	p.decisions("learned choices", "for", e.Decisions)
	p.decisions("order of phrases", "around", e.Orders)
	p.decisions("marks", "before", e.Marks)
	_ = p.out.Flush() // It writes to memory.
	var trimmed strings.Builder
	for line := range strings.Lines(text.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}

func (e *Explanation) documentString() string {
	var text strings.Builder
	fmt.Fprintln(&text, files.OneLine(e.Text))
	if e.Message != "" {
		fmt.Fprintf(&text, "\nplan\n  message %q of catalog version %q\n", e.Message, e.CatalogVersion)
	}
	if e.Faults != "" {
		fmt.Fprintln(&text, "  a fallback, after:", files.OneLine(e.Faults))
	}
	for i, sentence := range e.Sentences {
		fmt.Fprintf(&text, "\nsentence %d: %v", i+1, sentence)
	}
	return text.String()
}

type printer struct{ out *tabwriter.Writer }

// row is the only way to the output, so no lemma can break a line or steer a terminal.
func (p printer) row(cells ...string) {
	for i := range cells {
		cells[i] = files.OneLine(cells[i])
	}
	fmt.Fprintln(p.out, strings.Join(cells, "\t"))
}

func (p printer) heading(title string) {
	p.row()
	p.row(title)
}

func (p printer) stage(stage Stage) {
	if stage.Hypotheses > 1 {
		p.heading(fmt.Sprintf("%s (hypothesis %d of %d)", stage.Name, stage.Rank, stage.Hypotheses))
	} else {
		p.heading(stage.Name)
	}
	children, spoken := map[int][]int{}, []string{}
	for i, w := range stage.Words {
		if children[w.Head] = append(children[w.Head], i); !w.Silent {
			spoken = append(spoken, w.Text)
		}
	}
	if stage.Ordered {
		p.row("  " + strings.Join(spoken, " "))
	}
	var branch func(at, depth int, lead, indent string)
	branch = func(at, depth int, lead, indent string) {
		w, mark := stage.Words[at], "  "
		if w.New {
			mark = "+ "
		}
		if w.Silent {
			w.Text = "(" + w.Text + ")"
		}
		if w.Tag != "" && !slices.Contains(w.Changes, w.Tag) {
			w.Changes = append([]string{w.Tag}, w.Changes...)
		}
		p.row(mark+lead+w.Text, w.Label, strings.Join(w.Changes, ", "))
		for i, child := range children[at] {
			fork, below := "├─ ", "│  "
			if i == len(children[at])-1 {
				fork, below = "└─ ", "   "
			}
			if depth >= deepestIndent {
				fork, below = fmt.Sprintf("[%d] ", depth+1), ""
			}
			branch(child, depth+1, indent+fork, indent+below)
		}
	}
	for _, root := range children[schemas.None] {
		branch(root, 0, "", "")
	}
}

func (p printer) decisions(title, link string, decisions []Decision) {
	if len(decisions) > 0 {
		p.heading(title)
	}
	for _, d := range decisions {
		p.decision(d, link)
	}
}

func (p printer) decision(d Decision, link string) {
	line := fmt.Sprintf("  %s %s %q: %q", d.Name, link, d.Lemma, d.Chosen.Answer)
	if d.Learner != byGrammar && d.Learner != byPin {
		line += fmt.Sprintf(" (%.2f)", d.Chosen.Score)
	}
	if d.RunnerUp != nil && d.RunnerUp.Score > d.Chosen.Score {
		line += fmt.Sprintf(", which later stages preferred to %q (%.2f)", d.RunnerUp.Answer, d.RunnerUp.Score)
	} else if d.RunnerUp != nil {
		line += fmt.Sprintf(", runner-up %q (%.2f)", d.RunnerUp.Answer, d.RunnerUp.Score)
	}
	p.row(line + ", by " + d.Learner)
	for _, step := range d.Path {
		p.row("    " + step)
	}
}

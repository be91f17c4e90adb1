package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"utter/internal/formats/files"
	"utter/internal/formats/records"
	"utter/internal/learners/ngram"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/schemas"
	"utter/sink"
)

// runReport is the result for one run.
type runReport struct {
	Name      string `json:"name"`
	Sentences int    `json:"sentences"`
	sink.Scores
	// Missing counts the references with no sentence; they score as empty.
	Missing int `json:"missing"`
	// Differ lists the graphs of a suite that gave none of their sentences.
	Differ []difference `json:"differ,omitzero"`

	ids, texts []string
	refs, hyps [][]string
}

type difference struct {
	ID   string   `json:"id"`
	File string   `json:"file"`
	Line int      `json:"line"`
	Got  string   `json:"got"`
	Want []string `json:"want"`
}

type comparisonReport struct {
	Runs    []*runReport `json:"runs"`
	Gain    float64      `json:"bleu_gain"`
	Low     float64      `json:"bleu_gain_low"`
	High    float64      `json:"bleu_gain_high"`
	P       float64      `json:"p"`
	Changed []change     `json:"changed"`
}

type change struct {
	ID        string `json:"id"`
	Reference string `json:"reference"`
	First     string `json:"first"`
	Second    string `json:"second"`
}

// report prints the scores of one run, or the comparison of two.
func (e *evaluation) report(refs *references, runs ...evalRun) error {
	var reports []*runReport
	for _, run := range runs {
		sentences, err := refs.match(run)
		if err != nil {
			return err
		}
		r := refs.score(run.name, sentences)
		if r.Missing > 0 {
			e.cmd.PrintErrf("utter: %d of the %d references have no sentence in %s and score as empty\n", r.Missing, r.Sentences, run.name)
		}
		reports = append(reports, r)
	}
	var result printable = reports[0]
	if len(reports) > 1 {
		result = compareRuns(reports[0], reports[1])
	}
	if err := e.write(result); err != nil {
		return err
	}
	if len(reports) == 1 && len(reports[0].Differ) > 0 {
		return errReported
	}
	return nil
}

type printable interface{ print(*bytes.Buffer) }

// write prints a report, and returns errReported if an input was bad.
func (e *evaluation) write(result printable) error {
	var out bytes.Buffer
	if e.to == "json" {
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(result); err != nil {
			return err
		}
	} else {
		result.print(&out)
	}
	if _, err := out.WriteTo(e.cmd.OutOrStdout()); err != nil {
		return err
	}
	if e.badInputs > 0 {
		return errReported
	}
	return nil
}

// score leaves out the graphs of a suite that have no ::snt.
func (refs *references) score(name string, sentences []*schemas.Sentence) *runReport {
	r := &runReport{Name: name}
	if refs.graphs != nil {
		r.Differ = []difference{}
	}
	for i, item := range refs.items {
		if refs.graphs != nil && len(item.texts) == 0 {
			continue
		}
		sentence := sentences[i]
		if sentence == nil {
			sentence, r.Missing = &schemas.Sentence{}, r.Missing+1
		}
		ref, hyp := item.tokens, sentence.Tokens
		if refs.graphs != nil {
			// A suite's sentences are text, so both sides go through one tokenizer.
			ref, hyp = ngram.Tokenize(item.texts[0]), ngram.Tokenize(sentence.Text)
			if got := files.OneLine(sentence.Text); slices.Contains(item.texts, got) || fitsPlanned(refs.graphs[i], got) {
				ref = hyp
			} else {
				r.Differ = append(r.Differ, difference{item.id, refs.graphs[i].File, refs.graphs[i].Line, got, item.texts})
			}
		}
		r.ids, r.texts = append(r.ids, cmp.Or(item.id, strconv.Itoa(i+1))), append(r.texts, sentence.Text)
		r.refs, r.hyps = append(r.refs, ref), append(r.hyps, hyp)
	}
	scores := sink.Score(r.refs, r.hyps)
	if r.Sentences = len(r.refs); refs.graphs != nil {
		scores.Exact = 100 * float64(r.Sentences-len(r.Differ)) / float64(r.Sentences)
	}
	r.Scores = sink.Scores{
		BLEU: twoPlaces(scores.BLEU), NIST: twoPlaces(scores.NIST), DIST: twoPlaces(scores.DIST), Exact: twoPlaces(scores.Exact),
	}
	return r
}

// fitsPlanned takes any space for any other where there are values or paragraphs, as a catalog's examples do.
func fitsPlanned(in schemas.Input, got string) bool {
	graph, ok := in.Record.(*schemas.SemGraph)
	return ok && records.NeedsPlanning(graph) && messages.Outcome{Example: catalog.Example{Texts: in.Refs}, Got: got}.Passed()
}

func twoPlaces(x float64) float64 { return math.Round(100*x) / 100 }

func compareRuns(first, second *runReport) *comparisonReport {
	c := sink.Compare(first.refs, first.hyps, second.hyps)
	report := &comparisonReport{
		Runs: []*runReport{first, second}, Changed: []change{},
		Gain: twoPlaces(c.Gain), Low: twoPlaces(c.Low), High: twoPlaces(c.High), P: math.Round(1000*c.P) / 1000,
	}
	for _, i := range c.Changed {
		report.Changed = append(report.Changed, change{first.ids[i], strings.Join(first.refs[i], " "), first.texts[i], second.texts[i]})
	}
	return report
}

func printDifferences(out *bytes.Buffer, differ []difference) {
	for _, d := range differ {
		fmt.Fprintln(out, files.OneLine(strings.TrimSpace(fmt.Sprintf("%s:%d: %s", d.File, d.Line, d.ID))))
		fmt.Fprintf(out, "  got:  %s\n", d.Got)
		for _, want := range d.Want {
			fmt.Fprintf(out, "  want: %s\n", files.OneLine(want))
		}
	}
}

func (r *runReport) print(out *bytes.Buffer) {
	if printDifferences(out, r.Differ); r.Differ != nil {
		fmt.Fprintf(out, "%d of %d graphs give their sentence\n", r.Sentences-len(r.Differ), r.Sentences)
		return
	}
	printScores(out, r)
}

func (c *comparisonReport) print(out *bytes.Buffer) {
	for _, changed := range c.Changed {
		fmt.Fprintf(out, "%s\n  reference: %s\n  first:     %s\n  second:    %s\n",
			files.OneLine(changed.ID), files.OneLine(changed.Reference), files.OneLine(changed.First), files.OneLine(changed.Second))
	}
	printScores(out, c.Runs...)
	fmt.Fprintf(out, "%d sentences changed; BLEU %+.2f (95%%: %+.2f to %+.2f), p = %.3f\n", len(c.Changed), c.Gain, c.Low, c.High, c.P)
}

func printScores(out *bytes.Buffer, runs ...*runReport) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	rows := "run\tsentences\tBLEU\tNIST\tDIST\texact\n"
	for _, r := range runs {
		rows += fmt.Sprintf("%s\t%d\t%.2f\t%.2f\t%.2f\t%.2f\n", files.OneLine(r.Name), r.Sentences, r.BLEU, r.NIST, r.DIST, r.Exact)
	}
	// A bytes.Buffer takes every write.
	_, _ = table.Write([]byte(rows))
	_ = table.Flush()
}

package exact

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"utter/internal/control"
	"utter/internal/formats/files"
	"utter/internal/formats/graphs"
	"utter/internal/formats/notation"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/ud"
	"utter/internal/parser"
	"utter/processors"
	"utter/schemas"
)

// Parsed is a line of text with its graph, which is a document if the line has several sentences.
type Parsed struct {
	Text  string        `json:"text"`
	Graph schemas.Graph `json:"graph"`
	// Exact says that Graph gives Text, up to the style of quotes, dashes and spaces. Gives is what it gives.
	Exact bool   `json:"exact"`
	Gives string `json:"gives"`
}

// Reader turns text in one language into graphs. It is safe for concurrent use.
type Reader struct {
	lang     string
	pipeline *processors.Pipeline
	parser   *parser.Parser
	reading  ud.Reading
	realize  control.Realizer
}

// NewReader loads the parser of a language, which may have a region.
func NewReader(pipeline *processors.Pipeline, lang string) (*Reader, error) {
	model, err := pipeline.Model(lang)
	if err != nil {
		return nil, err
	}
	r := &Reader{lang: cmp.Or(lang, model.Lang), pipeline: pipeline, reading: model.Language(nil).Reading()}
	r.realize = control.First(pipeline.Trials(1))
	r.parser, err = model.Parser()
	return r, err
}

// MostSentences is the limit of one line.
const MostSentences = 100

var errSentences = errors.New("the line is over the limit of 100 sentences; break it up")

// Line parses a line that is not blank. It gives up between two sentences if the context has ended.
func (r *Reader) Line(ctx context.Context, line string) (Parsed, error) {
	var sentences [][]parser.Analysis
	for analyses, err := range r.parser.Parse(line, parser.Options{Analyses: mostAnalyses}) {
		if refusal, isRefusal := errors.AsType[*parser.Error](err); isRefusal {
			return Parsed{}, refusal.Err
		}
		if sentences = append(sentences, analyses); len(sentences) > MostSentences || ctx.Err() != nil {
			return Parsed{}, cmp.Or(ctx.Err(), errSentences)
		}
	}
	var texts []string
	var each []schemas.Graph
	for _, analyses := range sentences {
		best, err := r.best(analyses)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return Parsed{}, err
		}
		texts, each = append(texts, analyses[0].Text), append(each, r.tidy(best))
	}
	if each == nil {
		return Parsed{}, errors.New("the line has no words")
	}
	out := Parsed{Text: strings.Join(texts, " "), Graph: named(documentOf(each))}
	said, err := r.pipeline.Lenient().Realize(out.Graph.Record())
	if err != nil {
		return Parsed{}, err
	}
	out.Gives, out.Exact = said.Text, control.SameWording(said.Text, out.Text)
	return out, nil
}

func documentOf(sentences []schemas.Graph) schemas.Graph {
	if len(sentences) == 1 {
		return sentences[0]
	}
	document := schemas.Graph{Lang: sentences[0].Lang, Top: "top", Nodes: []schemas.Node{{ID: "top", Lemma: graphs.DocumentLemma}}}
	for i, graph := range sentences {
		number := strconv.Itoa(i + 1)
		graph = renamed(graph, func(n schemas.Node) string { return number + n.ID })
		document.Nodes = append(document.Nodes, graph.Nodes...)
		document.Edges = append(document.Edges, schemas.Edge{From: document.Top, To: graph.Top, Role: graphs.SentenceRole + number})
		document.Edges = append(document.Edges, graph.Edges...)
	}
	return document
}

const (
	mostAnalyses = 8
	// mostPinned is how many of them are searched for pins, and trialsEach bounds one search.
	mostPinned, trialsEach = 3, 250
)

// What a graph costs, in pins: for each literal, for each word or mark that it gets wrong, and
// for each nat of probability that its analysis lacks.
const literalCost, faultCost, unlikelyCost = 1, 20, 0.7

// draft is the graph of one analysis.
type draft struct {
	control.Reached
	goal control.Goal
	// base is its cost without pins and faults.
	base float32
}

func (d draft) cost() float32 { return d.base + float32(len(d.Pins)+faultCost*d.Faults) }

// best pins the analyses that come nearest as they stand, and keeps the cheapest.
func (r *Reader) best(analyses []parser.Analysis) (control.Reached, error) {
	drafts, err := r.drafts(analyses)
	if drafts == nil {
		return control.Reached{}, err
	}
	// A wrong word is likely to take a pin, but a pair of words in the wrong order hardly is.
	promise := func(d draft) float32 { return d.base + float32(d.WrongWords+min(d.Faults-d.WrongWords, 1)) }
	slices.SortStableFunc(drafts, func(a, b draft) int { return cmp.Compare(promise(a), promise(b)) })
	best := slices.MinFunc(drafts, func(a, b draft) int { return cmp.Compare(a.cost(), b.cost()) })
	for _, d := range drafts[:min(len(drafts), mostPinned)] {
		if d.Faults == 0 || d.base+1 >= best.cost() {
			continue
		}
		d.goal.Trials = min(d.goal.Trials, trialsEach)
		d.Reached, _ = control.Reach(r.realize, d.Graph, d.goal) // The graph has given a sentence.
		if d = r.respelled(d); d.cost() < best.cost() {
			best = d
		}
	}
	return best.Reached, nil
}

// drafts realizes each analysis with no pins, until the rest are too unlikely to beat one that is right.
func (r *Reader) drafts(analyses []parser.Analysis) (drafts []draft, fault error) {
	known := map[string]value{}
	for _, analysis := range analyses {
		base := unlikelyCost * (analyses[0].Score - analysis.Score)
		if slices.ContainsFunc(drafts, func(d draft) bool { return d.cost() <= base }) {
			break
		}
		s := ud.Link(analysis.Sentence)
		found := findValues(s, r.lang, known)
		graph, goal, err := Draft(joined(s, found), r.reading, r.lang)
		graph.ID = ""
		d, unpinned := draft{goal: goal}, goal
		if unpinned.Trials = 0; err == nil {
			d.Reached, err = control.Reach(r.realize, putValues(graph, goal, found), unpinned)
		}
		if fault = cmp.Or(fault, err); err == nil {
			d.base = base + literalCost*float32(countLiterals(d.Graph))
			drafts = append(drafts, d)
		}
	}
	return drafts, fault
}

func countLiterals(graph schemas.Graph) (count int) {
	for _, n := range graph.Nodes {
		if n.Feats[string(feat.Literal)] != "" {
			count++
		}
	}
	return count
}

// Penman prints the graph under its text. If it gives another, a comment says so.
func (p Parsed) Penman() (string, error) {
	var out strings.Builder
	texts := []string{p.Text}
	if !p.Exact {
		out.WriteString("# The graph gives: " + strings.ReplaceAll(files.OneLine(p.Gives), "::", ": :") + "\n")
	} else if p.Gives != p.Text {
		texts = append(texts, p.Gives)
	}
	err := notation.WriteExample(&out, p.Graph, texts...)
	return out.String(), err
}

package exact

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"utter/internal/control"
	"utter/internal/formats/files"
	"utter/internal/formats/graphs"
	"utter/internal/formats/notation"
	"utter/internal/languages/style"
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
	r.parser, err = model.Parser()
	return r, err
}

// MostSentences is the limit of one line.
const MostSentences = 100

var errSentences = errors.New("the line is over the limit of 100 sentences; break it up")

// Line parses a line that is not blank.
// A line that only a region's spelling gives back, as with "cancelled", gets that region.
func (r *Reader) Line(ctx context.Context, line string) (Parsed, error) {
	parsed, err := r.line(ctx, line)
	regional := *r
	if regional.lang = style.OtherSpelling(r.lang); err == nil && !parsed.Exact && regional.lang != "" {
		if other, err := regional.line(ctx, line); err == nil && other.Exact {
			return other, nil
		}
	}
	return parsed, err
}

// Lines parses each line of a text that is not blank, and stops at the first that fails.
func (r *Reader) Lines(ctx context.Context, text string) (all []Parsed, _ error) {
	number := 0
	for line, err := range files.Lines(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))) {
		var parsed Parsed
		if number++; err == nil && len(bytes.TrimSpace(line)) == 0 {
			continue
		} else if err == nil {
			parsed, err = r.Line(ctx, string(line))
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		all = append(all, parsed)
	}
	return all, nil
}

// line works on a copy of the reader, whose trials end with the context.
func (r Reader) line(ctx context.Context, line string) (Parsed, error) {
	first := control.First(r.pipeline.Trials(1))
	r.realize = func(graph schemas.Graph) (control.Sentence, error) {
		if ctx.Err() != nil {
			return control.Sentence{}, ctx.Err()
		}
		return first(graph)
	}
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

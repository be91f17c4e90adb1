// Package sink holds the consumers of finished sentences: writers,
// de-duplication and scoring.
package sink

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"utter/internal/formats/conllu"
	"utter/internal/formats/files"
	"utter/internal/formats/records"
	"utter/schemas"
)

// Writer prints sentences. In every format but conllu, a sentence is one line,
// whatever its words hold. It is not safe for concurrent use.
type Writer struct {
	out    *bufio.Writer
	json   *json.Encoder
	format string
	// count numbers the sentences and errors, and sentIDs has the latest ids given out in conllu.
	count   int
	sentIDs *recentOrigins
	// byOrigin tells sentences apart by origin instead of number, for a file that several runs write.
	byOrigin bool
}

// NewWriter buffers w. The format is text, tokens, json or conllu.
func NewWriter(w io.Writer, format string) (*Writer, error) {
	switch format {
	case "text", "tokens", "json", "conllu":
	default:
		return nil, fmt.Errorf("unknown output format %.40q; use text, tokens, json or conllu", format)
	}
	out := bufio.NewWriterSize(w, 1<<16)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return &Writer{out: out, json: encoder, format: format, sentIDs: newRecentOrigins(DefaultMemory)}, nil
}

type jsonSentence struct {
	ID      string              `json:"id"`
	Text    string              `json:"text"`
	Tokens  []string            `json:"tokens"`
	Score   float64             `json:"score"`
	NBest   []schemas.Candidate `json:"nbest"`
	Guessed []string            `json:"guessed"`

	Warnings  []schemas.Warning `json:"warnings"`
	NBestPins [][]schemas.Pin   `json:"nbest_pins,omitempty"`

	Message        string         `json:"message,omitempty"`
	CatalogVersion string         `json:"catalog_version,omitempty"`
	Sentences      []string       `json:"sentences,omitempty"`
	Spans          []schemas.Span `json:"spans,omitempty"`
}

func toJSON(s *schemas.Sentence) jsonSentence {
	return jsonSentence{
		s.ID, s.Text, neverNull(s.Tokens), s.Score, neverNull(s.NBest), neverNull(s.Guessed), neverNull(s.Warnings), s.NBestPins,
		s.Message, s.CatalogVersion, s.Sentences, s.Spans,
	}
}

// Write prints one sentence.
func (w *Writer) Write(s *schemas.Sentence) error {
	switch w.count++; w.format {
	case "json":
		return w.json.Encode(toJSON(s))
	case "conllu":
		tree := toCoNLLU(s)
		tree.ID = w.sentID(s)
		return conllu.Write(w.out, tree)
	case "tokens":
		return w.line(strings.Join(s.Tokens, " "))
	}
	if len(s.Sentences) > 1 {
		return w.line(strings.Join(s.Sentences, " ")) // The blank line between paragraphs would become two spaces.
	}
	return w.line(s.Text)
}

// sentID is the graph's id where UD allows that: it wants one that is unique and has no space or slash.
func (w *Writer) sentID(s *schemas.Sentence) string {
	escaped := func(text string) string {
		return percentEncoded(norm.NFC.String(text), func(r rune) bool { return r == '/' })
	}
	id, own := escaped(s.ID), strconv.Itoa(w.count)
	if w.byOrigin && s.Origin != "" {
		own = escaped(s.Origin)
	}
	for id = cmp.Or(id, own); !w.sentIDs.add(id); {
		id += "-" + own
	}
	return id
}

// WriteError holds the place of a graph that has no sentence: with an empty line, or
// in json with an object of id and error, and any warnings that it was refused for.
// CoNLL-U has no empty sentence, and gets nothing.
func (w *Writer) WriteError(id string, err error) error {
	switch w.count++; w.format {
	case "conllu":
		return nil
	case "text", "tokens":
		return w.line("")
	}
	return w.json.Encode(struct {
		ID       string            `json:"id"`
		Error    string            `json:"error"`
		Warnings []schemas.Warning `json:"warnings,omitempty"`
	}{id, err.Error(), records.WarningsOf(err)})
}

// Flush writes out what is buffered.
func (w *Writer) Flush() error { return w.out.Flush() }

func (w *Writer) line(text string) error {
	_, err := w.out.WriteString(files.OneLine(text) + "\n")
	return err
}

func neverNull[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"utter/internal/formats/conllu"
	"utter/internal/formats/files"
	"utter/internal/formats/notation"
	"utter/internal/learners/ngram"
	"utter/processors"
	"utter/schemas"
)

// references are what a run is scored against.
type references struct {
	name  string
	items []reference
	// treebank is set for a CoNLL-U file, and graphs, one for each item, for a PENMAN file.
	treebank []*conllu.Sentence
	graphs   []schemas.Input
}

type reference struct {
	id     string
	tokens []string
	// texts are a graph's ::snt and ::alt lines.
	texts []string
}

// evalRun is the sentences of one file or topic. A graph that failed has one with only its id.
type evalRun struct {
	name      string
	sentences []*schemas.Sentence
}

// What a file holds, where its extension does not say.
var (
	looksLikeCoNLLU    = regexp.MustCompile(`\A(\s*#.*\n)*\s*\d[\d.-]*(\t[^\t\n]*){5}`)
	looksLikePenman    = regexp.MustCompile(`\A(\s*#.*\n)*\s*\([^\s()/]+\s*/`)
	looksLikeGraphs    = regexp.MustCompile(`\A(\s*(#|//).*\n)*\s*(\[\s*)?\{[^{]*"(nodes|edges)"\s*:`)
	looksLikeSentences = regexp.MustCompile(`\A\s*\{\s*"[^"]*"\s*:`)
	looksLikeOutput    = regexp.MustCompile(`\A\{.*"id":".*",("text":".*","tokens":\[|"error":".*"\}\r?\n)`)
)

func (e *evaluation) readAll(path string) ([]byte, error) {
	file, err := openText(e.cmd, path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", files.Name(path), err)
	}
	return data, nil
}

func (e *evaluation) readReferences(path string) (*references, error) {
	data, err := e.readAll(path)
	if err != nil {
		return nil, err
	}
	refs := &references{name: files.Name(path)}
	switch format := schemas.FormatOf(path); {
	case format == schemas.FormatDeep || format == schemas.FormatShallow || looksLikeGraphs.Match(data):
		return nil, fmt.Errorf("%s holds inputs and no sentences; give --refs a treebank, "+
			"tokenized lines or a PENMAN file with ::snt lines",
			refs.name)
	case format == schemas.FormatPenman || looksLikePenman.Match(data):
		refs.graphs = slices.Collect(schemas.Read(bytes.NewReader(data), refs.name, schemas.FormatPenman))
		for _, in := range refs.graphs {
			refs.items = append(refs.items, reference{id: in.ID, texts: in.Refs})
		}
		if !slices.ContainsFunc(refs.items, func(r reference) bool { return len(r.texts) > 0 }) {
			return nil, fmt.Errorf(`%s has no references; put a line "# ::snt The sentence." above each graph`, refs.name)
		}
		return refs, nil
	}
	sentences, treebank, err := parseSentences(data, refs.name, "")
	if err != nil {
		return nil, err
	}
	if len(sentences) == 0 {
		return nil, fmt.Errorf("%s has no references", refs.name)
	}
	refs.treebank = treebank
	for _, s := range sentences {
		refs.items = append(refs.items, reference{id: s.ID, tokens: s.Tokens})
	}
	return refs, nil
}

func (e *evaluation) readRun(path string) (evalRun, error) {
	run := evalRun{name: files.Name(path)}
	data, err := e.readAll(path)
	if err != nil {
		return run, err
	}
	if e.holdsEvents(data) {
		run.sentences, err = e.realize(slices.Collect(notation.ReadEvents(bytes.NewReader(data), run.name)))
		return run, err
	}
	format := cmp.Or(schemas.Format(e.from), schemas.FormatOf(path))
	switch guess := e.from == "" && format == schemas.FormatJSON; {
	case guess && looksLikePenman.Match(data):
		format = schemas.FormatPenman
	case guess && !looksLikeGraphs.Match(data), e.from == "tokens", e.from == "sentences":
		run.sentences, _, err = parseSentences(data, run.name, e.from)
		return run, err
	}
	run.sentences, err = e.realize(slices.Collect(schemas.Read(bytes.NewReader(data), run.name, format)))
	return run, err
}

// holdsEvents tells events from the output of --to json, so that a catalog can be compared with an earlier run.
func (e *evaluation) holdsEvents(data []byte) bool {
	isJSON := e.from == string(schemas.FormatJSON) || e.from == "" && looksLikeSentences.Match(data) && !looksLikeOutput.Match(data)
	return e.config.Messages != "" && isJSON
}

func (e *evaluation) realize(inputs []schemas.Input) (sentences []*schemas.Sentence, err error) {
	if e.pipeline == nil {
		if e.pipeline, err = processors.NewPipeline(e.config); err != nil {
			return nil, err
		}
	}
	for done := range realizeInOrder(slices.Values(inputs), e.workers, e.pipeline.Realize) {
		if e.skips(done.err) {
			continue
		} else if done.err != nil {
			printBadInput(e.cmd, done.input, done.err)
			done.sentence = &schemas.Sentence{Header: schemas.Header{ID: done.input.ID}}
			e.badInputs++
		}
		sentences = append(sentences, done.sentence)
	}
	return sentences, nil
}

// parseSentences reads any of the sink's formats; from may insist on "tokens" or on "sentences" in JSON.
func parseSentences(data []byte, name, from string) (sentences []*schemas.Sentence, treebank []*conllu.Sentence, err error) {
	if from == "" && looksLikeCoNLLU.Match(data) {
		for s, err := range conllu.Read(bytes.NewReader(data), name) {
			if err != nil {
				return nil, nil, err
			}
			sentence := &schemas.Sentence{Header: schemas.Header{ID: s.ID}, Text: s.Text, Tokens: s.ReferenceTokens()}
			sentences, treebank = append(sentences, sentence), append(treebank, s)
		}
		return sentences, treebank, nil
	}
	isJSON, number := from == "sentences" || from == "" && looksLikeSentences.Match(data), 0
	for line := range bytes.Lines(data) {
		if number++; !utf8.Valid(line) {
			return nil, nil, fmt.Errorf("%s:%d: the text is not UTF-8; save the file as UTF-8", name, number)
		}
		text := norm.NFC.String(strings.TrimSpace(string(line)))
		if !isJSON {
			sentences = append(sentences, &schemas.Sentence{Text: text, Tokens: strings.Fields(text)})
		} else if text != "" {
			sentence, err := parseJSONSentence(line)
			if err != nil {
				return nil, nil, fmt.Errorf("%s:%d: expected a sentence as --to json prints it: %w", name, number, err)
			}
			sentences = append(sentences, sentence)
		}
	}
	return sentences, nil, nil
}

func parseJSONSentence(line []byte) (*schemas.Sentence, error) {
	var fields struct {
		ID, Text, Error string
		Tokens          []string
	}
	if err := json.Unmarshal(line, &fields); err != nil {
		return nil, err
	}
	if fields.Tokens == nil && fields.Text == "" && fields.Error == "" {
		return nil, errors.New(`it has no "tokens", "text" or "error"`)
	}
	if fields.Tokens == nil {
		fields.Tokens = ngram.Tokenize(fields.Text)
	}
	return &schemas.Sentence{Header: schemas.Header{ID: fields.ID}, Text: fields.Text, Tokens: fields.Tokens}, nil
}

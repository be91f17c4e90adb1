package trainer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"utter/internal/formats/conllu"
	"utter/internal/parser"
	"utter/internal/parser/score"
	"utter/models"
)

// RetrainParser gives a model a new parser, and leaves its other parts as they are.
// It reads only Lang, Treebanks, Texts, Card, Seed and Progress.
func RetrainParser(o Options, base *models.Model) (*models.Model, error) {
	if err := (Reuse{Base: base}).check(o); err != nil {
		return nil, err
	}
	model := *base
	model.Card = cmp.Or(o.Card, base.Card)
	return (&training{Options: o}).withParser(&model)
}

// withParser takes a finished model, so that the parser learns with the very lexicon that it will be used with.
func (t *training) withParser(model *models.Model) (*models.Model, error) {
	treebanks, err := readEach(t.Treebanks)
	if err != nil {
		return nil, err
	}
	text := &textReader{paths: t.Texts, done: func(float64) {}}
	p, err := parser.Train(parser.Training{
		Lang: t.Lang, Words: model.Lexicon, Treebanks: treebanks, Text: text.sentences, Seed: t.Seed, Progress: t.phase("parser", 1).task(),
	})
	if err := cmp.Or(text.err, err); err != nil {
		return nil, err
	}
	if err := model.SetParser(p); err != nil {
		return nil, err
	}
	return reloaded(model)
}

func readEach(paths []string) (treebanks [][]*conllu.Sentence, err error) {
	treebanks = make([][]*conllu.Sentence, len(paths))
	for i, path := range paths {
		if treebanks[i], err = conllu.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return treebanks, nil
}

// ParserReport holds the scores of a model's parser on the raw text of a treebank.
type ParserReport struct {
	Model     string `json:"model"`
	Sentences int    `json:"sentences"`
	// RunningText is from a line for each paragraph, and SentencePerLine from a line for each sentence.
	RunningText     score.Scores `json:"running_text"`
	SentencePerLine score.Scores `json:"sentence_per_line"`
}

// EvaluateParser scores a model's parser on treebanks that it was not trained on.
func EvaluateParser(model *models.Model, treebanks []string) (*ParserReport, error) {
	p, err := model.Parser()
	if err != nil {
		return nil, err
	}
	each, err := readEach(treebanks)
	if err != nil {
		return nil, err
	}
	gold := slices.Concat(each...)
	if len(gold) == 0 {
		return nil, errors.New("the treebank has no sentences")
	}
	report := &ParserReport{Model: model.Version, Sentences: len(gold)}
	if report.RunningText, err = p.Evaluate(gold, false); err == nil {
		report.SentencePerLine, err = p.Evaluate(gold, true)
	}
	if err != nil {
		return nil, fmt.Errorf("the treebank's raw text: %w", err)
	}
	return report, nil
}

func (r *ParserReport) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "The parser of model %s on the raw text of %d sentences. Each figure is an F1.\n\n", r.Model, r.Sentences)
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "input\ttokens\tsentences\twords\tUPOS\tfeats\tlemmas\tUAS\tLAS")
	row := func(input string, s score.Scores) {
		fmt.Fprintf(w, "%s\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\n",
			input, s.Tokens, s.Sentences, s.Words, s.UPOS, s.Feats, s.Lemmas, s.UAS, s.LAS)
	}
	row("running text", r.RunningText)
	row("a sentence a line", r.SentencePerLine)
	// A strings.Builder takes every write.
	_ = w.Flush()
	return out.String()
}

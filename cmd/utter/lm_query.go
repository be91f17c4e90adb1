package main

import (
	"bufio"
	"errors"
	"fmt"
	"iter"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"utter/internal/formats/files"
	"utter/internal/learners/ngram"
)

func newLMQueryCommand() *cobra.Command {
	var text lmText
	cmd := &cobra.Command{
		Use:   "query MODEL [FILE...]",
		Short: "Print each sentence's log10 probability and tokens, then the perplexity",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			model, err := ngram.OpenFile(args[0])
			if err != nil {
				return err
			}
			defer func() { _ = model.Close() }()
			return errors.Join(queryLM(cmd, model, text.sentences(cmd, args[1:])), text.err)
		},
	}
	text.addFlag(cmd)
	return cmd
}

func queryLM(cmd *cobra.Command, model *ngram.Model, sentences iter.Seq[[]string]) error {
	out := bufio.NewWriter(cmd.OutOrStdout())
	var total, ofUnknown float64
	var events, unknown int
	for tokens := range sentences {
		state, sum := model.Begin(), 0.0
		for _, token := range tokens {
			word := model.Word(token)
			log10, next := model.Score(state, word)
			if sum, state = sum+float64(log10), next; word == ngram.Unknown {
				unknown, ofUnknown = unknown+1, ofUnknown+float64(log10)
			}
		}
		sum += float64(model.End(state))
		total, events = total+sum, events+len(tokens)+1
		if _, err := fmt.Fprintf(out, "%.6f\t%s\n", sum, files.OneLine(strings.Join(tokens, " "))); err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil || events == 0 {
		return err
	}
	cmd.PrintErrf("perplexity %.2f, or %.2f without the %d of %d tokens that are unknown\n",
		math.Pow(10, -total/float64(events)), math.Pow(10, -(total-ofUnknown)/float64(events-unknown)), unknown, events)
	return nil
}

// lmText reads files with a sentence a line. Reading stops at the first fault, which err then holds.
type lmText struct {
	tokenized bool
	err       error
}

func (t *lmText) addFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&t.tokenized, "tokenized", false, "take the text as it is, split at spaces; else it is lower-cased and tokenized")
}

func (t *lmText) sentences(cmd *cobra.Command, paths []string) iter.Seq[[]string] {
	split := ngram.Tokenize
	if t.tokenized {
		split = strings.Fields
	}
	return func(yield func([]string) bool) {
		paths, t.err = inputPaths(paths)
		more := true
		for i := 0; i < len(paths) && more && t.err == nil; i++ {
			t.err = eachLine(cmd, paths[i], func(line string) bool {
				more = yield(split(line))
				return more
			})
		}
	}
}

// eachLine reads a UTF-8 file until visit returns false.
func eachLine(cmd *cobra.Command, path string, visit func(line string) bool) error {
	file, err := openText(cmd, path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	number := 0
	for line, err := range files.Lines(file) {
		if number++; err == nil && !utf8.Valid(line) {
			err = errors.New("the text is not UTF-8; save the file as UTF-8")
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", files.Name(path), number, err)
		}
		if !visit(string(line)) {
			break
		}
	}
	return nil
}

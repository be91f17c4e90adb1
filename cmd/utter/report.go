package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"utter/internal/formats/files"
	"utter/internal/formats/records"
	"utter/schemas"
	"utter/sink"
)

// reporter prints one result for each input, and remembers whether any failed.
type reporter struct {
	cmd    *cobra.Command
	out    *sink.Writer
	plain  bool
	failed int
}

func newReporter(cmd *cobra.Command, format string) (*reporter, error) {
	out, err := sink.NewWriter(cmd.OutOrStdout(), format)
	return &reporter{cmd: cmd, out: out, plain: format != "json"}, err
}

// result prints the input's sentence or, if cause is set, holds its line and says why.
func (r *reporter) result(in schemas.Input, sentence *schemas.Sentence, cause error) error {
	if cause == nil {
		return cmp.Or(r.out.Write(sentence), r.warn(in, sentence))
	}
	r.failed++
	// On a terminal, the message then stands where the graph's line does.
	if err := r.out.Flush(); err != nil {
		return err
	}
	printBadInput(r.cmd, in, cause)
	return r.out.WriteError(in.ID, in.Locate(cause))
}

// warn prints what plain output has no place for, after its sentence.
func (r *reporter) warn(in schemas.Input, sentence *schemas.Sentence) error {
	if !r.plain {
		return nil
	}
	for _, warning := range records.PlainWarnings(sentence) {
		if err := r.out.Flush(); err != nil {
			return err
		}
		printBadInput(r.cmd, in, errors.New("warning: "+warning))
	}
	return nil
}

// finish flushes, and returns errReported if any input failed.
func (r *reporter) finish() error {
	if err := r.out.Flush(); err != nil || r.failed == 0 {
		return err
	}
	return errReported
}

// printBadInput prints a graph's file, line and fault on one line of standard error.
func printBadInput(cmd *cobra.Command, in schemas.Input, cause error) {
	cmd.PrintErrln("utter:", files.OneLine(in.Locate(cause).Error()))
}

package main

import (
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"utter/internal/formats/files"
	"utter/internal/learners/ngram"
)

func newLMCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lm",
		Short: "Build, prune, export and query an n-gram model",
		Long: `Build, prune, export and query an n-gram model, for use with --lm.

Wherever a MODEL is read, it may be a file from "lm build" or an ARPA file.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newLMBuildCommand(), newLMPruneCommand(), newLMExportCommand(), newLMQueryCommand())
	return cmd
}

func newLMBuildCommand() *cobra.Command {
	var out string
	var text lmText
	options := ngram.Options{Order: 5, MaxBytes: 100e6}
	cmd := &cobra.Command{
		Use:     "build --out MODEL [FILE...]",
		Short:   "Build a Kneser-Ney model from text with a sentence a line",
		Example: "  utter lm build --out news.lm --max-size 15MB news.txt.gz",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if isTerminal(cmd.ErrOrStderr()) {
				bar := progressbar.Default(-1, "sentences")
				options.Progress = func(sentences int) { _ = bar.Set(sentences) }
				defer func() { _ = bar.Clear() }()
			}
			model, err := ngram.Build(text.sentences(cmd, paths), options)
			if text.err != nil {
				return text.err
			}
			if err != nil {
				return err
			}
			return saveLM(cmd, model, out)
		},
	}
	addLMOutFlags(cmd, &out, &options.MaxBytes)
	text.addFlag(cmd)
	cmd.Flags().Var(&countValue{&options.Order, ngram.MaxOrder}, "order", "count up to `N` words in a row")
	return cmd
}

func newLMPruneCommand() *cobra.Command {
	var out string
	var maxBytes int
	cmd := &cobra.Command{
		Use:     "prune --out MODEL [--max-size SIZE] MODEL",
		Aliases: []string{"import"},
		Short:   "Shrink a model; without --max-size, only convert it from ARPA",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			model, err := ngram.OpenFile(args[0])
			if err != nil {
				return err
			}
			defer func() { _ = model.Close() }()
			if maxBytes == 0 {
				return saveLM(cmd, model, out)
			}
			pruned, err := model.Prune(maxBytes)
			if err != nil {
				return err
			}
			return saveLM(cmd, pruned, out)
		},
	}
	addLMOutFlags(cmd, &out, &maxBytes)
	return cmd
}

func newLMExportCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "export MODEL",
		Short:   "Print a model in ARPA format",
		Example: "  utter lm export news.lm > news.arpa",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			model, err := ngram.OpenFile(args[0])
			if err != nil {
				return err
			}
			defer func() { _ = model.Close() }()
			return model.WriteARPA(cmd.OutOrStdout())
		},
	}
}

func addLMOutFlags(cmd *cobra.Command, out *string, maxBytes *int) {
	cmd.Flags().StringVar(out, "out", "", "write the model to this `FILE`")
	cmd.Flags().Var((*byteSizeValue)(maxBytes), "max-size", "prune and quantize to this `SIZE`, such as 15MB; 0 keeps everything")
	// This fails only for a flag that is missing.
	_ = cmd.MarkFlagRequired("out")
}

func saveLM(cmd *cobra.Command, model *ngram.Model, path string) error {
	if err := files.WriteAtomic(path, model.Bytes()); err != nil {
		return err
	}
	summary := fmt.Sprintf("%s: %s", path, humanize.Bytes(uint64(len(model.Bytes()))))
	for n, count := range model.Counts() {
		summary += fmt.Sprintf(", %s %d-grams", humanize.Comma(int64(count)), n+1)
	}
	cmd.PrintErrln(summary)
	return nil
}

// byteSizeValue is a size such as 15MB or 1GiB.
type byteSizeValue int

func (s *byteSizeValue) Type() string { return "size" }

func (s *byteSizeValue) String() string {
	if *s == 0 {
		return "0"
	}
	return humanize.Bytes(uint64(*s))
}

func (s *byteSizeValue) Set(value string) error {
	size, err := humanize.ParseBytes(value)
	if err != nil || size > 1<<40 {
		return errors.New("use a size such as 500kB or 15MB")
	}
	*s = byteSizeValue(size)
	return nil
}

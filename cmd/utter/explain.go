package main

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"utter/internal/explain"
	"utter/processors"
	"utter/schemas"
)

func newExplainCommand() *cobra.Command {
	var flags sharedFlags
	cmd := &cobra.Command{
		Use:   "explain [FILE...]",
		Short: "Show each stage's tree and the decisions behind it",
		Long: `Show how each graph becomes the sentence that realize prints: each stage's tree,
the runners-up, the reason for every added word, and the learned choices.

In a tree, "+" marks a word that the stage put in, brackets mark a mention that is
left unsaid, and the last column says what else the stage did. With --to json, a
graph gives one line, which links every word to its node. A document, or an
event's message under --messages, is explained sentence by sentence.`,
		Example: `  echo '(s / sleep :A1 (c / cat :Definite Def) :LOC (h / hammock :Definite Ind))' | utter explain
  utter explain --to json graphs.penman`,
		RunE: func(cmd *cobra.Command, paths []string) error { return explainFiles(cmd, &flags, paths) },
	}
	flags.addInputFlags(cmd)
	flags.addModelFlags(cmd)
	flags.addMessageFlags(cmd)
	addChoiceFlag(cmd, &flags.to, "to", "text", "the output's format", "text", "json")
	return cmd
}

func explainFiles(cmd *cobra.Command, flags *sharedFlags, paths []string) error {
	inputs, err := flags.inputs(cmd, paths)
	if err != nil {
		return err
	}
	report, err := newReporter(cmd, flags.to)
	if err != nil {
		return err
	}
	pipeline, err := processors.NewPipeline(flags.config)
	if err != nil {
		return err
	}
	encoder, between := json.NewEncoder(cmd.OutOrStdout()), ""
	encoder.SetEscapeHTML(false)
	for in := range inputs {
		var explanation *explain.Explanation
		if in.Err == nil {
			explanation, in.Err = explain.Explain(cmd.Context(), pipeline, in.Record)
		}
		switch {
		case flags.skips(in.Err):
		case in.Err != nil:
			if err = report.result(in, nil, in.Err); err == nil {
				err = report.out.Flush()
			}
		case flags.to == "json":
			err = encoder.Encode(explanation)
		default:
			_, err = fmt.Fprint(cmd.OutOrStdout(), between, explanation)
			err = cmp.Or(err, report.warn(in, &schemas.Sentence{Text: explanation.Text})) // It lists the other warnings itself.
			between = "\n----\n\n"
		}
		if err != nil {
			return err
		}
	}
	return report.finish()
}

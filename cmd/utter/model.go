package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"utter/internal/languages/grammar"
	"utter/internal/languages/packs"
	"utter/models"
	"utter/processors"
	"utter/schemas"
)

func newModelCommand() *cobra.Command {
	flags := &sharedFlags{}
	cmd := &cobra.Command{
		Use:   "model [FILE]",
		Short: "Show what a model holds: its card, rules and decision trees",
		Example: `  utter model
  utter model my.utter`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if flags.config.ModelFiles = append(flags.config.ModelFiles, paths...); len(flags.config.ModelFiles) > 1 {
				return errors.New("model shows one model at a time")
			}
			pipeline, err := processors.NewPipeline(flags.config)
			if err != nil {
				return err
			}
			model, err := pipeline.Model("")
			if err == nil {
				_, err = fmt.Fprint(cmd.OutOrStdout(), describeModel(model))
			}
			return err
		},
	}
	flags.addLangFlag(cmd)
	cmd.Flags().StringArrayVar(&flags.config.ModelFiles, "model", nil, "the model `FILE` (default: the language's shipped model)")
	return cmd
}

func describeModel(model *models.Model) string {
	out := &strings.Builder{}
	fmt.Fprintf(out, "Model %s\n", model.Version)
	fmt.Fprintf(out, "Trained with version %d of the grammar; this release has version %d.\n",
		model.Grammar, packs.GrammarVersion(model.Lang))
	fmt.Fprintf(out, "\n%s\n", strings.TrimSpace(model.Card))
	fmt.Fprintf(out, "\nLexicon: %d lemmas with tags, %d with forms, %d words with classes\n",
		len(model.Lexicon.Tags), len(model.Lexicon.Forms), len(model.Lexicon.Classes))
	fmt.Fprintf(out, "Language model: n-grams by length %v\n", model.LM.Counts())
	if !model.HasParser() {
		fmt.Fprintln(out, "It has no parser.")
	}
	for _, dialect := range slices.Sorted(maps.Keys(model.Dialects)) {
		describeStages(out, dialect, model.Dialects[dialect])
	}
	return out.String()
}

func describeStages(out *strings.Builder, dialect schemas.Dialect, stages *models.Stages) {
	fmt.Fprintf(out, "\n== %s ==\n\nReranker's weights: %v\n", dialect, stages.Rerank.Weights)
	if stages.SSynt == nil {
		return
	}
	for _, decision := range []grammar.Decision{grammar.Relabel, grammar.Between, grammar.Leaf} {
		rules := stages.SSynt.Rules[decision]
		if len(rules) > 0 {
			fmt.Fprintf(out, "\nRules of the type %q, by UD tag, commonest first:\n", decision)
		}
		for _, tag := range slices.Sorted(maps.Keys(rules)) {
			fmt.Fprintf(out, "  %s: %s\n", tag, strings.NewReplacer("\t", "/", "\n", " + ").Replace(strings.Join(rules[tag], ", ")))
		}
	}
	for _, decision := range slices.Sorted(maps.Keys(stages.SSynt.Trees)) {
		t := stages.SSynt.Trees[decision].Tree
		fmt.Fprintf(out, "\nDecision tree for %s\nSelected features: %s\n%s", decision, strings.Join(t.Selected(), ", "), t)
	}
}

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"utter/internal/control"
	"utter/internal/exact"
	"utter/internal/formats/conllu"
	"utter/internal/formats/dialects"
	"utter/internal/formats/files"
	"utter/internal/formats/notation"
	"utter/internal/languages/ud"
	"utter/models"
	"utter/processors"
	"utter/schemas"
	"utter/trainer/derive"
)

type deriveFlags struct {
	sharedFlags
	exact bool
	// realize is set with exact.
	realize control.Realizer
}

func newDeriveCommand() *cobra.Command {
	flags := &deriveFlags{}
	cmd := &cobra.Command{
		Use:   "derive [FILE...]",
		Short: "Turn a CoNLL-U treebank into graphs or SR'19 inputs",
		Example: `  utter derive dev.conllu > dev.json
  utter derive --exact --to penman dev.conllu
  utter derive --to sr-deep train.conllu.gz > train.deep`,
		RunE: func(cmd *cobra.Command, paths []string) error { return deriveFiles(cmd, flags, paths) },
	}
	flags.addLangFlag(cmd)
	cmd.Flags().BoolVar(&flags.exact, "exact", false, "add the fewest pins with which realize gives the treebank's own text")
	addChoiceFlag(cmd, &flags.to, "to", "json", "the output's notation", notation.Names()...)
	return cmd
}

func deriveFiles(cmd *cobra.Command, flags *deriveFlags, paths []string) error {
	paths, err := inputPaths(paths)
	if err != nil {
		return err
	}
	reading, err := readingOf(cmp.Or(flags.config.Lang, "en"))
	if err != nil {
		return err
	}
	if flags.exact {
		if dialects.Of(schemas.Dialect(flags.to)).SharedTask {
			return fmt.Errorf("--exact pins graphs, and %s has no pins; use --to json or --to penman", flags.to)
		}
		pipeline, err := processors.NewPipeline(flags.config)
		if err != nil {
			return err
		}
		flags.realize = control.First(pipeline.Trials(1))
	}
	out, bad := bufio.NewWriter(cmd.OutOrStdout()), 0
	for _, path := range paths {
		refused, err := deriveFile(cmd, flags, path, reading, out)
		if bad += refused; err != nil {
			return cmp.Or(out.Flush(), err)
		}
	}
	if err := out.Flush(); err != nil || bad == 0 {
		return err
	}
	return errReported
}

// deriveFile goes on after a bad sentence, but not after the output has failed.
func deriveFile(cmd *cobra.Command, flags *deriveFlags, path string, reading ud.Reading, out io.Writer) (bad int, err error) {
	file, err := openText(cmd, path)
	if err != nil {
		return 0, err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()
	var derived bytes.Buffer
	for sentence, err := range conllu.Read(file, files.Name(path)) {
		if derived.Reset(); err == nil {
			if err = writeDerived(&derived, flags, ud.Link(sentence), reading); err != nil {
				err = fmt.Errorf("%s:%d: %w", files.Name(path), sentence.Line, err)
			}
		}
		if err != nil {
			bad++
			cmd.PrintErrln("utter:", files.OneLine(err.Error()))
		} else if _, err := derived.WriteTo(out); err != nil {
			return bad, err
		}
	}
	return bad, nil
}

func writeDerived(out io.Writer, flags *deriveFlags, s *ud.Sentence, reading ud.Reading) error {
	if dialect := schemas.Dialect(flags.to); dialects.Of(dialect).SharedTask {
		return conllu.Write(out, derive.SR(dialect, s, reading))
	}
	graph, goal, err := exact.Draft(s, reading, flags.config.Lang)
	if err != nil {
		return err
	}
	if flags.exact {
		// A graph that gives no sentence is as near as any.
		if reached, err := control.Reach(flags.realize, graph, goal); err == nil {
			graph = reached.Graph
		}
	}
	if flags.to == "penman" {
		return schemas.WritePenman(out, graph)
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(graph)
}

// readingOf reads a language's treebanks with the lexicon of its shipped model, if it has one.
func readingOf(lang string) (ud.Reading, error) {
	lang, _, _ = strings.Cut(strings.ReplaceAll(strings.ToLower(lang), "_", "-"), "-")
	load := models.Shipped()[lang]
	if load == nil {
		return ud.Universal{}, nil
	}
	model, err := load()
	if err != nil {
		return nil, err
	}
	return model.Language(nil).Reading(), nil
}

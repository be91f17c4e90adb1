package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"utter/internal/formats/conllu"
	"utter/internal/formats/dialects"
	"utter/internal/formats/files"
	"utter/internal/formats/notation"
	"utter/internal/languages/ud"
	"utter/models"
	"utter/schemas"
	"utter/trainer/derive"
)

func newDeriveCommand() *cobra.Command {
	flags := &sharedFlags{}
	cmd := &cobra.Command{
		Use:   "derive [FILE...]",
		Short: "Turn a CoNLL-U treebank into graphs or SR'19 inputs",
		Example: `  utter derive dev.conllu > dev.json
  utter derive --to sr-deep train.conllu.gz > train.deep`,
		RunE: func(cmd *cobra.Command, paths []string) error { return deriveFiles(cmd, flags, paths) },
	}
	flags.addLangFlag(cmd)
	addChoiceFlag(cmd, &flags.to, "to", "json", "the output's notation", notation.Names()...)
	return cmd
}

func deriveFiles(cmd *cobra.Command, flags *sharedFlags, paths []string) error {
	paths, err := inputPaths(paths)
	if err != nil {
		return err
	}
	reading, err := readingOf(cmp.Or(flags.config.Lang, "en"))
	if err != nil {
		return err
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
func deriveFile(cmd *cobra.Command, flags *sharedFlags, path string, reading ud.Reading, out io.Writer) (bad int, err error) {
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

func writeDerived(out io.Writer, flags *sharedFlags, s *ud.Sentence, reading ud.Reading) error {
	if dialect := schemas.Dialect(flags.to); dialects.Of(dialect).SharedTask {
		return conllu.Write(out, derive.SR(dialect, s, reading))
	}
	graph, err := derive.Graph(s, reading)
	if err != nil {
		return err
	}
	graph.Lang = flags.config.Lang
	if flags.to == "penman" {
		return schemas.WritePenman(out, graph)
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(graph)
}

// readingOf reads a language's treebanks with the lexicon of its shipped model, if it has one.
func readingOf(lang string) (ud.Reading, error) {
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

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"utter/internal/exact"
	"utter/internal/formats/files"
	"utter/processors"
)

func newParseCommand() *cobra.Command {
	var flags sharedFlags
	cmd := &cobra.Command{
		Use:   "parse [FILE...]",
		Short: "Turn sentences into graphs that give them back",
		Long: `Turn plain text into graphs, one for each line that is not blank. A graph has the pins
with which realize gives its line back; a line of several sentences is one document.

Where a graph gives another text, a comment and standard error say which. A line
that gets no graph is named there too, and the exit status is then 1.`,
		Example: `  echo 'We shipped 2 cables on Friday.' | utter parse
  utter parse --lang de --to json saetze.txt`,
		RunE: func(cmd *cobra.Command, paths []string) error { return parseFiles(cmd, &flags, paths) },
	}
	flags.addModelFlags(cmd)
	addChoiceFlag(cmd, &flags.to, "to", "penman", "the output's notation", "penman", "json")
	return cmd
}

func parseFiles(cmd *cobra.Command, flags *sharedFlags, paths []string) error {
	paths, err := inputPaths(paths)
	if err != nil {
		return err
	}
	pipeline, err := processors.NewPipeline(flags.config)
	if err != nil {
		return err
	}
	reader, err := exact.NewReader(pipeline, flags.config.Lang)
	if err != nil {
		return err
	}
	job := parseJob{cmd: cmd, reader: reader, asJSON: flags.to == "json"}
	for _, path := range paths {
		if err := job.file(path); err != nil {
			return err
		}
	}
	if job.hasFailed {
		return errReported
	}
	return nil
}

type parseJob struct {
	cmd               *cobra.Command
	reader            *exact.Reader
	asJSON, hasFailed bool
}

// file goes on after a bad line, but not after the output has failed.
func (j *parseJob) file(path string) (err error) {
	file, err := openText(j.cmd, path)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()
	number := 0
	for line, err := range files.Lines(file) {
		if number++; err == nil && len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var parsed exact.Parsed
		var out string
		if err == nil {
			parsed, out, err = j.line(string(line))
		}
		tell := func(message string) {
			j.cmd.PrintErrln("utter:", files.OneLine(fmt.Sprintf("%s:%d: %s", files.Name(path), number, message)))
		}
		if _, err := io.WriteString(j.cmd.OutOrStdout(), out); err != nil {
			return err
		}
		if err != nil {
			j.hasFailed = true
			tell(err.Error())
		} else if !parsed.Exact {
			tell("warning: the graph gives: " + parsed.Gives)
		}
	}
	return nil
}

func (j *parseJob) line(text string) (parsed exact.Parsed, out string, err error) {
	if parsed, err = j.reader.Line(j.cmd.Context(), text); err != nil {
		return parsed, "", err
	}
	if !j.asJSON {
		out, err = parsed.Penman()
		return parsed, out, err
	}
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(parsed.Graph)
	return parsed, object.String(), err
}

package main

import (
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"utter/internal/formats/files"
	"utter/internal/formats/notation"
	"utter/internal/languages/style"
	"utter/schemas"
)

// inputs yields the graphs or events of the files, or of standard input, in order. A graph
// with no language of its own gets that of --lang. A missing file is an error
// before anything is read.
func (f *sharedFlags) inputs(cmd *cobra.Command, paths []string) (iter.Seq[schemas.Input], error) {
	if f.readsEvents() && f.from != "" && f.from != string(schemas.FormatJSON) {
		return nil, fmt.Errorf("events are JSON, so --from %s does not go with them", f.from)
	}
	paths, err := inputPaths(paths)
	if err != nil {
		return nil, err
	}
	return func(yield func(schemas.Input) bool) {
		for _, path := range paths {
			if !f.readFile(cmd, path, yield) {
				return
			}
		}
	}, nil
}

func (f *sharedFlags) readsEvents() bool { return f.events || f.config.Messages != "" }

func (f *sharedFlags) readFile(cmd *cobra.Command, path string, yield func(schemas.Input) bool) bool {
	file, err := openText(cmd, path)
	if err != nil {
		return yield(schemas.Input{File: files.Name(path), Line: 1, Err: err})
	}
	defer func() { _ = file.Close() }()
	if f.readsEvents() {
		for in := range notation.ReadEvents(file, files.Name(path)) {
			if !yield(in) {
				return false
			}
		}
		return true
	}
	format, text := schemas.Format(f.from), io.Reader(file)
	if format == "" {
		format, text = notation.Detect(path, file)
	}
	for in := range schemas.Read(text, files.Name(path), format) {
		if in.Record != nil {
			in.Record.Meta().Lang = style.Within(in.Record.Meta().Lang, strings.ToLower(f.config.Lang))
		}
		if !yield(in) {
			return false
		}
	}
	return true
}

// inputPaths checks that the files exist. No files means standard input.
func inputPaths(paths []string) ([]string, error) {
	if len(paths) == 0 {
		return []string{"-"}, nil
	}
	for _, path := range paths {
		if path == "-" {
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, fmt.Errorf("cannot read the input: %w", err)
		}
		if info.IsDir() {
			return nil, fmt.Errorf("%s is a directory; name the files in it", path)
		}
	}
	return paths, nil
}

// openText is files.Open with the command's own standard input.
func openText(cmd *cobra.Command, path string) (io.ReadCloser, error) {
	if path != "-" {
		return files.Open(path)
	}
	text, err := files.Text(cmd.InOrStdin())
	return io.NopCloser(text), err
}

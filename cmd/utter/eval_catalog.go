package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"

	"utter/internal/formats/files"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/processors"
)

var looksLikeCatalog = regexp.MustCompile(`(?m)^\s*#(.*\s)?::event\s+\{`)

// isCatalog takes any folder, and a file that has an example.
func (e *evaluation) isCatalog(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() { // A pipe can be read only once.
		return err == nil && info.IsDir()
	}
	data, err := e.readAll(path)
	return err == nil && looksLikeCatalog.Match(data)
}

type catalogReport struct {
	Examples int          `json:"examples"`
	Differ   []difference `json:"differ"`
}

// checkCatalogs says the examples of each catalog.
func (e *evaluation) checkCatalogs(paths ...string) error {
	report := &catalogReport{Differ: []difference{}}
	for _, path := range paths {
		outcomes, err := e.checkCatalog(path)
		if err == nil {
			err = report.add(path, outcomes)
		}
		if err != nil {
			return err
		}
	}
	if err := e.write(report); err != nil || len(report.Differ) == 0 {
		return err
	}
	return errReported
}

func (e *evaluation) checkCatalog(path string) ([]messages.Outcome, error) {
	config := e.config
	config.Messages = path
	pipeline, err := processors.NewPipeline(config)
	if err != nil {
		return nil, err
	}
	model, err := pipeline.Model("")
	if err != nil {
		return nil, err
	}
	loaded, err := catalog.Load(path, cmp.Or(config.Lang, model.Lang))
	if err != nil {
		return nil, err
	}
	return messages.Check(loaded, pipeline.Realize), nil
}

func (r *catalogReport) add(path string, outcomes []messages.Outcome) error {
	if outcomes == nil {
		return errors.New(path + ` has no examples; put the lines "# ::event {…}" and "# ::snt The text." above a message`)
	}
	r.Examples += len(outcomes)
	for _, o := range slices.DeleteFunc(outcomes, messages.Outcome.Passed) {
		if o.Err != nil {
			o.Got = "error: " + o.Err.Error()
		} else if o.By != o.Of {
			o.Of += ", said by " + o.By
		}
		r.Differ = append(r.Differ, difference{o.Of, o.File, o.Line, files.OneLine(o.Got), o.Texts})
	}
	return nil
}

func (r *catalogReport) print(out *bytes.Buffer) {
	printDifferences(out, r.Differ)
	fmt.Fprintf(out, "%d of %d examples give their message\n", r.Examples-len(r.Differ), r.Examples)
}

package main

import (
	"errors"

	"utter/processors"
	"utter/trainer"
)

// scoreParser parses the raw text of the treebank of references, and scores the trees.
func (e *evaluation) scoreParser(paths []string) error {
	if e.refsPath == "" || len(paths) > 0 {
		return errors.New("--parser needs a CoNLL-U treebank as --refs, and no other file")
	}
	pipeline, err := processors.NewPipeline(e.config)
	if err != nil {
		return err
	}
	model, err := pipeline.Model("")
	if err != nil {
		return err
	}
	report, err := trainer.EvaluateParser(model, []string{e.refsPath})
	if err != nil {
		return err
	}
	return e.print(report)
}

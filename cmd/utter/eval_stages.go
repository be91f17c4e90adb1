package main

import (
	"encoding/json"
	"fmt"

	"utter/processors"
	"utter/trainer"
)

// scoreStages derives every kind of input from the treebank of references, and scores each stage.
func (e *evaluation) scoreStages() error {
	pipeline, err := processors.NewPipeline(e.config)
	if err != nil {
		return err
	}
	report, err := trainer.Evaluate(pipeline, []string{e.refsPath}, e.srRefs)
	if err != nil {
		return err
	}
	return e.print(report)
}

func (e *evaluation) print(report fmt.Stringer) error {
	if e.to == "json" {
		return json.NewEncoder(e.cmd.OutOrStdout()).Encode(report)
	}
	_, err := fmt.Fprint(e.cmd.OutOrStdout(), report)
	return err
}

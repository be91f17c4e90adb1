package main

import (
	"errors"
	"iter"

	"github.com/spf13/cobra"

	"utter/internal/formats/records"
	"utter/internal/messages/catalog"
	"utter/processors"
	"utter/schemas"
	"utter/topics"
)

// addMessageFlags adds --messages and --skip-unmatched.
func (f *sharedFlags) addMessageFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.config.Messages, "messages", "", "say JSON events, by the catalog in this file or folder at `PATH`")
	cmd.Flags().BoolVar(&f.skipUnmatched, "skip-unmatched", false, "drop an event that no message fits, which is otherwise an error")
}

// skips reports whether a fault only means that the input is left out.
func (f *sharedFlags) skips(cause error) bool {
	return f.skipUnmatched && errors.Is(cause, catalog.ErrNoMessage)
}

// matched drops the skipped events before they are sent, since no answer would come for them.
func (f *sharedFlags) matched(pipeline *processors.Pipeline, inputs iter.Seq[schemas.Input]) iter.Seq[schemas.Input] {
	return func(yield func(schemas.Input) bool) {
		for in := range inputs {
			if _, isEvent := in.Record.(*records.Event); isEvent && f.skipUnmatched {
				if _, err := pipeline.Step(records.PlanStage, in.Record); f.skips(err) {
					continue
				}
			}
			if !yield(in) {
				return
			}
		}
	}
}

// stagesFrom is topics.StagesFrom, which refuses plan without a catalog.
func (f *sharedFlags) stagesFrom(name string) ([]topics.Stage, error) {
	if name == records.PlanStage && f.config.Messages == "" {
		return nil, errors.New("the stage plan needs --messages PATH, a catalog")
	}
	return topics.StagesFrom(name)
}

// allStages starts with plan if there is a catalog.
func (f *sharedFlags) allStages() []topics.Stage {
	if stages, err := f.stagesFrom(records.PlanStage); err == nil {
		return stages
	}
	return topics.Stages()
}

func allStageNames() []string { return append([]string{records.PlanStage}, topics.StageNames()...) }

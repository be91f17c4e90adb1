package main

import (
	"iter"

	"github.com/spf13/cobra"

	"utter/processors"
	"utter/schemas"
)

func newRealizeCommand() *cobra.Command {
	var flags sharedFlags
	cmd := &cobra.Command{
		Use:   "realize [FILE...]",
		Short: "Turn graphs into sentences, in process",
		Long: `Turn graphs into sentences, in process: one line a graph, in input order.
With --messages it reads events, one JSON object a line, and prints their messages.

A bad graph gets an empty line, or in JSON an object with "error", and a message
with its file, line and cause. The exit status is then 1, once the rest is done.`,
		Example: `  utter realize graphs.penman
  utter realize --messages catalog.penman events.jsonl
  echo '(b / bark :A1 (d / dog :Definite Def))' | utter realize`,
		RunE: func(cmd *cobra.Command, paths []string) error { return realizeFiles(cmd, &flags, paths) },
	}
	flags.addInputFlags(cmd)
	flags.addModelFlags(cmd)
	flags.addMessageFlags(cmd)
	flags.addOutputFlag(cmd)
	flags.addWorkersFlag(cmd)
	return cmd
}

func realizeFiles(cmd *cobra.Command, flags *sharedFlags, paths []string) error {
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
	for done := range realizeInOrder(inputs, flags.workers, pipeline.Realize) {
		if !flags.skips(done.err) {
			if err := report.result(done.input, done.sentence, done.err); err != nil {
				return err
			}
		}
		if done.idle {
			if err := report.out.Flush(); err != nil {
				return err
			}
		}
	}
	return report.finish()
}

// realized is an input with its sentence, or with the reason why it has none.
type realized struct {
	input    schemas.Input
	sentence *schemas.Sentence
	err      error
	// idle says that no later input has been read yet, so a client may be waiting for this one.
	idle  bool
	ready chan struct{}
}

// realizeInOrder works on several inputs at once, and reads only a little ahead
// of the results that have been taken.
func realizeInOrder(
	inputs iter.Seq[schemas.Input], workers int, realize func(schemas.Record) (*schemas.Sentence, error),
) iter.Seq[*realized] {
	// Enough that one long graph does not leave the other workers idle.
	const aheadPerWorker = 32
	return func(yield func(*realized) bool) {
		jobs, ordered := make(chan *realized, aheadPerWorker*workers), make(chan *realized, aheadPerWorker*workers)
		stop := make(chan struct{})
		defer close(stop)
		go func() {
			defer close(jobs)
			defer close(ordered)
			for in := range inputs {
				job := &realized{input: in, err: in.Err, ready: make(chan struct{})}
				select {
				case ordered <- job:
					jobs <- job
				case <-stop:
					return
				}
			}
		}()
		for range workers {
			go func() {
				for job := range jobs {
					if job.err == nil {
						job.sentence, job.err = realize(job.input.Record)
					}
					close(job.ready)
				}
			}()
		}
		for job := range ordered {
			<-job.ready
			if job.idle = len(ordered) == 0; !yield(job) {
				return
			}
		}
	}
}

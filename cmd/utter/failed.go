package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"utter/internal/formats/files"
	"utter/internal/formats/routing"
	"utter/schemas"
	"utter/topics"
)

type failedFlags struct {
	sharedFlags
	kafkaFlags
	spanFlags
	resend bool
}

func newFailedCommand() *cobra.Command {
	var flags failedFlags
	cmd := &cobra.Command{
		Use:   "failed",
		Short: "List the records that a stage refused, or send them again",
		Long: `List the dead letters, one a line, and exit. The columns, with tabs between, are
time, stage, topic/partition/offset of the record, its id and the cause.

--resend puts each record back on its topic, and lists those. It goes on where the
last --resend stopped, unless a time or offset is given.`,
		Example: `  utter failed --since 1h
  utter failed --resend`,
		Args: cobra.NoArgs,
		RunE: flags.failed,
	}
	cmd.Flags().BoolVar(&flags.resend, "resend", false, "send the records again")
	addChoiceFlag(cmd, &flags.to, "to", "text", "the output's format; json has the records' bytes too", "text", "json")
	flags.addSpanFlags(cmd)
	flags.addPrefixFlag(cmd)
	flags.addKafkaFlags(cmd, localBroker)
	flags.addTimeoutFlag(cmd)
	return cmd
}

func (f *failedFlags) failed(cmd *cobra.Command, _ []string) error {
	ctx := cmd.Context()
	client, err := f.connect(ctx, f.prefix, f.logger(cmd))
	if err != nil {
		return err
	}
	defer client.Close()
	span, err := f.span(ctx, client, client.Name(topics.Failed))
	goOn := f.resend && !f.given()
	if err == nil && goOn {
		span.From, err = client.Resent(ctx)
	}
	if err != nil {
		return err
	}
	var outcome error
	for letter, err := range client.DeadLetters(ctx, span) {
		if err == nil && f.resend {
			err = client.Resend(ctx, letter)
		}
		switch {
		case errors.Is(err, topics.ErrUnavailable):
			return err
		case err != nil:
			cmd.PrintErrln("utter:", files.OneLine(err.Error()))
			outcome = errReported
		default:
			if err := f.print(cmd.OutOrStdout(), letter); err != nil {
				return err
			}
		}
	}
	if goOn {
		if err := client.MarkResent(ctx, span.Until); err != nil {
			return err
		}
	}
	return outcome
}

func (f *failedFlags) print(out io.Writer, letter topics.DeadLetter) error {
	at := letter.Envelope.Time.UTC()
	if f.to == "json" {
		return json.NewEncoder(out).Encode(struct {
			*schemas.Failure
			Time    time.Time               `json:"time"`
			Key     []byte                  `json:"key"`
			Headers []routing.SpelledHeader `json:"headers,omitempty"`
			// These hide the fields of the header that a dead letter does not have.
			Lang    struct{} `json:"lang,omitzero"`
			Dialect struct{} `json:"dialect,omitzero"`
			Models  struct{} `json:"models,omitzero"`
		}{Failure: letter.Failure, Time: at, Key: letter.Envelope.Key, Headers: routing.Spell(nil, letter.Envelope.Headers).Headers})
	}
	_, err := fmt.Fprintf(out, "%s\t%s\t%s/%d/%d\t%s\t%s\n", at.Format(time.RFC3339), files.OneLine(letter.Stage),
		files.OneLine(letter.Topic), letter.Partition, letter.Offset, files.OneLine(letter.ID), files.OneLine(letter.Cause))
	return err
}

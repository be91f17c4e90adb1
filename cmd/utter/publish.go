package main

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/segmentio/kafka-go"
	"github.com/spf13/cobra"

	"utter/schemas"
	"utter/topics"
)

type publishFlags struct {
	sharedFlags
	kafkaFlags
	key, origin string
	headers     []string
}

func newPublishCommand() *cobra.Command {
	var flags publishFlags
	cmd := &cobra.Command{
		Use:   "publish [FILE...]",
		Short: "Send graphs to the ingest topic",
		Long: `Send graphs to the semgraph topic, and SR shallow input to the ssynt topic.

A bad graph is not sent. It gets a message with its file, line and cause, and the
exit status is 1 once the rest is done.`,
		Example: `  utter publish --key order-17 events.penman`,
		RunE:    flags.publish,
	}
	flags.addInputFlags(cmd)
	flags.addPrefixFlag(cmd)
	flags.addKafkaFlags(cmd, localBroker)
	flags.addTimeoutFlag(cmd)
	cmd.Flags().StringVar(&flags.key, "key", "", "the records' Kafka `KEY`; records with one key keep their order")
	cmd.Flags().StringArrayVar(&flags.headers, "header", nil, "a Kafka header for each record, as `NAME=VALUE`; may be repeated")
	cmd.Flags().StringVar(&flags.origin, "origin", "", "a `TOKEN` for this input, so that the sink drops what is published with it twice")
	return cmd
}

func (f *publishFlags) publish(cmd *cobra.Command, paths []string) error {
	envelope, err := f.envelope()
	if err != nil {
		return err
	}
	inputs, err := f.inputs(cmd, paths)
	if err != nil {
		return err
	}
	if f.origin != "" {
		inputs = withOrigins(inputs, f.origin)
	}
	client, err := f.connect(cmd.Context(), f.prefix, f.logger(cmd))
	if err != nil {
		return err
	}
	defer client.Close()
	var outcome error
	for in, err := range client.Send(cmd.Context(), inputs, envelope) {
		if err != nil {
			return fmt.Errorf("%w; this graph and later ones may not have been sent", in.Locate(err))
		}
		if in.Err != nil {
			printBadInput(cmd, in, in.Err)
			outcome = errReported
		}
	}
	return outcome
}

func (f *publishFlags) envelope() (envelope topics.Envelope, err error) {
	const maxToken = 200 // A stage takes origins of up to 256 bytes.
	if len(f.origin) > maxToken {
		return envelope, fmt.Errorf("--origin is over the limit of %d bytes", maxToken)
	}
	if f.key != "" {
		envelope.Key = []byte(f.key)
	}
	for _, header := range f.headers {
		name, value, found := strings.Cut(header, "=")
		if !found || name == "" {
			return envelope, fmt.Errorf("--header takes NAME=VALUE, not %q", header)
		}
		envelope.Headers = append(envelope.Headers, kafka.Header{Key: name, Value: []byte(value)})
	}
	return envelope, nil
}

// withOrigins counts bad graphs too, so that mending one shifts no other's origin.
func withOrigins(inputs iter.Seq[schemas.Input], token string) iter.Seq[schemas.Input] {
	return func(yield func(schemas.Input) bool) {
		number := 0
		for in := range inputs {
			if number++; in.Err == nil {
				in.Record.Meta().Origin = token + "-" + strconv.Itoa(number)
			}
			if !yield(in) {
				return
			}
		}
	}
}

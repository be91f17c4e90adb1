package main

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/segmentio/kafka-go"
	"github.com/spf13/cobra"

	"utter/internal/formats/notation"
	"utter/internal/formats/records"
	"utter/schemas"
	"utter/topics"
)

type publishFlags struct {
	sharedFlags
	kafkaFlags
	key, keyField, origin string
	headers               []string
}

func newPublishCommand() *cobra.Command {
	var flags publishFlags
	cmd := &cobra.Command{
		Use:   "publish [FILE...]",
		Short: "Send graphs or events to their topic",
		Long: `Send graphs to the semgraph topic, and SR shallow input to the ssynt topic.
With --events, send events, one JSON object a line, to the events topic.

A graph may have a key and headers of its own: in JSON the fields "key" and
"headers", and in PENMAN the comments "# ::key KEY" and "# ::header NAME=VALUE".

A bad graph is not sent. It gets a message with its file, line and cause, and the
exit status is 1 once the rest is done.`,
		Example: `  utter publish --key order-17 graphs.penman
  utter publish --events --key-field customer.id events.jsonl`,
		RunE: flags.publish,
	}
	flags.addInputFlags(cmd)
	flags.addPrefixFlag(cmd)
	flags.addKafkaFlags(cmd, localBroker)
	flags.addTimeoutFlag(cmd)
	cmd.Flags().StringVar(&flags.key, "key", "", "every record's Kafka `KEY`, in place of its own; records with one key keep their order")
	cmd.Flags().BoolVar(&flags.events, "events", false, "the input holds JSON events, for the plan service")
	cmd.Flags().StringVar(&flags.keyField, "key-field", "", "take each event's key from this `FIELD`, such as customer.id")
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
	if f.events && f.config.Lang != "" {
		cmd.PrintErrln(`utter: warning: events are sent as they are, so --lang has no effect; give it to plan, or them a field "lang"`)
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
	for in, err := range client.SendEach(cmd.Context(), withEnvelopes(inputs, envelope, f.keyField)) {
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
	if f.keyField != "" && (!f.events || f.key != "") {
		return envelope, errors.New("--key-field needs --events, and does not go with --key")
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

// withEnvelopes gives each graph its own key and headers. Those of the flags come last, and so win.
func withEnvelopes(inputs iter.Seq[schemas.Input], shared topics.Envelope, keyField string) iter.Seq2[schemas.Input, topics.Envelope] {
	return func(yield func(schemas.Input, topics.Envelope) bool) {
		for in := range inputs {
			route, envelope := notation.RouteOf(in), topics.Envelope{Key: shared.Key}
			if shared.Key == nil {
				envelope.Key = route.Key
			}
			if event, ok := in.Record.(*records.Event); ok && keyField != "" {
				envelope.Key, in.Err = keyOf(event, keyField)
			}
			for _, header := range route.Headers {
				if header.Key == "" && in.Err == nil {
					in.Record, in.Err = nil, errors.New("a header has no name")
				}
				envelope.Headers = append(envelope.Headers, kafka.Header(header))
			}
			if envelope.Headers = append(envelope.Headers, shared.Headers...); !yield(in, envelope) {
				return
			}
		}
	}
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

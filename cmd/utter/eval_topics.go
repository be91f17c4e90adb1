package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"utter/schemas"
	"utter/topics"
)

type evalTopicFlags struct {
	kafkaFlags
	comparePrefix string
}

func (e *evaluation) addTopicFlags() {
	e.addPrefixFlag(e.cmd)
	e.topic.addKafkaFlags(e.cmd)
	e.topic.addTimeoutFlag(e.cmd)
	e.cmd.Flags().StringVar(&e.topic.comparePrefix, "compare-prefix", "", "the `PREFIX` of a second run, such as a replay")
}

func (e *evaluation) runOnTopics(paths []string) error {
	if e.refsPath+e.topic.comparePrefix == "" || len(e.topic.client.Brokers) == 0 || len(paths) > 0 {
		return errors.New("to score a topic, eval takes --refs and --brokers, and no other file; --compare-prefix needs no --refs")
	}
	var refs *references
	if e.refsPath != "" {
		var err error
		if refs, err = e.readReferences(e.refsPath); err != nil {
			return err
		}
	}
	client, err := e.topic.connect(e.cmd.Context(), e.prefix, e.topic.logger(e.cmd))
	if err != nil {
		return err
	}
	defer client.Close()
	if refs == nil {
		second, err := client.WithPrefix(e.topic.comparePrefix)
		if err != nil {
			return err
		}
		return e.compareTopics(client, second)
	}
	var runs []evalRun
	for _, prefix := range slices.DeleteFunc([]string{e.prefix, e.topic.comparePrefix}, func(p string) bool { return p == "" }) {
		source, err := client.WithPrefix(prefix)
		if err != nil {
			return err
		}
		run, err := e.readTopic(source, refs)
		if err != nil {
			return err
		}
		runs = append(runs, run)
	}
	return e.report(refs, runs...)
}

// readTopic keeps the latest sentence of each reference's id or, if there is
// none, of each one's number. A topic has no order to fall back on.
func (e *evaluation) readTopic(client *topics.Client, refs *references) (evalRun, error) {
	run := evalRun{name: client.Name(topics.Sentences)}
	byID, byNumber := newLatestSentences(), newLatestSentences()
	for i, item := range refs.items {
		byID.times[item.id], byNumber.times[strconv.Itoa(i+1)] = time.Time{}, time.Time{}
	}
	if delete(byID.times, ""); len(byID.times) < len(refs.items) {
		clear(byID.times)
	}
	err := e.scan(client, topics.Sentences, func(record schemas.Record, at topics.Envelope) {
		byID.add(record.(*schemas.Sentence), at.Time)
		byNumber.add(record.(*schemas.Sentence), at.Time)
	})
	if err != nil {
		return run, err
	}
	for _, found := range []latestSentences{byID, byNumber} {
		if len(found.sentences) > 0 {
			run.sentences = slices.Collect(maps.Values(found.sentences))
			return run, nil
		}
	}
	return run, fmt.Errorf("no sentence in %s has the id or number of a reference in %s, or the references' ids are not distinct",
		run.name, refs.name)
}

// scan visits the records that a topic has now.
func (e *evaluation) scan(client *topics.Client, topic string, visit func(schemas.Record, topics.Envelope)) error {
	ctx := e.cmd.Context()
	span, err := new(spanFlags).span(ctx, client, client.Name(topic))
	if err != nil {
		return err
	}
	for msg, err := range client.Scan(ctx, client.Name(topic), span) {
		if err != nil {
			return err
		}
		switch record, err := client.Decode(ctx, topic, msg.Payload); {
		case errors.Is(err, topics.ErrUnavailable):
			return err
		case err != nil:
			e.topic.logger(e.cmd).Warn("skipping a record", "place", topics.EnvelopeOf(msg).Place(), "cause", err.Error())
		default:
			visit(record, topics.EnvelopeOf(msg))
		}
	}
	return nil
}

// latestSentences takes only the ids that times has.
type latestSentences struct {
	times     map[string]time.Time
	sentences map[string]*schemas.Sentence
}

func newLatestSentences() latestSentences {
	return latestSentences{map[string]time.Time{}, map[string]*schemas.Sentence{}}
}

func (l latestSentences) add(sentence *schemas.Sentence, at time.Time) {
	if latest, wanted := l.times[sentence.ID]; wanted && !at.Before(latest) {
		l.times[sentence.ID], l.sentences[sentence.ID] = at, sentence
	}
}

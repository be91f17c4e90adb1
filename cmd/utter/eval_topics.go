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
	if e.refsPath == "" || len(e.topic.client.Brokers) == 0 || len(paths) > 0 {
		return errors.New("to score a topic, eval takes --refs and --brokers, and no other file")
	}
	refs, err := e.readReferences(e.refsPath)
	if err != nil {
		return err
	}
	client, err := e.topic.connect(e.cmd.Context(), e.prefix, e.topic.logger(e.cmd))
	if err != nil {
		return err
	}
	defer client.Close()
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
	ctx, run := e.cmd.Context(), evalRun{name: client.Name(topics.Sentences)}
	span, err := new(spanFlags).span(ctx, client, run.name)
	if err != nil {
		return run, err
	}
	byID, byNumber := newLatestSentences(), newLatestSentences()
	for i, item := range refs.items {
		byID.times[item.id], byNumber.times[strconv.Itoa(i+1)] = time.Time{}, time.Time{}
	}
	if delete(byID.times, ""); len(byID.times) < len(refs.items) {
		clear(byID.times)
	}
	for msg, err := range client.Scan(ctx, run.name, span) {
		var record schemas.Record
		if err == nil {
			record, err = client.Decode(ctx, topics.Sentences, msg.Payload)
		}
		if errors.Is(err, topics.ErrUnavailable) {
			return run, err
		}
		if at := topics.EnvelopeOf(msg); err != nil {
			e.topic.logger(e.cmd).Warn("skipping a record", "place", at.Place(), "cause", err.Error())
		} else {
			byID.add(record.(*schemas.Sentence), at.Time)
			byNumber.add(record.(*schemas.Sentence), at.Time)
		}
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

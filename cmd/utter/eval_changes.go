package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"utter/internal/formats/files"
	"utter/schemas"
	"utter/topics"
)

// changesReport compares two runs that have no references.
type changesReport struct {
	Compared int          `json:"compared"`
	Changed  []textChange `json:"changed"`
}

// textChange has an empty text for a run that gave none.
type textChange struct {
	ID     string `json:"id"`
	First  string `json:"first"`
	Second string `json:"second"`
}

func (r *changesReport) add(label string, first, second *schemas.Sentence) {
	if r.Compared++; first.Text != second.Text {
		r.Changed = append(r.Changed, textChange{cmp.Or(first.ID, second.ID, label), first.Text, second.Text})
	}
}

func (r *changesReport) print(out *bytes.Buffer) {
	shown := func(text string) string { return cmp.Or(files.OneLine(text), "(no text)") }
	for _, c := range r.Changed {
		fmt.Fprintf(out, "%s\n  first:  %s\n  second: %s\n", files.OneLine(c.ID), shown(c.First), shown(c.Second))
	}
	fmt.Fprintf(out, "%d of %d messages changed\n", len(r.Changed), r.Compared)
}

// compareFiles matches two outputs by order, since the messages of one order or customer share an id.
func (e *evaluation) compareFiles(paths []string) error {
	first, err := e.readRun(paths[0])
	if err != nil {
		return err
	}
	second, err := e.readRun(paths[1])
	if err != nil {
		return err
	}
	if len(first.sentences) != len(second.sentences) {
		return fmt.Errorf("%s has %d messages and %s has %d; without --refs they are matched by order, so make both without --skip-unmatched",
			first.name, len(first.sentences), second.name, len(second.sentences))
	}
	report := &changesReport{Changed: []textChange{}}
	for i := range first.sentences {
		report.add(strconv.Itoa(i+1), first.sentences[i], second.sentences[i])
	}
	return e.write(report)
}

// compareTopics goes through the second run's sentences and dead letters, since a replay may cover only
// a part of the first. It matches them by origin, which a replay keeps.
func (e *evaluation) compareTopics(first, second *topics.Client) error {
	before, after := map[string]*schemas.Sentence{}, map[string]*schemas.Sentence{}
	keep := func(record schemas.Record, _ topics.Envelope) {
		text := &schemas.Sentence{Header: schemas.Header{ID: record.Meta().ID}}
		if sentence, ok := record.(*schemas.Sentence); ok {
			text.Text = sentence.Text
		}
		after[record.Meta().Origin] = text
	}
	if err := errors.Join(e.scan(second, topics.Failed, keep), e.scan(second, topics.Sentences, keep)); err != nil {
		return err
	}
	err := e.scan(first, topics.Sentences, func(record schemas.Record, _ topics.Envelope) {
		if sentence, ok := record.(*schemas.Sentence); ok && after[sentence.Origin] != nil {
			before[sentence.Origin] = &schemas.Sentence{Header: sentence.Header, Text: sentence.Text}
		}
	})
	if err != nil {
		return err
	}
	report := &changesReport{Changed: []textChange{}}
	for _, origin := range slices.Sorted(maps.Keys(after)) {
		report.add(origin, cmp.Or(before[origin], &schemas.Sentence{}), after[origin])
	}
	slices.SortStableFunc(report.Changed, func(a, b textChange) int { return cmp.Compare(a.ID, b.ID) })
	return e.write(report)
}

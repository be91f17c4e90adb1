package web

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"utter/internal/explain"
	"utter/internal/formats/notation"
	"utter/internal/formats/records"
	"utter/internal/messages"
	"utter/internal/messages/catalog"
	"utter/internal/messages/expression"
	"utter/processors"
	"utter/schemas"
)

// A catalog multiplies the work of its events, so the page has narrower limits than a catalog on disk.
const (
	mostCatalogBytes = 128 << 10
	mostEvents       = 50
	mostExamples     = 100
	mostNodes        = 2000
)

type catalogRequest struct {
	Catalog editorText `json:"catalog"`
	Events  editorText `json:"events"`
	// Chosen indexes the event that is explained.
	Chosen int `json:"chosen"`
}

type catalogAnswer struct {
	// Faults keep the catalog from loading.
	Faults   []remark   `json:"faults,omitempty"`
	Doubts   []remark   `json:"doubts,omitempty"`
	Misses   []miss     `json:"misses,omitempty"`
	Outcomes []*outcome `json:"outcomes,omitempty"`
	// Places are those of each message that was said, by its line.
	Places map[int][]place `json:"places,omitempty"`
}

// miss is an example of the catalog that does not give its text, but Gives or a fault.
type miss struct {
	remark
	Gives string `json:"gives,omitempty"`
}

// outcome is what became of the event on one line. With a text, Fault is why a fallback was said; its line is one of the catalog.
type outcome struct {
	Line        int                  `json:"line"`
	Text        string               `json:"text,omitempty"`
	Lang        string               `json:"lang,omitempty"`
	Message     string               `json:"message,omitempty"`
	MessageLine int                  `json:"message_line,omitempty"`
	Warnings    []schemas.Warning    `json:"warnings,omitempty"`
	Fault       *remark              `json:"fault,omitempty"`
	Explanation *explain.Explanation `json:"explanation,omitempty"`
}

func (s *site) withCatalog(text string) (*processors.Pipeline, *catalog.Catalog, error) {
	if len(text) > mostCatalogBytes {
		return nil, nil, errors.New("the playground takes a catalog of up to 128 KiB")
	}
	return s.pipeline.WithCatalog(catalog.File{Name: catalogName, Text: text})
}

// trial is a catalog from the page, with the pipeline that says it.
type trial struct {
	*catalog.Catalog
	pipeline *processors.Pipeline
}

func (s *site) sayEvents(ctx context.Context, request catalogRequest) (any, error) {
	pipeline, loaded, err := s.withCatalog(string(request.Catalog))
	if err != nil {
		return catalogAnswer{Faults: remarksOf(err)}, nil
	}
	t, answer := trial{loaded, pipeline}, catalogAnswer{Places: map[int][]place{}}
	for in := range notation.ReadEvents(strings.NewReader(string(request.Events)), "") {
		if len(answer.Outcomes) == mostEvents {
			fault := remark{Text: fmt.Sprintf("the playground says only the first %d events", mostEvents)}
			answer.Outcomes = append(answer.Outcomes, &outcome{Line: in.Line, Fault: &fault})
			break
		}
		o, m := t.try(ctx, in, len(answer.Outcomes) == request.Chosen)
		if answer.Outcomes = append(answer.Outcomes, o); m != nil && answer.Places[m.Line] == nil {
			words := m.Words() // Phrases can make them far more than the text has.
			answer.Places[m.Line] = placesOf(string(request.Catalog), words[:min(len(words), mostNodes)])
		}
	}
	for _, m := range t.Messages {
		answer.Doubts = append(answer.Doubts, remarksOf(m.Doubt)...)
	}
	answer.Misses = t.misses(ctx)
	return answer, ctx.Err()
}

// try also gives the message that was said or, if none was, the one that was chosen, or nil.
func (t trial) try(ctx context.Context, in schemas.Input, explains bool) (*outcome, *catalog.Message) {
	event, isEvent := in.Record.(*records.Event)
	if !isEvent {
		return &outcome{Line: in.Line, Fault: &remark{Text: in.Err.Error()}}, nil
	}
	said, last, err := t.say(ctx, event)
	o, chosen := &outcome{Line: in.Line}, t.chosenFor(event, last.Lang)
	if err != nil {
		o.Fault, o.Warnings = faultIn(chosen, err.Error()), records.WarningsOf(err)
		return o.by(chosen), chosen
	}
	o.Text, o.Lang, o.Warnings, o.Fault = said.Text, said.Lang, said.Warnings, faultIn(chosen, last.Faults)
	// No record tells why the last stage took a fallback.
	if fellBackLast := said.Message != last.Drafts[0].Message; explains || fellBackLast {
		if e, err := explain.Explain(ctx, t.pipeline, event); err == nil {
			if o.Fault = faultIn(chosen, e.Faults); explains {
				o.Explanation = e
			}
		}
	}
	m := chosen
	for m != nil && m.Name != said.Message {
		m = m.Fallback
	}
	return o.by(m), m
}

// faultIn puts a fault that has no line at that of its message. It is nil for no fault.
func faultIn(m *catalog.Message, fault string) *remark {
	if fault == "" {
		return nil
	}
	r := remarkOf(fault)
	if r.Line == 0 && m != nil {
		r.Line = m.Line
	}
	return &r
}

func (o *outcome) by(m *catalog.Message) *outcome {
	if m != nil {
		if o.MessageLine = m.Line; !strings.HasPrefix(m.Name, catalogName+":") {
			o.Message = m.Name
		}
	}
	return o
}

func (t trial) chosenFor(in *records.Event, lang string) (m *catalog.Message) {
	if event, err := expression.ParseEvent(in.JSON); err == nil && lang != "" {
		m, _, _ = t.Choose(event, lang) // Saying the event has told the fault.
	}
	return m
}

// say also gives the last document on the way, which knows why a fallback was taken. That is never nil.
func (t trial) say(ctx context.Context, record schemas.Record) (_ *schemas.Sentence, last *records.Document, err error) {
	for last = new(records.Document); ctx.Err() == nil; {
		switch r := record.(type) {
		case *schemas.Sentence:
			return r, last, nil
		case *records.Document:
			if last = r; slices.ContainsFunc(r.Drafts, isTooLong) {
				return nil, last, fmt.Errorf("the playground says messages of up to %d nodes", mostNodes)
			}
		}
		if record, err = t.pipeline.Step(processors.StageFor(record), record); err != nil {
			return nil, last, err
		}
	}
	return nil, last, ctx.Err()
}

func isTooLong(draft records.Draft) bool {
	nodes := 0
	for _, part := range draft.Parts {
		if graph, ok := part.Record.(*schemas.SemGraph); ok {
			nodes += len(graph.Nodes)
		}
	}
	return nodes > mostNodes
}

var errUnchecked = fmt.Errorf("the playground checks only the first %d examples; utter eval checks all", mostExamples)

func (t trial) misses(ctx context.Context) (misses []miss) {
	checked := 0
	for _, o := range messages.Check(t.Catalog, func(event schemas.Record) (*schemas.Sentence, error) {
		if checked++; checked > mostExamples {
			return nil, errUnchecked
		}
		said, _, err := t.say(ctx, event)
		return said, err
	}) {
		switch {
		case errors.Is(o.Err, errUnchecked):
			return append(misses, miss{remark: remark{o.Line, o.Err.Error()}})
		case o.Err != nil:
			misses = append(misses, miss{remark: remark{o.Line, "this example fails: " + remarkOf(o.Err.Error()).Text}})
		case !o.Passed():
			misses = append(misses, miss{remark{o.Line, fmt.Sprintf("this example gives %q, and not its ::snt", o.Got)}, o.Got})
		}
	}
	return misses
}

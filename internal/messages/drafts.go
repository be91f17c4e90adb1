package messages

import (
	"errors"
	"fmt"

	"utter/internal/formats/dialects"
	"utter/internal/formats/records"
	"utter/internal/languages/style"
	"utter/internal/messages/catalog"
	"utter/internal/messages/expression"
)

// Record plans a graph that has values or is a document. Only a document gives a *records.Document, so
// that one sentence travels as it always has.
func (p *Planner) Record(in *records.SemGraph) (records.Record, error) {
	written, err := records.Admit(in)
	if err != nil {
		return nil, err
	}
	plan, err := p.Graph(written.Graph())
	if err != nil {
		return nil, err
	}
	header := written.Header
	if header.Lang = plan.Lang; records.IsDocument(written) {
		return &records.Document{Header: header, Drafts: []records.Draft{plan.draft()}}, nil
	}
	out := plan.Sentences[0].Graph.Record()
	out.Header = header
	return out, nil
}

// Event plans the message for one event. Its fallbacks are planned with it, since the later stages have no catalog.
// An event that no message fits gives catalog.ErrNoMessage.
func (p *Planner) Event(c *catalog.Catalog, in *records.Event) (*records.Document, error) {
	event, err := expression.ParseEvent(in.JSON)
	if err != nil {
		return nil, err
	}
	m, lang, err := c.Choose(event, style.Within(in.Lang, p.lang))
	if err != nil {
		return nil, err
	}
	lang = style.Within(lang, p.lang)
	d := &records.Document{Header: records.Header{Origin: in.Origin, Lang: lang, Dialect: dialects.Graph}, CatalogVersion: c.Version}
	for ; m != nil; m = m.Fallback {
		if plan, err := p.Message(m, event, lang); err == nil {
			d.Drafts = append(d.Drafts, plan.draft())
		} else if d.Drafts == nil {
			d.Faults = withFault(d.Faults, err)
		}
	}
	if d.Drafts == nil {
		return nil, errors.New(d.Faults)
	}
	d.ID = d.Drafts[0].ID
	return d, nil
}

func (p Plan) draft() records.Draft {
	draft := records.Draft{ID: p.ID, Message: p.Message, Parts: make([]records.Part, len(p.Sentences))}
	for _, hole := range p.Holes {
		if hole.Part == catalog.Lemma {
			if draft.Holes == nil {
				draft.Holes = make(map[string]string, len(p.Holes))
			}
			draft.Holes[hole.Node] = hole.Source
		}
	}
	for i, s := range p.Sentences {
		s.Graph.ID = "" // A long one would be repeated for each sentence.
		draft.Parts[i] = records.Part{Record: s.Graph.Record(), Paragraph: s.Paragraph, Sources: s.Sources}
	}
	return draft
}

// InSentence says in which of several sentences a fault lies. The index counts from 0.
func InSentence(index, count int, cause error) error {
	if count == 1 {
		return cause
	}
	return fmt.Errorf("sentence %d: %w", index+1, cause)
}

// FallBack gives up a document's first draft for a cause. With no draft left, it gives all the causes.
func FallBack(d *records.Document, cause error) (*records.Document, error) {
	if name := d.Drafts[0].Message; name != "" {
		cause = fmt.Errorf("message %.80q: %w", name, cause)
	}
	if len(d.Drafts) == 1 {
		if d.Faults != "" {
			cause = fmt.Errorf("%s%s%w", d.Faults, fallbackFailed, cause)
		}
		return nil, cause
	}
	next := *d
	next.ID, next.Drafts, next.Faults = d.Drafts[1].ID, d.Drafts[1:], withFault(d.Faults, cause)
	return &next, nil
}

const fallbackFailed = "; its fallback failed too: "

func withFault(faults string, cause error) string {
	if faults != "" {
		faults += fallbackFailed
	}
	return faults + cause.Error()
}

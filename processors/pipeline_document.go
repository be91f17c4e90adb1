package processors

import (
	"errors"
	"slices"

	"utter/internal/formats/records"
	"utter/internal/learners/search"
	"utter/internal/messages"
	"utter/schemas"
)

var errNoCatalog = errors.New("an event needs a catalog of messages, and none is loaded; see --messages")

// plan turns an event or a graph into what dsynt reads. A graph with nothing to plan stays as it is.
func (p *Pipeline) plan(in schemas.Record) (schemas.Record, error) {
	switch in := in.(type) {
	case *records.Event:
		if p.catalog == nil {
			return nil, errNoCatalog
		}
		document, err := p.planner.Event(p.catalog, in)
		if err != nil {
			return nil, err
		}
		return document, nil
	case *schemas.SemGraph:
		if records.NeedsPlanning(in) {
			return p.planner.Record(in)
		}
	}
	return in, nil
}

// stepDocument runs a stage on every sentence. If one fails, it brings the fallback as far, from its graphs.
func (p *Pipeline) stepDocument(stage string, in *records.Document) (schemas.Record, error) {
	target := records.KindOf(in) + 1
	for {
		out, err := p.stepParts(stage, in)
		if err != nil {
			if out, err = messages.FallBack(in, err); err != nil {
				return nil, err
			}
		}
		switch kind := records.KindOf(out); {
		case kind != target:
			in, stage = out, kind.Reader()
		case kind == records.KindSentence:
			said := make([]*schemas.Sentence, len(out.Drafts[0].Parts))
			for i, part := range out.Drafts[0].Parts {
				said[i], _ = part.Record.(*schemas.Sentence)
			}
			return messages.Join(out, said), nil
		default:
			return out, nil
		}
	}
}

func (p *Pipeline) stepParts(stage string, in *records.Document) (*records.Document, error) {
	out := *in
	out.Drafts = slices.Clone(in.Drafts)
	parts := slices.Clone(in.Drafts[0].Parts)
	out.Drafts[0].Parts = parts
	each, words := *p, 0
	if each.effort = sharedAmong(p.effort, parts); len(parts) > 1 {
		each.nbest = 1
	}
	for i := range parts {
		var err error
		if parts[i].Record, err = each.stepSentence(stage, parts[i].Record); err != nil {
			return nil, messages.InSentence(i, len(parts), err)
		}
		if words += records.CountWords(parts[i].Record); words > records.MaxDocumentWords {
			return nil, records.ErrDocumentWords
		}
	}
	return &out, nil
}

// sharedAmong narrows the search of a long document, whose hypotheses must fit one record.
func sharedAmong(effort search.Effort, parts []records.Part) search.Effort {
	words := 1
	for _, part := range parts {
		if forest := records.ForestOf(part.Record); forest != nil && len(forest.Hypotheses) > 0 {
			words += len(forest.Hypotheses[0].Words)
		}
	}
	most := max(records.MaxForestWords/words, 1)
	effort.Trees, effort.Hypotheses = min(effort.Trees, most), min(effort.Hypotheses, most)
	return effort
}

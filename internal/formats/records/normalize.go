package records

import (
	"cmp"
	"fmt"
	"strings"

	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
)

// Normalize checks a graph and returns it in the one spelling that the stages
// read: composed accents, the format's own letter case, forward edges only and
// no edge twice. Of an SR input it checks only structure and limits.
//
// The graph itself is not changed; the copy shares those Feats maps that were clean.
func (s *SemGraph) Normalize() (*SemGraph, error) { return s.checked((*graphs.Body).Normalized) }

// Admit is Normalize for a graph as a user gives it. One that needs planning is checked, and keeps its values and sentences.
func Admit(s *SemGraph) (*SemGraph, error) {
	if NeedsPlanning(s) {
		return s.checked((*graphs.Body).AsWritten)
	}
	return s.Normalize()
}

// NeedsPlanning reports whether a graph is a document, or has a value or a pinned mention.
func NeedsPlanning(s *SemGraph) bool {
	return dialects.Of(cmp.Or(s.Dialect, dialects.Graph)).OwnLabels && s.body().NeedsPlanning()
}

// IsDocument reports whether the graph is a multi-sentence.
func IsDocument(s *SemGraph) bool { return s.body().IsDocument() }

func (s *SemGraph) body() *graphs.Body {
	return &graphs.Body{Top: s.Top, Nodes: s.Nodes, Edges: s.Edges}
}

func (s *SemGraph) checked(respell func(*graphs.Body) (graphs.Body, error)) (*SemGraph, error) {
	body := *s.body()
	if err := body.CheckLimits(s.ID, s.Lang); err != nil {
		return nil, err
	}
	header := s.Header
	header.Lang, header.Dialect = strings.ToLower(strings.TrimSpace(s.Lang)), cmp.Or(s.Dialect, dialects.Graph)
	var err error
	switch {
	case dialects.Of(header.Dialect).OwnLabels:
		body, err = respell(&body)
	case dialects.Known(header.Dialect):
		body, err = body.Checked()
	default:
		err = fmt.Errorf("unknown dialect %.40q; use %s", s.Dialect, dialects.Listed("or"))
	}
	if err != nil {
		return nil, err
	}
	return &SemGraph{Header: header, Top: body.Top, Nodes: body.Nodes, Edges: body.Edges}, nil
}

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
func (s *SemGraph) Normalize() (*SemGraph, error) {
	body := graphs.Body{Top: s.Top, Nodes: s.Nodes, Edges: s.Edges}
	if err := body.CheckLimits(s.ID, s.Lang); err != nil {
		return nil, err
	}
	header := s.Header
	header.Lang, header.Dialect = strings.ToLower(strings.TrimSpace(s.Lang)), cmp.Or(s.Dialect, dialects.Graph)
	var err error
	switch {
	case dialects.Of(header.Dialect).OwnLabels:
		body, err = body.Normalized()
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

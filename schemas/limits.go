package schemas

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// The limits of one input. Past them it is refused.
const (
	MaxRecordBytes = 1 << 20
	MaxNodes       = 1000
	MaxEdges       = 4000
	MaxLemmaBytes  = 1000
)

var (
	errRecordLimit = errors.New("the record is over the limit of 1 MiB")
	errNodeLimit   = errors.New("the graph is over the limit of 1,000 nodes")
	errEdgeLimit   = errors.New("the graph is over the limit of 4,000 edges")
	errNotUTF8     = errors.New("the text is not UTF-8; save it as UTF-8")
	errNoNodes     = errors.New("the graph has no nodes")
)

func checkLemmaLimit(id, lemma string) error {
	if len(lemma) > MaxLemmaBytes {
		return fmt.Errorf("node %.40q: the lemma is over the limit of 1,000 bytes", id)
	}
	return nil
}

// checkLimits also checks the encoding, since it passes every string.
func (s *SemGraph) checkLimits() error {
	switch {
	case len(s.Nodes) == 0:
		return errNoNodes
	case len(s.Nodes) > MaxNodes:
		return errNodeLimit
	case len(s.Edges) > MaxEdges:
		return errEdgeLimit
	}
	size, valid := 0, true
	count := func(texts ...string) {
		for _, text := range texts {
			size += len(text)
			valid = valid && utf8.ValidString(text)
		}
	}
	count(s.ID, s.Lang, s.Top)
	for _, node := range s.Nodes {
		if err := checkLemmaLimit(node.ID, node.Lemma); err != nil {
			return err
		}
		count(node.ID, node.Lemma, node.POS)
		for name, value := range node.Feats {
			count(name, value)
		}
	}
	for _, edge := range s.Edges {
		count(edge.From, edge.To, edge.Role, edge.Marker)
	}
	switch {
	case size > MaxRecordBytes:
		return errRecordLimit
	case !valid:
		return errNotUTF8
	}
	return nil
}

package graphs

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

// The faults that a reader may find before it has a whole graph.
var (
	ErrRecordLimit = errors.New("the record is over the limit of 1 MiB")
	ErrNodeLimit   = errors.New("the graph is over the limit of 1,000 nodes")
	ErrEdgeLimit   = errors.New("the graph is over the limit of 4,000 edges")
	ErrNotUTF8     = errors.New("the text is not UTF-8; save it as UTF-8")
)

var errNoNodes = errors.New("the graph has no nodes")

func checkLemmaLimit(id, lemma string) error {
	if len(lemma) > MaxLemmaBytes {
		return fmt.Errorf("node %.40q: the lemma is over the limit of 1,000 bytes", id)
	}
	return nil
}

// CheckLimits also checks the encoding, since it passes every string. The id and the language count towards the size.
func (b *Body) CheckLimits(id, lang string) error {
	switch {
	case len(b.Nodes) == 0:
		return errNoNodes
	case b.IsDocument():
		if len(b.Nodes) > MaxDocumentNodes || len(b.Edges) > MaxDocumentEdges {
			return ErrDocumentLimit
		}
	case len(b.Nodes) > MaxNodes:
		return ErrNodeLimit
	case len(b.Edges) > MaxEdges:
		return ErrEdgeLimit
	}
	size, valid := 0, true
	count := func(texts ...string) {
		for _, text := range texts {
			size += len(text)
			valid = valid && utf8.ValidString(text)
		}
	}
	count(id, lang, b.Top)
	for _, node := range b.Nodes {
		if err := checkLemmaLimit(node.ID, node.Lemma); err != nil {
			return err
		}
		count(node.ID, node.Lemma, node.POS)
		for name, value := range node.Feats {
			count(name, value)
		}
	}
	for _, edge := range b.Edges {
		count(edge.From, edge.To, edge.Role, edge.Marker)
	}
	switch {
	case size > MaxRecordBytes:
		return ErrRecordLimit
	case !valid:
		return ErrNotUTF8
	}
	return nil
}

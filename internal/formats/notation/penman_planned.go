package notation

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

var errSharedAcross = errors.New("a document whose sentences share a node cannot be printed as PENMAN; print it as JSON")

// normalized is Normalize for a graph that may have values or be a document. It leaves those parts as they are written.
func normalized(g records.Graph) (*records.SemGraph, error) {
	if !records.NeedsPlanning(g.Record()) {
		return g.Record().Normalize()
	}
	planned, sentences := map[string]map[string]string{}, map[[2]string]int{}
	g.Nodes, g.Edges = slices.Clone(g.Nodes), slices.Clone(g.Edges)
	for i, n := range g.Nodes {
		planned[n.ID], g.Nodes[i].Feats = map[string]string{}, maps.Clone(n.Feats)
		for given, value := range n.Feats {
			if name, isPlanned := graphs.SpelledAs(given, graphs.PlannedNames); isPlanned {
				planned[n.ID][name] = value
				delete(g.Nodes[i].Feats, given)
			}
		}
	}
	for i, e := range g.Edges {
		if graphs.IsRef(e) {
			return nil, errSharedAcross
		}
		if number := graphs.SentenceNumber(e.Role); number > 0 {
			sentences[[2]string{e.From, e.To}], g.Edges[i].Role = number, "DEP"
		}
	}
	clean, err := g.Record().Normalize()
	if err != nil {
		return nil, err
	}
	for i, n := range clean.Nodes {
		maps.Copy(planned[n.ID], n.Feats)
		clean.Nodes[i].Feats = planned[n.ID]
	}
	for i, e := range clean.Edges {
		if number := sentences[[2]string{e.From, e.To}]; number > 0 {
			clean.Edges[i].Role = graphs.SentenceRole + strconv.Itoa(number)
		}
	}
	return clean, nil
}

// checkSentencesApart refuses a node that two sentences reach, since the tree that is printed decides which says it first.
func (p *penmanWriter) checkSentencesApart() error {
	sentenceOf := func(node int) int {
		for p.definedBy[node] < len(p.Edges) {
			e := p.Edges[p.definedBy[node]]
			if graphs.SentenceNumber(e.Role) > 0 {
				break
			}
			node = p.index[e.From] + p.index[e.To] - node
		}
		return node
	}
	if !records.IsDocument(p.SemGraph) {
		return nil
	}
	for _, e := range p.Edges {
		if graphs.SentenceNumber(e.Role) == 0 && sentenceOf(p.index[e.From]) != sentenceOf(p.index[e.To]) {
			return errSharedAcross
		}
	}
	return nil
}

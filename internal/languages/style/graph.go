package style

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

// FirstStage makes the deep trees of a graph.
type FirstStage func(grammar.Language, *schemas.SemGraph) (*schemas.DSynt, error)

// Deepen runs the first stage on a graph in the standard spelling. Names and literals stay as they were typed.
func (s Style) Deepen(language grammar.Language, in *schemas.SemGraph, stage FirstStage) (*schemas.DSynt, error) {
	speller, ok := language.Generator.(grammar.Speller)
	if !ok || s.spelling == grammar.AsWritten {
		return stage(language, in)
	}
	typed, err := in.Normalize()
	if err != nil {
		return nil, err
	}
	graph := *typed
	graph.Nodes, graph.Edges = slices.Clone(typed.Nodes), slices.Clone(typed.Edges)
	changed := map[string]int{}
	for i, node := range typed.Nodes {
		if node.POS == string(upos.Propn) || node.Feats[string(feat.Literal)] != "" || node.Feats[string(feat.Foreign)] != "" {
			continue
		}
		if graph.Nodes[i].Lemma = speller.Standard(node.Lemma); graph.Nodes[i].Lemma != node.Lemma {
			changed[node.ID] = i
		}
	}
	for i, edge := range typed.Edges {
		graph.Edges[i].Marker = speller.Standard(edge.Marker)
	}
	// Only the tagger can tell that "Strauss" is a name here, and then it must get its spelling back.
	for {
		out, err := stage(language, &graph)
		if err != nil {
			return nil, err
		}
		before := len(changed)
		for _, id := range names(out) {
			if i, ok := changed[id]; ok {
				graph.Nodes[i] = typed.Nodes[i]
				delete(changed, id)
			}
		}
		if len(changed) == before {
			return out, nil
		}
	}
}

func names(deep *schemas.DSynt) (ids []string) {
	for _, h := range deep.Hypotheses {
		for _, word := range h.Words {
			if word.Node != schemas.None && word.POS == string(upos.Propn) {
				ids = append(ids, deep.Concepts[word.Node].ID)
			}
		}
	}
	return ids
}

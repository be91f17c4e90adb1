package processors

import (
	"errors"
	"fmt"

	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/learners/search"
	"utter/schemas"
)

// The work on a record is bounded by its shape and not by a clock, so that every machine refuses the same records.
const (
	maxTreeWords = 20_000
	// maxDependents leaves room for a head with all the edges, and its function words.
	maxDependents = graphs.MaxEdges + 100
	// A stage searches fewer trees or hypotheses where together they would have more words than this.
	searchedTreeWords       = 20_000
	searchedHypothesisWords = 60_000
	// bytesPerWord makes a long lemma count as several words.
	bytesPerWord = 16
)

// checkWork refuses a record that a stage would take too long over. Any topic may get one from another producer.
func checkWork(in schemas.Record) error {
	if graph, ok := in.(*schemas.SemGraph); ok {
		return checkGraphWork(graph)
	}
	forest, total := records.ForestOf(in), 0
	for _, h := range forest.Hypotheses {
		if total += len(h.Words); len(h.Words) > maxTreeWords {
			return fmt.Errorf("the sentence is over the limit of %d words", maxTreeWords)
		}
	}
	switch {
	case total > records.MaxForestWords:
		return fmt.Errorf("the hypotheses are over the limit of %d words", records.MaxForestWords)
	case len(forest.Concepts) > graphs.MaxNodes:
		return graphs.ErrNodeLimit
	case len(forest.Links) > graphs.MaxEdges:
		return graphs.ErrEdgeLimit
	}
	switch in.(type) {
	case *schemas.DSynt:
		return checkDeepTrees(forest, total)
	case *schemas.Punctuated: // The only later stage that reads the edges.
		return checkTangle(len(forest.Concepts), forest.Links, true)
	}
	return checkSiblings(forest)
}

// checkSiblings bounds the pairs of words with one head, since grammar may compare them all.
func checkSiblings(forest *schemas.Forest) error {
	for _, h := range forest.Hypotheses {
		if len(h.Words) <= maxDependents {
			continue
		}
		dependents, pairs := make([]int, len(h.Words)), 0
		for _, word := range h.Words {
			if word.Head != schemas.None {
				pairs += 2*dependents[word.Head] + 1
				dependents[word.Head]++
			}
		}
		if pairs > maxDependents*maxDependents {
			return errors.New("the sentence has too many words under one head")
		}
	}
	return nil
}

func checkGraphWork(graph *schemas.SemGraph) error {
	if len(graph.Edges) <= fewEdges {
		return nil
	}
	graph, err := graph.Normalize()
	if err != nil {
		return err
	}
	index, links := make(map[string]int, len(graph.Nodes)), make([]schemas.Link, len(graph.Edges))
	for i, node := range graph.Nodes {
		index[node.ID] = i
	}
	for i, edge := range graph.Edges {
		links[i] = schemas.Link{From: index[edge.From], To: index[edge.To], Role: edge.Role}
	}
	return checkTangle(len(graph.Nodes), links, graph.Top != "" || dialects.Of(graph.Dialect).TreeGiven)
}

// checkDeepTrees reads the trees as one graph, since nothing makes them agree with the record's edges.
func checkDeepTrees(forest *schemas.Forest, words int) error {
	if words <= fewEdges {
		return nil
	}
	var links []schemas.Link
	for _, h := range forest.Hypotheses {
		if len(links)+len(h.Words) > maxTreeWords {
			return fmt.Errorf("the deep trees are over the limit of %d words", maxTreeWords)
		}
		for _, word := range h.Words {
			if word.Head != schemas.None {
				// Node 0 stands for all words that have none.
				links = append(links, schemas.Link{From: h.Words[word.Head].Node + 1, To: word.Node + 1, Role: word.Role})
			}
		}
	}
	return checkTangle(len(forest.Concepts)+1, links, true)
}

// affordable narrows the search of a long sentence.
func affordable(effort search.Effort, in *schemas.Forest) search.Effort {
	words := 1
	for _, h := range in.Hypotheses {
		size := len(h.Words)
		for i := range h.Words {
			size += len(h.Words[i].Lemma) / bytesPerWord
		}
		words = max(words, size)
	}
	effort.Trees = min(effort.Trees, max(searchedTreeWords/words, 1))
	effort.Hypotheses = min(effort.Hypotheses, max(searchedHypothesisWords/words, 1))
	return effort
}

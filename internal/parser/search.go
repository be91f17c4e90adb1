package parser

import (
	"cmp"
	"slices"

	"utter/internal/languages/names/dep"
	"utter/internal/learners/learn"
	"utter/internal/parser/morphology"
	"utter/internal/parser/network"
	"utter/internal/parser/trees"
)

// label is all that is chosen for a word once it has a head.
type label struct {
	tag
	relation string
	score    float32
}

// labelledTree has heads from the index 1, as trees gives them, and labels from 0.
type labelledTree struct {
	heads  []int
	labels []label
	score  float32
}

const (
	// margin is how far behind the best a relation or a tag may fall and still be tried.
	margin = 7
	// repeatCost is what a head pays for a second subject, or another relation of which it should have one.
	repeatCost = 4
	// disagreementCost is what a verb pays for a subject of another person or number.
	disagreementCost = 6
	// mostLabels is how many are kept for a word under one head.
	mostLabels = 5
	// rootRelation is the number of the root's relation.
	rootRelation = 0
)

// searcher keeps what was scored for one sentence, since its trees share most arcs.
type searcher struct {
	*Parser
	scores   *network.Scores
	readings [][]morphology.Reading
	// labels is by word and head, and tags by word and relation.
	labels map[[2]int][]label
	tags   map[[2]int][]label
}

func (p *Parser) newSearcher(inputs []network.Word, readings [][]morphology.Reading) *searcher {
	return &searcher{p, p.Network.Read(inputs), readings, map[[2]int][]label{}, map[[2]int][]label{}}
}

func (p *Parser) search(words []word, count int) []labelledTree {
	inputs, readings := make([]network.Word, len(words)), make([][]morphology.Reading, len(words))
	for i, w := range words {
		d := p.describe(w.Form)
		inputs[i], readings[i] = network.Word{Features: p.numbered(slices.Concat(d.features, w.features(0))), Vector: d.vector}, d.readings
	}
	// Asking for a few analyses or for one gives the same best.
	const leastTrees, leastLabellings = 16, 8
	s := p.newSearcher(inputs, readings)
	all := s.ranked(max(2*count, leastTrees), max(count, leastLabellings))
	if count == 1 {
		return all[:1]
	}
	for _, h := range s.hintsAgainst(all[0]) {
		all = append(all, s.hinted(inputs, h, all[0])...)
	}
	all = varied(all)
	return all[:min(len(all), count)]
}

// ranked ranks the best trees again with their relations and tags.
func (s *searcher) ranked(treeCount, labellings int) (all []labelledTree) {
	for _, tree := range trees.Best(s.scores.Arcs, treeCount) {
		all = append(all, s.labellings(tree, labellings)...)
	}
	return bestFirst(all)
}

func (s *searcher) labellings(tree trees.Tree, count int) (all []labelledTree) {
	n := len(tree.Heads) - 1
	options, costs, best := make([][]label, n), make([][]float32, n), make([]label, n)
	for i := range n {
		options[i] = s.labelsOf(i+1, tree.Heads[i+1])
		best[i], tree.Score = options[i][0], tree.Score+options[i][0].score
		for _, other := range options[i][1:] {
			costs[i] = append(costs[i], best[i].score-other.score)
		}
	}
	for _, variant := range learn.Variants(costs, count, margin) {
		t := labelledTree{tree.Heads, slices.Clone(best), tree.Score - variant.Cost}
		for _, swap := range variant.Swaps {
			t.labels[swap.Decision] = options[swap.Decision][swap.Rank]
		}
		t.score -= float32(repeatCost*s.repeats(t) + disagreementCost*t.disagreements())
		all = append(all, t)
	}
	return all
}

func (s *searcher) repeats(t labelledTree) (count int) {
	var taken []slot
	for i, l := range t.labels {
		if at := slotOf(t.heads[i+1], l.relation); s.Single[at.relation] {
			if slices.Contains(taken, at) {
				count++
			}
			taken = append(taken, at)
		}
	}
	return count
}

type slot struct {
	head     int
	relation string
}

// slotOf counts a passive's subject as a subject. The outer one of "the problem is that he left" is another's.
func slotOf(head int, relation string) slot {
	if dep.Relation(relation) == dep.NsubjPass {
		return slot{head, string(dep.Nsubj)}
	}
	return slot{head, relation}
}

// labelsOf lists the likely labels of a word under a head, best first.
func (s *searcher) labelsOf(word, head int) []label {
	labels, ok := s.labels[[2]int{word, head}]
	if ok {
		return labels
	}
	scores, first := []float32{0}, rootRelation
	if head != 0 {
		scores, first = s.scores.Relations(word, head)[rootRelation+1:], rootRelation+1
	}
	highest := slices.Max(scores)
	for i, score := range scores {
		if score < highest-margin {
			continue
		}
		for _, l := range s.tagsOf(word, first+i) {
			labels = append(labels, label{l.tag, s.Relations[first+i], score + float32(tagWeight*l.score)})
		}
	}
	s.labels[[2]int{word, head}] = leaders(labels)
	return s.labels[[2]int{word, head}]
}

// tagWeight is under 1, since a tag's score sums attributes that say the same thing.
const tagWeight = 0.5

func (s *searcher) tagsOf(word, relation int) []label {
	key := [2]int{word, relation}
	if s.tags[key] == nil {
		s.tags[key] = s.Tags.rank(s.scores.Tags(word, relation), s.readings[word-1])
	}
	return s.tags[key]
}

func leaders(labels []label) []label {
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(b.score, a.score) })
	return labels[:min(len(labels), mostLabels)]
}

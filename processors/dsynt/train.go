package dsynt

import (
	"math/rand/v2"
	"slices"

	"utter/internal/formats/canon"
	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/learners/learn"
	"utter/schemas"
)

// Example is a graph with its tags and top, and the edges that its tree leaves out.
type Example struct {
	Graph     *schemas.SemGraph
	Reentrant map[schemas.Edge]bool
	// Language has a lexicon that never saw this sentence.
	Language grammar.Language
}

const (
	epochs     = 4
	weightSize = 1 << 19
)

// Gold is the deep tree of the sentence that the example came from.
func (e Example) Gold() (*schemas.DSynt, error) {
	if dialects.Of(e.Graph.Dialect).TreeGiven {
		return (*Model)(nil).Process(e.Language, e.Graph)
	}
	g, arcs, gold := e.solve()
	hypothesis := schemas.Hypothesis{Parent: schemas.None, Scores: []float32{0}, Words: g.degraph(arcs, gold)}
	return &schemas.DSynt{Forest: schemas.Forest{Header: e.Graph.Header, Source: g.Source, Hypotheses: []schemas.Hypothesis{hypothesis}}},
		nil
}

// solve finds the tree that keeps clear of the re-entrant edges.
func (e Example) solve() (*graph, []arc, *state) {
	g := newGraph(canon.Graph(e.Graph))
	s := (*Model)(nil).newSearch(g, nil)
	for i, a := range s.arcs {
		link := g.Links[a.link]
		if e.Reentrant[schemas.Edge{From: g.Concepts[link.From].ID, To: g.Concepts[link.To].ID, Role: link.Role, Marker: link.Marker}] {
			s.arcs[i].penalty += unsayable / 2
		}
	}
	return g, s.arcs, s.run(nil)
}

// Train learns the tagger and the spanning tree. It calls tick once an example an epoch.
func Train(examples []Example, seed uint64, tick func(total int)) (*Model, error) {
	m := &Model{ArcTemplates: arcTemplates, TopTemplates: topTemplates}
	if err := m.compile(); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(seed, 1))
	var tags []learn.Example
	graphs, golds := make([]*graph, len(examples)), make([]*state, len(examples))
	for i, e := range examples {
		graphs[i], _, golds[i] = e.solve()
		tags = append(tags, tagExamples(e.Language, withTop(graphs[i], random))...)
	}
	learner := learn.NewLearner(0.1, 0)
	for range epochs {
		for _, i := range random.Perm(len(examples)) {
			learner.Next()
			m.newSearch(withTop(graphs[i], random), learner).learn(learner, golds[i])
			tick(epochs * len(examples))
		}
	}
	m.Weights = learner.Finish(weightSize)
	var err error
	m.Tagger, err = learn.Train(tagTemplates, tagAtoms, tags, learn.MIRA, seed)
	return m, err
}

// withTop hides the top of half of the graphs.
func withTop(g *graph, random *rand.Rand) *graph {
	shown := *g
	if random.IntN(2) == 0 {
		shown.top = schemas.None
	}
	return &shown
}

func tagExamples(language grammar.Language, g *graph) []learn.Example {
	var examples []learn.Example
	for node, tag := range g.pos {
		if options, hints := g.tagOptions(language, node); len(options) > 1 && slices.Contains(options, tag) {
			examples = append(examples, learn.Example{Facts: g.tagFacts(language.Words, node, hints), Label: string(tag),
				Options: labels(options)})
		}
	}
	return examples
}

// learn decodes with early update: as soon as no state in the beam is a part of
// the gold tree, the best such state that fell out is set against the best.
// A search that ends well must still beat its best rival by the margin.
func (s *search) learn(learner *learn.Learner, gold *state) {
	if s.width == 1 {
		return
	}
	var right, wrong *state
	s.run(func(beam []*state) bool {
		wrong = nil
		if at := slices.IndexFunc(beam, func(st *state) bool { return !s.agrees(st, gold) }); at >= 0 {
			wrong = beam[at]
		}
		if at := slices.IndexFunc(beam, func(st *state) bool { return s.agrees(st, gold) }); at >= 0 {
			right = beam[at]
			return false
		}
		right = s.bestRightStep(right, gold)
		return true
	})
	if right != nil && wrong != nil && wrong.score > right.score-unlikely/2 {
		learner.Update(s.history(right), s.history(wrong), 1)
	}
}

func (s *search) agrees(st, gold *state) bool {
	for node, via := range st.via {
		if via >= 0 && via != gold.via[node] {
			return false
		}
	}
	return true
}

func (s *search) bestRightStep(from, gold *state) *state {
	var best []state
	for _, via := range gold.via {
		if via < 0 {
			continue
		}
		if s.extends(from, &s.arcs[via]) {
			step := s.extend(from, int(via))
			best = s.offer(best, step)
		}
	}
	if best == nil {
		return nil
	}
	return s.grow(best[:1])[0]
}

func (s *search) history(st *state) []uint64 {
	features := s.features(nil, topArc(st.top), "")
	for ; st.previous != nil; st = st.previous {
		a := s.arcs[st.step]
		features = s.features(features, a, s.paths[s.path(st.previous, a.head)])
	}
	return features
}

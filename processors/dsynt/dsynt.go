// Package dsynt turns a semantic graph into a deep syntactic tree: it fills in
// UD tags, picks a spanning tree, and copies the nodes that several edges reach.
package dsynt

import (
	"cmp"
	"errors"

	"utter/internal/formats/canon"
	"utter/internal/formats/dialects"
	"utter/internal/languages/grammar"
	"utter/internal/learners/learn"
	"utter/schemas"
)

// Model serves the graph dialect. An SR deep input is a tagged tree already.
type Model struct {
	Tagger                     *learn.Classifier
	ArcTemplates, TopTemplates []string
	Weights                    *learn.Weights

	arcs, tops learn.Templates
}

// Prepare readies a stored model.
func (m *Model) Prepare() error {
	if m == nil {
		return errors.New("the dsynt model is missing")
	}
	return cmp.Or(m.Tagger.Prepare(tagAtoms), m.compile(), m.Weights.Check())
}

func (m *Model) compile() (err error) {
	if m.arcs, err = learn.Compile("arc", m.ArcTemplates, arcAtoms); err != nil {
		return err
	}
	m.tops, err = learn.Compile("top", m.TopTemplates, arcAtoms)
	return err
}

// Process runs the stage.
func (m *Model) Process(language grammar.Language, in *schemas.SemGraph) (*schemas.DSynt, error) {
	in, err := in.Normalize()
	if err != nil {
		return nil, err
	}
	if dialects.Of(in.Dialect).WordsGiven {
		return nil, errors.New("a shallow input enters on the ssynt topic")
	}
	source, top := canon.Graph(in)
	g := newGraph(source, top)
	out := &schemas.DSynt{Forest: schemas.Forest{Header: in.Header, Source: source}}
	if dialects.Of(in.Dialect).TreeGiven {
		words, err := g.givenTree()
		out.Hypotheses = []schemas.Hypothesis{{Parent: schemas.None, Scores: []float32{0}, Words: words}}
		if err != nil {
			return nil, err
		}
		return out, nil
	}
	g.splitPins()
	g.rankLinks(in)
	rival := m.tag(language, g)
	first := m.noteDoubts(language, g, m.bestTree(g))
	if out.Hypotheses = []schemas.Hypothesis{first}; rival != nil {
		g.swapTag(*rival)
		second := m.bestTree(g)
		second.Scores[0] = min(second.Scores[0], first.Scores[0]) - rival.cost - runnerUpCost
		out.Hypotheses = append(out.Hypotheses, second)
	}
	return out, nil
}

// runnerUpCost makes up for the language model's liking for the shorter sentence.
const runnerUpCost = 1

func (m *Model) bestTree(g *graph) schemas.Hypothesis {
	s := m.newSearch(g, m.Weights).narrowed()
	best := s.run(nil)
	return schemas.Hypothesis{Parent: schemas.None, Scores: []float32{best.score}, Words: g.degraph(s.arcs, best)}
}

package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/tree"
)

// Step rewrites the tree around one node.
type Step func(n *tree.Node)

// Sentence is one tree on its way from deep to surface.
type Sentence struct {
	*tree.Tree
	*Tables
	grammar.Mentions
	grammar.Chooser
	// Clauses has the plan of each verb.
	Clauses map[*tree.Node]*Clause

	language Language
	visits   []*tree.Node
}

// NewSentence distributes what coordinations share, and finds the mentions.
func NewSentence(t *tree.Tree, chooser grammar.Chooser, tables *Tables, language Language) *Sentence {
	grammar.Distribute(t)
	return &Sentence{
		Tree: t, Tables: tables, Mentions: grammar.FindMentions(t), Chooser: chooser, Clauses: map[*tree.Node]*Clause{},
		language: language, visits: make([]*tree.Node, 0, len(t.Nodes)+1),
	}
}

// Shape gives every clause a verb, and every noun its number and its head.
func (s *Sentence) Shape() { s.Run(s.addCopula, s.settleArticle, s.settleNumber, s.reverseMeasure) }

// Plan settles each clause's voice, subject and form, takes the language's own
// steps, and then settles what is said once and what by a pronoun.
func (s *Sentence) Plan(own ...Step) {
	s.Run(s.planClause)
	s.Run(own...)
	s.Run(s.aggregateObjects, s.aggregateAgents)
	rivals := s.possibleAntecedents()
	s.Run(s.resolveMention)
	rivals.note(s)
}

// Finish gives the tree its UD shape.
func (s *Sentence) Finish() {
	for _, n := range s.Nodes {
		s.postpone(n)
	}
	grammar.FlattenCoordinations(s.Tree)
	for _, n := range s.Nodes {
		silenceRepeatedLinks(n)
	}
	for _, n := range s.Nodes {
		lift(n)
	}
	s.Root.Rel = dep.Root
}

// Run takes each step over the whole tree before the next. A step does not visit function words.
func (s *Sentence) Run(steps ...Step) {
	for _, step := range steps {
		s.visits = inReadingOrder(s.visits[:0], s.Root)
		for _, n := range s.visits {
			step(n)
		}
	}
}

// inReadingOrder lists heads before dependents, and a conjunct after all of the one before it.
func inReadingOrder(nodes []*tree.Node, n *tree.Node) []*tree.Node {
	nodes = append(nodes, n)
	var space [8]*tree.Node
	members := n.AppendMembers(space[:0])
	for _, member := range members {
		nodes = inReadingOrder(nodes, member)
	}
	for _, child := range n.Children {
		if !grammar.IsFunctionWord(child) && (len(members) == 0 || !child.IsMember()) {
			nodes = inReadingOrder(nodes, child)
		}
	}
	return nodes
}

// Package english is the English language pack.
package english

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
)

// Pack implements grammar.Pack.
type Pack struct{ words *lexicon.Lexicon }

// New makes the pack over a model's lexicon.
func New(words *lexicon.Lexicon) *Pack { return &Pack{words} }

// The marks that this pack leaves in Feats for its later steps.
const (
	// auxPlace numbers the words of a verb group before the main verb, from 1.
	auxPlace = "Aux"
	// agreement is "1Sing", "3Sing" or "Other", on a finite verb.
	agreement = "Agr"
)

// The values of Word.Case and Word.VerbPosition.
const (
	nominative = "Nom"
	accusative = "Acc"
	genitive   = "Gen"
	inverted   = "initial"
)

// sentence is one tree on its way from deep to surface.
type sentence struct {
	*Pack
	*tree.Tree
	grammar.Mentions
	chooser grammar.Chooser
	clauses map[*tree.Node]*clause
}

// Transduce implements grammar.Pack.
func (p *Pack) Transduce(t *tree.Tree, chooser grammar.Chooser) {
	s := &sentence{Pack: p, Tree: t, chooser: chooser, clauses: map[*tree.Node]*clause{}}
	grammar.Distribute(t)
	s.Mentions = grammar.FindMentions(t)
	s.each(s.addCopula)
	s.each(s.settleNumber)
	s.each(s.reverseMeasure)
	s.each(s.splitComparison)
	nodes := inReadingOrder(nil, t.Root)
	for _, step := range []func(*tree.Node){s.planClause, s.aggregateObjects} {
		for _, n := range nodes {
			step(n)
		}
	}
	// Aggregation may have moved a phrase under another head.
	nodes = inReadingOrder(nodes[:0], t.Root)
	for _, step := range []func(*tree.Node){s.resolveMention, s.addDeterminers, s.label, s.front, s.buildVerbGroup, s.extrapose} {
		for _, n := range nodes {
			step(n)
		}
	}
	grammar.FlattenCoordinations(t)
	t.Root.Rel = "root"
}

func (s *sentence) each(step func(*tree.Node)) {
	for _, n := range s.Root.TopDown() {
		step(n)
	}
}

// inReadingOrder lists heads before dependents, and a conjunct after all of the one before it.
func inReadingOrder(nodes []*tree.Node, n *tree.Node) []*tree.Node {
	nodes = append(nodes, n)
	for _, member := range n.Members() {
		nodes = inReadingOrder(nodes, member)
	}
	for _, child := range n.Children {
		if !child.IsMember() {
			nodes = inReadingOrder(nodes, child)
		}
	}
	return nodes
}

// add puts a function word under a head.
func (s *sentence) add(head *tree.Node, lemma, pos, tag, rel string) *tree.Node {
	n := s.AddFunctionWord(head, lemma, pos, rel)
	n.Tag = tag
	return n
}

// modifier is the first word that describes n and is in one of the lists.
func modifier(n *tree.Node, names ...string) *tree.Node {
	return n.Find(func(child *tree.Node) bool {
		return child.Role == tree.RoleModifier && !child.Literal() && in(child.Lower(), names...)
	})
}

// headWord is the lemma that word lists know a phrase by; a literal has none.
func headWord(n *tree.Node) string {
	if n = n.Core(); n == nil || n.Literal() {
		return ""
	}
	return n.Lower()
}

// isFunctionWord leaves out an added copula, which stands for its whole clause.
func isFunctionWord(n *tree.Node) bool { return n.Added() && n.Role == "" }

func isNominal(n *tree.Node) bool {
	switch n.Core().POS {
	case "NOUN", "PROPN", "PRON", "NUM", "SYM", "X", "DET":
		return true
	}
	return n.Core().Mention != "" && n.Role != tree.RoleModifier || n.Core().Has("Definite")
}

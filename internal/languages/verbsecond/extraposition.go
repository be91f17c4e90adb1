package verbsecond

import (
	"slices"
	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// LeaveBracket lets a clause leave the middle field for the place after the verb.
func (s *Sentence) LeaveBracket(n *tree.Node) {
	// "ein größeres Haus als meins"
	if s.compares(n) && n.Parent != nil && n.Parent.Whole().Rel == dep.Amod {
		n.Raise(n.Parent.Whole().Parent)
	}
	if s.Clauses[n.Core()].IsFinite() && !n.IsMember() && !isPlaced(n) {
		s.leaveCluster(n)
	}
	c, verb := s.Clauses[n.Core()], grammar.VerbAbove(n)
	if c == nil || verb == nil || n.IsMember() || isPlaced(n) || s.ClauseKind(n) == "" {
		return
	}
	host := n
	for host.Parent.Core() != verb {
		host = host.Parent
	}
	if host == n {
		s.placeVerbsClause(n, verb, c)
		return
	}
	setting, options := "noun's", []string{grammar.Stay}
	if hasBracket(verb) && !isPlaced(host) && !n.Has(feat.Enclose) {
		if setting = "noun's, in the bracket"; host.Parent == verb && !n.Parent.IsMember() {
			options = append(options, grammar.Move)
			// A prefix would dangle after the clause.
			if verb.Marked(Split) && host == n.Parent && host.Is(dep.Obj) && verb.ByRel(dep.Obl) == nil {
				options = options[1:]
			}
		}
	}
	if s.moves(n, setting, options) {
		n.Raise(verb)
	}
}

// leaveCluster lifts a clause out of a bare infinitive, which stays beside its verb: "warten lassen, bis…"
func (s *Sentence) leaveCluster(n *tree.Node) {
	for c := s.Clauses[n.Parent]; c != nil && c.Form == grammar.Bare && n.Parent.Rel == dep.Xcomp; c = s.Clauses[n.Parent] {
		n.Raise(n.Parent.Parent)
	}
}

func (s *Sentence) placeVerbsClause(n, verb *tree.Node, c *engine.Clause) {
	options := []string{grammar.Move, grammar.Stay}
	switch isExtended := s.HasTo(n.Core()) && n.Size(4) > 2; {
	case !hasBracket(verb):
		return
	case !c.IsFinite() && n.Rel == dep.Xcomp && s.Coherent.Has(verb.Lower()):
		// "weil er zu schlafen scheint"
		options = options[1:]
	case c.IsFinite() || n.Rel != dep.Xcomp || isExtended:
		options = options[:1]
	}
	if !s.moves(n, "verb's", options) {
		n.SetMark(Field, middleField)
	}
}

func (s *Sentence) moves(n *tree.Node, setting string, options []string) bool {
	n.SetMark(grammar.Setting, setting)
	defer n.SetMark(grammar.Setting, "")
	return s.Choose(grammar.Extraposition, n, options...) == grammar.Move
}

func isPlaced(n *tree.Node) bool { return n.Marked(Field) || grammar.IsFronted(n) }

func (t *Tables) compares(n *tree.Node) bool {
	return slices.Contains(t.Than, wordlist.FirstWord(n.ByRel(dep.Case).Lower()))
}

// ClauseKind is the type of a clause that can be extraposed, or "".
func (t *Tables) ClauseKind(n *tree.Node) string {
	switch verb := n.Core(); {
	case n.Rel == dep.AclRelcl:
		return "relative"
	case !n.Is(dep.Acl, dep.Xcomp, dep.Ccomp) && n.BaseRel() != dep.Csubj:
	case t.HasTo(verb):
		return "infinitival"
	case verb.VerbPosition != Undefined:
		return "complement"
	}
	return ""
}

package german

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

// The answers to grammar.Prefield.
const (
	opens   = "opens"
	follows = "follows"
)

// shortClause is the size, function words included, under which the subject
// opens a clause. Treebanks have few such clauses to learn from.
const shortClause = 11

// fillPrefield picks the one phrase that stands before a verb in second place.
func (s *sentence) fillPrefield(verb *tree.Node) {
	c := s.Clauses[verb]
	if c == nil || verb.VerbPosition != second || verb.Find(func(n *tree.Node) bool { return n.Has(grammar.Fronted) }) != nil {
		return
	}
	var phrases []*tree.Node
	for holder := verb; ; holder = holder.Parent {
		for _, n := range holder.Children {
			if !n.Silent() && !n.IsMember() && !isLoose(n) && n.Rel != "cc" && !n.Has("lin") {
				phrases = append(phrases, n)
			}
		}
		if !holder.IsMember() || holder.Parent.Core() != verb {
			break
		}
	}
	if opener := s.opener(verb, c, phrases); opener != nil {
		opener.Set(topology, prefield)
	}
}

func (s *sentence) opener(verb *tree.Node, c *grammar.Clause, phrases []*tree.Node) *tree.Node {
	for _, n := range phrases {
		if n.Has("Front") {
			return n
		}
	}
	if c.Subject != nil && c.Subject.Silent() {
		return nil
	}
	subject := verb.ByRel("expl")
	if subject == nil || subject.Rel != "expl" {
		subject = c.Subject
	}
	long := verb.Size(shortClause) >= shortClause
	var first *tree.Node
	for _, n := range phrases {
		if n == subject || !s.canOpen(n) {
			continue
		}
		if first == nil {
			first = n
		}
		if (long || in(grammar.Word(n), "connectives") || isSpeech(n)) && s.Choose(grammar.Prefield, n, follows, opens) == opens {
			return n
		}
	}
	switch {
	case subject != nil && subject.BaseRel() != "csubj":
		return subject
	case subject == nil && verb.Find(func(n *tree.Node) bool { return n.Rel == "obj" || n.Rel == "iobj" }) != nil && c.Passive:
		return verb.Find(func(n *tree.Node) bool { return n.Rel == "obj" || n.Rel == "iobj" })
	case subject == nil && (first != nil || !c.Passive):
		return first
	}
	// "Es ist gut, dass du kommst", "Es wird getanzt".
	es := s.AddFunctionWord(verb, "es", "PRON", "expl")
	es.Case = nominative
	return es
}

func (s *sentence) canOpen(n *tree.Node) bool {
	switch n.BaseRel() {
	case "advmod":
		return !n.Added() && !in(grammar.Word(n), "particles", "degree-adverbs", "negative-adverbs") && n.Role != "DIR"
	case "obl":
		return n.Rel == "obl"
	case "ccomp":
		return n.Core().VerbPosition == second || isSpeech(n)
	}
	return n.Rel == "advcl" || n.BaseRel() == "csubj"
}

func isSpeech(n *tree.Node) bool { return n.Rel == "ccomp" && n.Feat("Enclose") == "Quote" }

// hasBracket reports whether a verb or its prefix closes the clause.
func hasBracket(verb *tree.Node) bool {
	return verb.VerbPosition == final || !isFinite(verb) || verb.Has(split)
}

// extrapose lets a clause leave the middle field for the place after the verb.
func (s *sentence) extrapose(n *tree.Node) {
	// "ein größeres Haus als meins"
	if link := n.ByRel("case").Lower(); (link == "als" || link == "wie") && n.Parent != nil && n.Parent.Whole().Rel == "amod" {
		n.Raise(n.Parent.Whole().Parent)
	}
	c, verb := s.Clauses[n.Core()], grammar.VerbAbove(n)
	if c == nil || verb == nil || n.IsMember() || n.Has(topology) || n.Has(grammar.Fronted) || clauseKind(n) == "" {
		return
	}
	host := n
	for host.Parent.Core() != verb {
		host = host.Parent
	}
	canMove := hasBracket(verb) && !host.Has(topology) && !host.Has(grammar.Fronted) && !n.Has("Enclose")
	options := []string{grammar.Stay}
	switch {
	case host == n && !hasBracket(verb):
		return
	case host == n && c.Form != grammar.Finite && n.Rel == "xcomp" && in(verb.Lower(), "coherent"):
	case host == n && (c.Form == grammar.Finite || n.Rel != "xcomp" || n.ByRel("mark") != nil && n.Size(4) > 3):
		options = []string{grammar.Move}
	case host == n:
		options = []string{grammar.Move, grammar.Stay}
	case canMove && host.Parent == verb && !n.Parent.IsMember():
		options = []string{grammar.Stay, grammar.Move}
	}
	n.Set(grammar.Setting, pick(host == n, "verb's", pick(canMove, "noun's, in the bracket", "noun's")))
	moves := s.Choose(grammar.Extraposition, n, options...) == grammar.Move
	n.Set(grammar.Setting, "")
	switch {
	case moves && host != n:
		n.Raise(verb)
	case !moves && host == n:
		n.Set(topology, middleField)
	}
}

// clauseKind is the type of a clause that can be extraposed, or "".
func clauseKind(n *tree.Node) string {
	verb := n.Core()
	switch {
	case n.Rel == "acl:relcl":
		return "relative"
	case n.Rel != "acl" && n.Rel != "xcomp" && n.Rel != "ccomp" && n.BaseRel() != "csubj":
		return ""
	case hasZu(verb):
		return "infinitival"
	}
	return pick(verb.VerbPosition == undefined, "", "complement")
}

func hasZu(verb *tree.Node) bool {
	isZu := func(n *tree.Node) bool { return n.Lemma == "zu" && n.POS == "PART" && n.Rel == "mark" }
	return verb.Feat(inflection) == zuInfinitive || verb.Find(func(n *tree.Node) bool { return isZu(n) || n.Has(clusterPlace) && n.Find(isZu) != nil }) != nil
}

// Kind implements grammar.Audited.
func (p *Pack) Kind(decision grammar.Decision, n *tree.Node) (kind string, ok bool) {
	if decision == grammar.Extraposition {
		return clauseKind(n), true
	}
	return "", decision == grammar.Case || decision == grammar.VerbPosition || decision == grammar.Aggregation
}

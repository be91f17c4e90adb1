package engine

import (
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Label gives a phrase its UD relation, and has the language add the words that link it to its head.
func (s *Sentence) Label(n *tree.Node) {
	switch c := s.Clauses[n.Core()]; {
	case n.Rel != "", n.Silent() && !s.Stranding:
	case n.Parent == nil:
		n.Rel = dep.Root
	case c != nil:
		n.Rel = s.relation(n, false)
		s.language.LinkClause(n, c)
	default:
		s.linkMembers(n)
		link := s.link(n)
		n.Rel = s.relation(n, link != "")
		s.language.LinkPhrase(n, link)
	}
}

// relation is the usual relation of a phrase to its head; linked says that it has a preposition.
func (s *Sentence) relation(n *tree.Node, linked bool) dep.Relation {
	inner := s.Clauses[n.Core()]
	switch {
	case n.IsMember():
		return dep.Member
	case s.IsSubject(n):
		return subjectRelation(inner != nil, s.Clauses[n.Parent].Passive)
	case n.Role == role.Modifier:
		return modifierRelation(n.Core(), n.Parent.Core())
	case n.Role == role.Relative && inner.IsFinite():
		return dep.AclRelcl
	case n.Role == role.Name && grammar.Precedes(n):
		return dep.Compound
	case n.Role == role.Dep && n.Members() == nil && strayRelations[n.POS] != "":
		return strayRelations[n.POS]
	case roleRelations[n.Role] != "":
		return roleRelations[n.Role]
	case inner != nil:
		return clauseRelation(n, inner)
	}
	return phraseRelation(n, linked)
}

var roleRelations = map[role.Role]dep.Relation{
	role.Relative: dep.Acl, role.Name: dep.Flat, role.Appos: dep.Appos, role.Addressee: dep.Vocative,
	role.Parataxis: dep.Parataxis, role.Dep: dep.Dep, role.Predicate: dep.Xcomp,
}

// strayRelations are those of function words that a graph has as nodes: "And so it ended."
var strayRelations = map[upos.Tag]dep.Relation{upos.Cconj: dep.Cc, upos.Adp: dep.Case, upos.Sconj: dep.Mark}

func subjectRelation(isClause, passive bool) dep.Relation {
	switch {
	case isClause && passive:
		return dep.CsubjPass
	case isClause:
		return dep.Csubj
	case passive:
		return dep.NsubjPass
	}
	return dep.Nsubj
}

func clauseRelation(n *tree.Node, c *Clause) dep.Relation {
	switch {
	case grammar.IsNominal(n.Parent.Core()):
		return dep.Acl
	case !n.Role.IsArgument():
		return dep.Advcl
	case c.IsFinite():
		return dep.Ccomp
	}
	return dep.Xcomp
}

func phraseRelation(n *tree.Node, linked bool) dep.Relation {
	switch head, argument := n.Parent.Core(), n.Role.IsArgument(); {
	case n.Core().POS == upos.Intj:
		return dep.Discourse
	case n.Role == role.A1 && grammar.IsVerb(head):
		return dep.OblAgent
	case n.Role == role.A1 && !linked:
		return dep.Nsubj
	case !linked && !grammar.IsNominal(n) && argument:
		return dep.Xcomp
	case !linked && !grammar.IsNominal(n):
		return dep.Advmod
	case grammar.IsNominal(head):
		return dep.Nmod
	case !argument:
		return dep.Obl
	case linked:
		return dep.OblArg
	case n.Role == role.A3:
		return dep.Iobj
	}
	return dep.Obj
}

func modifierRelation(n, head *tree.Node) dep.Relation {
	ofNoun := grammar.IsNominal(head)
	switch {
	case n.POS == upos.Intj:
		return dep.Discourse
	case n.POS == upos.Cconj:
		return dep.CcPreconj
	case grammar.IsCardinal(n) && (ofNoun || head.POS == upos.Adj):
		return dep.Nummod
	case !ofNoun && n.POS == upos.Noun:
		// "two metres long"
		return dep.Obl
	case !ofNoun || n.IsA(upos.Adv, upos.Part, upos.Adp, upos.Sconj):
		return dep.Advmod
	case n.IsA(upos.Det, upos.Pron):
		return dep.Det
	case n.POS == upos.Noun || n.POS == upos.Propn && !n.IsOrdinal():
		return dep.Compound
	}
	return dep.Amod
}

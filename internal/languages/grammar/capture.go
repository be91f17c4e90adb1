package grammar

import (
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
)

// EndsInClause reports whether a clause closes a phrase. Whatever followed it would seem to belong to that clause.
func EndsInClause(n *tree.Node) bool {
	const deepest = 4
	return endsInClause(n, deepest)
}

func endsInClause(n *tree.Node, depth int) bool {
	return depth > 0 && n.Any(func(child *tree.Node) bool {
		isClause := child.BaseRel() == dep.Acl && !child.Has(feat.Enclose)
		return !child.Silent() && (isClause || child.Is(dep.Nmod, dep.Conj) && endsInClause(child, depth-1))
	})
}

// Captures reports whether a phrase that followed n would be read as a part of it.
func Captures(n *tree.Node) bool {
	isClause := IsVerb(n) && n.Is(dep.Ccomp, dep.Advcl, dep.Acl, dep.AclRelcl, dep.Csubj)
	return !n.Has(feat.Enclose) && (isClause || EndsInClause(n))
}

// IsCapturable finds a circumstance that any verb before it could have.
func IsCapturable(n *tree.Node) bool {
	// Before a complement, a clause would be harder to read than after it.
	isClause := n.Is(dep.Advcl) && n.Parent.ByRel(dep.Ccomp) == nil
	return !n.Has(feat.Enclose) && !n.Added() && (n.BaseRel() == dep.Obl || n.Is(dep.Advmod, dep.Nmod, dep.AclRelcl) || isClause)
}

// WouldBeCaptured reports whether a circumstance has a sibling that Captures, and so has cause to go first.
func WouldBeCaptured(n *tree.Node) bool {
	return n.Parent.Any(func(other *tree.Node) bool {
		isComplement := other.Rel == dep.Xcomp && IsVerb(other)
		return other != n && other.BaseRel() != dep.Nsubj && !other.Is(dep.Advcl) && !other.Silent() && (isComplement || Captures(other))
	})
}

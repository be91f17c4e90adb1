package grammar

import (
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/tree"
)

// Mentions finds the full mention of each node of the graph.
type Mentions map[int]*tree.Node

// FindMentions indexes the nodes of a tree that are mentioned more than once.
func FindMentions(t *tree.Tree) Mentions {
	var full Mentions
	for _, n := range t.Nodes {
		if n.Mention != "" {
			if full == nil {
				full = Mentions{}
			}
			full[n.Node] = nil
		}
	}
	for _, n := range t.Nodes {
		if _, shared := full[n.Node]; shared && n.Mention == "" {
			full[n.Node] = n
		}
	}
	return full
}

// Referent is the full mention of what n refers to.
func (m Mentions) Referent(n *tree.Node) *tree.Node {
	if full := m[n.Node]; full != nil {
		return full
	}
	return n
}

// Corefer reports whether two words mention one node.
func Corefer(a, b *tree.Node) bool { return a != nil && b != nil && !a.Added() && a.Node == b.Node }

// Exchange swaps the places of two mentions, neither of which lies under the other.
func Exchange(a, b *tree.Node) {
	aHead, bHead := a.Parent, b.Parent
	a.Attach(bHead)
	b.Attach(aHead)
	a.Role, b.Role = b.Role, a.Role
	a.Marker, b.Marker = b.Marker, a.Marker
	a.Origin, b.Origin = b.Origin, a.Origin
	aPlace, bPlace := a.Feat(feat.Lin), b.Feat(feat.Lin)
	a.Set(feat.Lin, bPlace)
	b.Set(feat.Lin, aPlace)
	aRank, bRank := a.Pin(tree.Rank), b.Pin(tree.Rank)
	a.SetPin(tree.Rank, bRank)
	b.SetPin(tree.Rank, aRank)
}

// RelativeClause is the clause around a mention that hangs from its referent, or nil.
func RelativeClause(mention *tree.Node) *tree.Node {
	for n := mention.Parent; n != nil; n = n.Parent {
		if n.Role == role.Relative {
			if Corefer(mention, n.Governor()) {
				return n
			}
			return nil
		}
	}
	return nil
}

// Controller is the argument of a higher predicate that a subject repeats, or nil.
func Controller(subject, clause *tree.Node) *tree.Node {
	whole := clause.Whole()
	if subject == nil || subject.Mention == "" || whole.Parent == nil {
		return nil
	}
	for head, steps := whole.Parent, 0; head != nil && steps < 3; head, steps = head.Parent, steps+1 {
		for _, holder := range []*tree.Node{head, head.Core()} {
			if found := holder.Find(func(n *tree.Node) bool { return Corefer(n, subject) }); found != nil {
				return found
			}
		}
		if IsVerb(head.Core()) {
			break
		}
	}
	return nil
}

// PreviousMember is the conjunct before n, or nil.
func PreviousMember(n *tree.Node) *tree.Node {
	if !n.IsMember() {
		return nil
	}
	var previous *tree.Node
	for _, other := range n.Parent.Children {
		if number := other.Role.MemberNumber(); number > 0 && number < n.Role.MemberNumber() &&
			(previous == nil || number > previous.Role.MemberNumber()) {
			previous = other
		}
	}
	if previous == nil {
		return PreviousMember(n.Parent)
	}
	leaves := previous.Leaves()
	return leaves[len(leaves)-1]
}

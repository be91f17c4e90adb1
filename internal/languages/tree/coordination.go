package tree

import (
	"slices"

	"utter/internal/languages/names/dep"
)

// IsMember reports whether n hangs from a coordinator by an op role.
func (n *Node) IsMember() bool { return n != nil && n.Rel != dep.Conj && n.Role.MemberNumber() > 0 }

// Members lists what a coordinator joins, in order; it is nil for any other node.
func (n *Node) Members() []*Node { return n.AppendMembers(nil) }

// AppendMembers is Members with room that the caller gives, which must be empty.
func (n *Node) AppendMembers(members []*Node) []*Node {
	for _, child := range n.Children {
		if child.IsMember() {
			members = append(members, child)
		}
	}
	if len(members) > 1 {
		slices.SortFunc(members, func(a, b *Node) int { return a.Role.MemberNumber() - b.Role.MemberNumber() })
	}
	return members
}

// Core is the word that a phrase is like: the first member of a coordination,
// or else the node itself.
func (n *Node) Core() *Node {
	for n != nil {
		var first *Node
		for _, child := range n.Children {
			if child.IsMember() && (first == nil || child.Role.MemberNumber() < first.Role.MemberNumber()) {
				first = child
			}
		}
		if first == nil {
			break
		}
		n = first
	}
	return n
}

// Whole is the phrase that fills a role: the outermost coordination that n is a
// member of, or else n itself.
func (n *Node) Whole() *Node {
	for n.IsMember() {
		n = n.Parent
	}
	return n
}

// Leaves lists the members of a coordination and of those inside it, or else n alone.
func (n *Node) Leaves() []*Node {
	members := n.Members()
	if members == nil {
		return []*Node{n}
	}
	var leaves []*Node
	for _, member := range members {
		leaves = append(leaves, member.Leaves()...)
	}
	return leaves
}

package grammar

import (
	"slices"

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
	aPlace, bPlace := a.Feat("lin"), b.Feat("lin")
	a.Set("lin", bPlace)
	b.Set("lin", aPlace)
}

// RelativeClause is the clause around a mention that hangs from its referent, or nil.
func RelativeClause(mention *tree.Node) *tree.Node {
	for n := mention.Parent; n != nil; n = n.Parent {
		if n.Role == tree.RoleRelative {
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
		if number := tree.MemberNumber(other.Role); number > 0 && number < tree.MemberNumber(n.Role) &&
			(previous == nil || number > tree.MemberNumber(previous.Role)) {
			previous = other
		}
	}
	if previous == nil {
		return PreviousMember(n.Parent)
	}
	leaves := previous.Leaves()
	return leaves[len(leaves)-1]
}

// The conjuncts that Aggregate can keep a shared constituent in.
const (
	First  = "first"
	Middle = "middle"
	Last   = "last"
)

// Aggregate says once what all the conjuncts share in one role, and leaves gaps
// in the rest. The language lists the conjuncts that may keep it; with First
// among them but not gapsAfter, the later mentions stay, to become pronouns.
func Aggregate(shared []*tree.Node, chooser Chooser, gapsAfter bool, options ...string) {
	full := slices.IndexFunc(shared, func(n *tree.Node) bool { return n.Mention == "" })
	keeper := 0
	switch chooser.Choose(Aggregation, shared[max(full, 0)], options...) {
	case Last:
		keeper = len(shared) - 1
	case Middle:
		keeper = len(shared) / 2
	}
	if full >= 0 && full != keeper {
		Exchange(shared[full], shared[keeper])
		shared[full], shared[keeper] = shared[keeper], shared[full]
	}
	for i, mention := range shared {
		if i < keeper || i > keeper && gapsAfter {
			mention.Mention = tree.Gap
		}
	}
}

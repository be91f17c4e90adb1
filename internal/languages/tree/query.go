package tree

import (
	"slices"
	"strings"

	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

// Feat is the value of a grammeme. Like the other queries, it accepts nil.
func (n *Node) Feat(name feat.Name) feat.Value {
	if n == nil {
		return ""
	}
	return n.Feats.Get(name)
}

// Has reports whether a grammeme has any value.
func (n *Node) Has(name feat.Name) bool { return n.Feat(name) != "" }

// Set gives a grammeme a value; "" removes it.
func (n *Node) Set(name feat.Name, value feat.Value) { n.Feats = n.Feats.With(name, value) }

// Find is the first child that matches, or nil.
func (n *Node) Find(match func(*Node) bool) *Node {
	if n == nil {
		return nil
	}
	for _, child := range n.Children {
		if match(child) {
			return child
		}
	}
	return nil
}

// Any reports whether some child matches.
func (n *Node) Any(match func(*Node) bool) bool { return n.Find(match) != nil }

// HasWord reports whether some child has one of the lower-case lemmas.
func (n *Node) HasWord(lemmas ...string) bool {
	return n.Any(func(child *Node) bool { return child.IsWord(lemmas...) })
}

// IsWord reports whether the node has one of the lower-case lemmas.
func (n *Node) IsWord(lemmas ...string) bool { return slices.Contains(lemmas, n.Lower()) }

// IsA reports whether the node has one of the tags.
func (n *Node) IsA(tags ...upos.Tag) bool { return n != nil && slices.Contains(tags, n.POS) }

// Is reports whether the node has exactly one of the relations.
func (n *Node) Is(rels ...dep.Relation) bool { return n != nil && slices.Contains(rels, n.Rel) }

// Fills reports whether the node has one of the roles.
func (n *Node) Fills(roles ...role.Role) bool { return n != nil && slices.Contains(roles, n.Role) }

// ByRole is the first child with a deep label.
func (n *Node) ByRole(r role.Role) *Node {
	return n.Find(func(child *Node) bool { return child.Role == r })
}

// ByRel is the first child with a relation or one of its subtypes.
func (n *Node) ByRel(rel dep.Relation) *Node {
	return n.Find(func(child *Node) bool { return child.BaseRel() == rel })
}

// BaseRel is the relation without its subtype.
func (n *Node) BaseRel() dep.Relation { return n.Rel.Base() }

// Governor is the head that a node belongs to, wherever it has moved.
func (n *Node) Governor() *Node {
	if n.Origin != nil {
		return n.Origin
	}
	return n.Parent
}

// Lower is the lemma in lower case.
func (n *Node) Lower() string {
	if n == nil {
		return ""
	}
	return strings.ToLower(n.Lemma)
}

// Added reports whether grammar made the word, as opposed to the input.
func (n *Node) Added() bool { return n.Node == schemas.None }

// Silent reports whether the node is a gap, which has no word in the sentence.
func (n *Node) Silent() bool { return n.Mention == Gap }

// Literal reports whether the lemma must be copied byte for byte.
func (n *Node) Literal() bool { return n.Has(feat.Literal) }

// Under reports whether n is ancestor or lies below it.
func (n *Node) Under(ancestor *Node) bool {
	for ; n != nil; n = n.Parent {
		if n == ancestor {
			return true
		}
	}
	return false
}

// Size counts the spoken words of a phrase, but stops at limit.
func (n *Node) Size(limit int) int {
	if n.Silent() {
		return 0
	}
	size := 1
	for _, child := range n.Children {
		if size >= limit {
			break
		}
		size += child.Size(limit - size)
	}
	return size
}

// Spoken is the part of an ordered tree that is said. Gaps follow it.
func (t *Tree) Spoken() []*Node {
	end := len(t.Nodes)
	for end > 0 && t.Nodes[end-1].Silent() {
		end--
	}
	return t.Nodes[:end]
}

// Neighbours are the words beside words[i], or nil at either end.
func Neighbours(words []*Node, i int) (before, after *Node) {
	if i > 0 {
		before = words[i-1]
	}
	if i+1 < len(words) {
		after = words[i+1]
	}
	return before, after
}

package tree

import "utter/internal/languages/names/feat"

// IsPlural reports whether the node's Number is Plur.
func (n *Node) IsPlural() bool { return n.Feat(feat.Number) == feat.Plur }

// IsDefinite reports whether the node's Definite is Def.
func (n *Node) IsDefinite() bool { return n.Feat(feat.Definite) == feat.Def }

// IsIndefinite reports whether the node's Definite is Ind.
func (n *Node) IsIndefinite() bool { return n.Feat(feat.Definite) == feat.Ind }

// IsOrdinal reports whether the node's NumType is Ord.
func (n *Node) IsOrdinal() bool { return n.Feat(feat.NumType) == feat.Ord }

// IsGraded reports whether the node is a comparative or a superlative.
func (n *Node) IsGraded() bool {
	return n.Feat(feat.Degree) == feat.Cmp || n.Feat(feat.Degree) == feat.Sup
}

// IsPast reports whether the node has a past tense, the imperfect included.
func (n *Node) IsPast() bool {
	return n.Feat(feat.Tense) == feat.Past || n.Feat(feat.Tense) == feat.Imp
}

// IsPerfect reports whether the node's aspect is perfect, progressive or not.
func (n *Node) IsPerfect() bool {
	return n.Feat(feat.Aspect) == feat.Perf || n.Feat(feat.Aspect) == feat.PerfProg
}

// IsProgressive reports whether the node's aspect is progressive, perfect or not.
func (n *Node) IsProgressive() bool {
	return n.Feat(feat.Aspect) == feat.Prog || n.Feat(feat.Aspect) == feat.PerfProg
}

// IsCommand reports whether the node's mood is the imperative.
func (n *Node) IsCommand() bool { return n.Feat(feat.Mood) == feat.Imp }

// Asks reports whether the node's ClauseType is Int.
func (n *Node) Asks() bool { return n.Feat(feat.ClauseType) == feat.Int }

// IsQuoted reports whether the node's phrase stands in quotation marks.
func (n *Node) IsQuoted() bool { return n.Feat(feat.Enclose) == feat.Quote }

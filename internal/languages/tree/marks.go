package tree

import "utter/internal/languages/names/feat"

// Mark names a note that grammar leaves on a word for a later step. Records carry
// marks beside the user's grammemes, but code can never take one for the other.
type Mark string

// Mark is the value of a mark, or "". It accepts nil.
func (n *Node) Mark(m Mark) string { return string(n.Feat(feat.Name(m))) }

// Marked reports whether a mark has any value.
func (n *Node) Marked(m Mark) bool { return n.Mark(m) != "" }

// SetMark gives a mark a value; "" removes it.
func (n *Node) SetMark(m Mark, value string) { n.Set(feat.Name(m), feat.Value(value)) }

// Flag sets a mark that has no value but its presence.
func (n *Node) Flag(m Mark) { n.Set(feat.Name(m), feat.Yes) }

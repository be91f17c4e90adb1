// Package graphs has the parts of a semantic graph and the rules of its format:
// the roles and grammemes, their spelling, and the limits.
package graphs

// Body is a graph without its header.
type Body struct {
	Top   string
	Nodes []Node
	Edges []Edge
}

// Node is one content word. POS is a UD tag; the model picks one if it is empty.
type Node struct {
	ID    string            `json:"id"`
	Lemma string            `json:"lemma"`
	POS   string            `json:"pos,omitempty"`
	Feats map[string]string `json:"feats,omitempty"`
}

// Edge runs from a predicate to its argument. Marker pins a preposition or
// conjunction, and "none" pins no word at all.
type Edge struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Role   string `json:"role"`
	Marker string `json:"marker,omitempty"`
}

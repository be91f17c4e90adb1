package schemas

// Graph is what a user publishes: content words and who does what to whom.
// The order of nodes and edges and the spelling of node ids carry no meaning.
type Graph struct {
	ID    string `json:"id,omitempty"`
	Lang  string `json:"lang,omitempty"`
	Top   string `json:"top,omitempty"`
	Nodes []Node `json:"nodes"`
	Edges []Edge `json:"edges,omitempty"`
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

package records

import "utter/internal/formats/graphs"

// Graph is what a user publishes: content words and who does what to whom.
// The order of nodes and edges and the spelling of node ids carry no meaning.
type Graph struct {
	ID    string        `json:"id,omitempty"`
	Lang  string        `json:"lang,omitempty"`
	Top   string        `json:"top,omitempty"`
	Nodes []graphs.Node `json:"nodes"`
	Edges []graphs.Edge `json:"edges,omitempty"`
}

package tree

import "slices"

// Spans has the places of the first and the last word of each node's phrase, by the node's index.
type Spans struct{ First, Last []int }

// Spans takes a tree whose nodes stand in order.
func (t *Tree) Spans() Spans {
	places := make([]int, 2*len(t.Nodes))
	s := Spans{places[:len(t.Nodes)], places[len(t.Nodes):]}
	for i := range t.Nodes {
		s.First[i], s.Last[i] = i, i
	}
	for _, n := range slices.Backward(t.Root.TopDown()) {
		if n.Parent != nil && !n.Silent() {
			head := n.Parent.Index
			s.First[head], s.Last[head] = min(s.First[head], s.First[n.Index]), max(s.Last[head], s.Last[n.Index])
		}
	}
	return s
}

// Size counts the words from a phrase's first to its last.
func (s Spans) Size(n *Node) int { return s.Last[n.Index] - s.First[n.Index] + 1 }

// Package tree links the words of a hypothesis so that stages can walk and rewrite them.
package tree

import (
	"slices"

	"utter/internal/formats/records"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

// Node is a word with its neighbours.
type Node struct {
	Word
	// Index is the node's place in Tree.Nodes.
	Index  int
	Parent *Node
	// Children is nil on a leaf.
	Children []*Node
	// Origin is the head that the node was moved from, if any.
	Origin *Node
}

// Tree owns its nodes; it never changes the words that it was built from.
type Tree struct {
	Root  *Node
	Nodes []*Node

	// block holds the nodes, and links the node list, with room to grow, and every list of children.
	block []Node
	links []*Node
}

// New links words that form a tree.
func New(words []schemas.Word) *Tree {
	t := &Tree{block: make([]Node, len(words)), links: make([]*Node, 3*len(words))}
	t.link(words)
	return t
}

func (t *Tree) link(words []schemas.Word) {
	nodes, links := t.block, t.links
	t.Nodes = links[: len(words) : 2*len(words)]
	for i := range words {
		if head := words[i].Head; head != schemas.None {
			nodes[head].Index++
		}
	}
	free := links[2*len(words):]
	for i := range nodes {
		children := nodes[i].Index
		nodes[i].Index = i
		nodes[i].read(&words[i])
		if children > 0 {
			nodes[i].Children, free = free[:0:children], free[children:]
		}
		t.Nodes[i] = &nodes[i]
	}
	for i, n := range t.Nodes {
		if from := words[i].MovedFrom; from != schemas.None {
			n.Origin = t.Nodes[from]
		}
		if words[i].Head == schemas.None {
			t.Root = n
			continue
		}
		n.Parent = t.Nodes[words[i].Head]
		n.Parent.Children = append(n.Parent.Children, n)
	}
}

// Words lists the words in the order of Nodes.
func (t *Tree) Words() []schemas.Word { return Flatten(t.Nodes) }

// Flatten lists all the nodes of one tree in a new order.
func Flatten(nodes []*Node) []schemas.Word {
	var space [64]int
	place := append(space[:0], make([]int, len(nodes))...)
	for at, n := range nodes {
		place[n.Index] = at
	}
	words := records.NewWords(len(nodes))
	for at, n := range nodes {
		n.write(&words[at])
		if n.Parent != nil {
			words[at].Head = place[n.Parent.Index]
		}
		if n.Origin != nil {
			words[at].MovedFrom = place[n.Origin.Index]
		}
	}
	return words
}

// Add puts a word under a head.
func (t *Tree) Add(head *Node, word Word) *Node {
	if len(t.block) == cap(t.block) {
		t.block = make([]Node, 0, 4+len(t.Nodes)/4)
	}
	t.block = append(t.block, Node{Word: word, Index: len(t.Nodes)})
	n := &t.block[len(t.block)-1]
	t.Nodes = append(t.Nodes, n)
	n.Attach(head)
	return n
}

// AddFunctionWord puts a word that stands for no node of the graph under a head.
func (t *Tree) AddFunctionWord(head *Node, lemma string, pos upos.Tag, rel dep.Relation) *Node {
	return t.Add(head, Word{Node: schemas.None, Lemma: lemma, POS: pos, Rel: rel})
}

// Attach moves a node, with all below it, under a head.
func (n *Node) Attach(head *Node) {
	n.detach()
	n.Parent = head
	if head != nil {
		head.Children = append(head.Children, n)
	}
}

// detach copies the list, so that a loop over the old one is not disturbed.
func (n *Node) detach() {
	if n.Parent != nil {
		siblings := n.Parent.Children
		at := slices.Index(siblings, n)
		n.Parent.Children = slices.Concat(siblings[:at], siblings[at+1:])
		n.Parent = nil
	}
}

// Raise attaches a node higher up and remembers where it came from.
func (n *Node) Raise(head *Node) {
	if n.Origin == nil && n.Parent != head {
		n.Origin = n.Parent
	}
	n.Attach(head)
}

// Replace puts a node where old is, and old under it.
func (t *Tree) Replace(old, n *Node) {
	n.Attach(old.Parent)
	if t.Root == old {
		t.Root = n
	}
	n.Origin, old.Origin = old.Origin, nil
	old.Attach(n)
}

// TopDown lists the nodes below and including n, each head before its dependents.
func (n *Node) TopDown() []*Node {
	nodes := append(make([]*Node, 0, 48), n)
	for at := 0; at < len(nodes); at++ {
		nodes = append(nodes, nodes[at].Children...)
	}
	return nodes
}

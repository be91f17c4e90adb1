package graphs

import (
	"fmt"
	"slices"
	"strings"
)

// checkStructure requires one connected graph whose every id names one node.
func (b *Body) checkStructure() error {
	index := make(map[string]int, len(b.Nodes))
	for i, node := range b.Nodes {
		_, used := index[node.ID]
		switch {
		case node.ID == "":
			return fmt.Errorf("the node with the lemma %.40q has no id", node.Lemma)
		case used:
			return ErrIDUsedTwice(node.ID)
		case strings.TrimSpace(node.Lemma) == "":
			return fmt.Errorf("node %.40q has no lemma", node.ID)
		}
		index[node.ID] = i
	}
	top, ok := index[b.Top]
	if !ok && b.Top != "" {
		return fmt.Errorf("the top is %.40q, which no node defines", b.Top)
	}
	parts := newComponents(len(b.Nodes))
	for _, edge := range b.Edges {
		from, hasFrom := index[edge.From]
		to, hasTo := index[edge.To]
		switch {
		case edge.From == "" || edge.To == "":
			return fmt.Errorf(`an edge with the role %.40q lacks "from" or "to"`, edge.Role)
		case !hasFrom:
			return ErrUndefined(edge.From)
		case !hasTo:
			return ErrUndefined(edge.To)
		case from == to:
			return fmt.Errorf("node %.40q has an edge to itself, with the role %.40q", edge.From, edge.Role)
		}
		parts[parts.find(from)] = parts.find(to)
	}
	if b.Top == "" {
		top = parts.largest()
	}
	for i, node := range b.Nodes {
		if parts.find(i) != parts.find(top) {
			return fmt.Errorf("node %.40q (%.40q) is not connected to node %.40q; join them with an edge, or as sentences of a multi-sentence",
				node.ID, node.Lemma, b.Nodes[top].ID)
		}
	}
	return nil
}

// ErrIDUsedTwice is the error for two nodes with one id.
func ErrIDUsedTwice(id string) error { return fmt.Errorf("the id %.40q is used twice", id) }

// ErrUndefined is the error for an edge that leads to no node.
func ErrUndefined(id string) error {
	return fmt.Errorf("an edge names %.40q, which no node defines", id)
}

// checkMembers refuses two members of a coordination in one place.
func (b *Body) checkMembers() error {
	members := map[[2]string]string{}
	for _, edge := range b.Edges {
		if !strings.HasPrefix(edge.Role, "op") {
			continue
		}
		place := [2]string{edge.From, edge.Role}
		if other, taken := members[place]; taken {
			return fmt.Errorf("node %.40q has %s twice, to %.40q and to %.40q; number its members op1, op2, …",
				edge.From, edge.Role, other, edge.To)
		}
		members[place] = edge.To
	}
	return nil
}

func (b *Body) checkLin() error {
	parts := map[string]bool{}
	for _, edge := range b.Edges {
		if edge.Role == "NAME" {
			parts[edge.To] = true
		}
	}
	for _, node := range b.Nodes {
		if node.Feats["lin"] != "" && !parts[node.ID] {
			return fmt.Errorf("node %.40q has lin, which only orders NAME parts, and no NAME edge leads to it; Place orders any phrase", node.ID)
		}
	}
	return nil
}

// components is a union-find forest over node indexes.
type components []int

func newComponents(n int) components {
	c := make(components, n)
	for i := range c {
		c[i] = i
	}
	return c
}

func (c components) find(i int) int {
	for c[i] != i {
		c[i] = c[c[i]]
		i = c[i]
	}
	return i
}

// largest returns the first node of the largest component.
func (c components) largest() int {
	sizes := make([]int, len(c))
	for i := range c {
		sizes[c.find(i)]++
	}
	most, first := slices.Max(sizes), 0
	for sizes[c.find(first)] != most {
		first++
	}
	return first
}

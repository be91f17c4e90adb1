package graphs

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Normalized checks a graph that has utter's own labels, and returns a copy in the one spelling that the stages read.
func (b *Body) Normalized() (Body, error) {
	out := b.clone()
	if err := out.respell(); err != nil {
		return out, err
	}
	if err := out.checkStructure(); err != nil {
		return out, err
	}
	return out, cmp.Or(out.checkMembers(), out.checkLin())
}

// Checked checks the structure of a graph whose labels may be any, and returns a copy.
func (b *Body) Checked() (Body, error) {
	return b.clone(), cmp.Or(b.checkFeatSyntax(), b.checkStructure())
}

func (b *Body) clone() Body { return Body{b.Top, slices.Clone(b.Nodes), slices.Clone(b.Edges)} }

func (b *Body) respell() error {
	b.Top = norm.NFC.String(b.Top)
	for i := range b.Nodes {
		if err := b.Nodes[i].respell(); err != nil {
			return fmt.Errorf("node %.40q: %w", b.Nodes[i].ID, err)
		}
		// Composing can lengthen a lemma.
		if err := checkLemmaLimit(b.Nodes[i].ID, b.Nodes[i].Lemma); err != nil {
			return err
		}
	}
	seen := make(map[Edge]bool, len(b.Edges))
	edges := b.Edges[:0]
	for _, given := range b.Edges {
		edge, err := NormalizeEdge(given)
		if given.Role == "" {
			err = errors.New("it has no role")
		}
		if err != nil {
			return fmt.Errorf("the edge from %.40q to %.40q: %w", given.From, given.To, err)
		}
		edge.From, edge.To = norm.NFC.String(edge.From), norm.NFC.String(edge.To)
		if !seen[edge] {
			seen[edge] = true
			edges = append(edges, edge)
		}
	}
	b.Edges = edges
	return nil
}

func (n *Node) respell() (err error) {
	n.ID = norm.NFC.String(n.ID)
	if n.POS, err = NormalizePOS(n.POS); err != nil {
		return err
	}
	if n.Feats, err = normalizeFeats(n.Feats); err != nil {
		return err
	}
	if n.Feats["Literal"] == "" {
		n.Lemma = Tidy(n.Lemma)
	}
	return nil
}

// checkFeatSyntax refuses what Feats could not hold.
func (b *Body) checkFeatSyntax() error {
	for _, node := range b.Nodes {
		for _, name := range slices.Sorted(maps.Keys(node.Feats)) {
			if name == "" || strings.ContainsAny(name, "=|") || strings.Contains(node.Feats[name], "|") {
				return fmt.Errorf("node %.40q: %.40q is not one grammeme", node.ID, name+"="+node.Feats[name])
			}
		}
	}
	return nil
}

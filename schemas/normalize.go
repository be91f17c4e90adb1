package schemas

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Normalize checks a graph and returns it in the one spelling that the stages
// read: composed accents, the format's own letter case, forward edges only and
// no edge twice. Of an SR input it checks only structure and limits.
//
// The graph itself is not changed; the copy shares those Feats maps that were clean.
func (s *SemGraph) Normalize() (*SemGraph, error) {
	if err := s.checkLimits(); err != nil {
		return nil, err
	}
	out := &SemGraph{Header: s.Header, Top: s.Top, Nodes: slices.Clone(s.Nodes), Edges: slices.Clone(s.Edges)}
	out.Lang = strings.ToLower(strings.TrimSpace(s.Lang))
	out.Dialect = cmp.Or(s.Dialect, DialectGraph)
	var err error
	switch out.Dialect {
	case DialectGraph:
		err = out.respell()
	case DialectDeep, DialectShallow:
		err = out.checkFeatSyntax()
	default:
		err = fmt.Errorf("unknown dialect %.40q; use %s, %s or %s", s.Dialect, DialectGraph, DialectDeep, DialectShallow)
	}
	if err != nil {
		return nil, err
	}
	if err := out.checkStructure(); err != nil {
		return nil, err
	}
	if out.Dialect == DialectGraph {
		if err := cmp.Or(out.checkMembers(), out.checkLin()); err != nil {
			return nil, err
		}
	}
	return out, nil
}

func (s *SemGraph) respell() error {
	s.Top = norm.NFC.String(s.Top)
	for i := range s.Nodes {
		if err := s.Nodes[i].respell(); err != nil {
			return fmt.Errorf("node %.40q: %w", s.Nodes[i].ID, err)
		}
		// Composing can lengthen a lemma.
		if err := checkLemmaLimit(s.Nodes[i].ID, s.Nodes[i].Lemma); err != nil {
			return err
		}
	}
	seen := make(map[Edge]bool, len(s.Edges))
	edges := s.Edges[:0]
	for _, given := range s.Edges {
		edge, err := normalizeEdge(given)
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
	s.Edges = edges
	return nil
}

func (n *Node) respell() (err error) {
	n.ID = norm.NFC.String(n.ID)
	if n.POS, err = normalizePOS(n.POS); err != nil {
		return err
	}
	if n.Feats, err = normalizeFeats(n.Feats); err != nil {
		return err
	}
	if n.Feats["Literal"] == "" {
		n.Lemma = tidy(n.Lemma)
	}
	return nil
}

// checkFeatSyntax refuses what Feats could not hold.
func (s *SemGraph) checkFeatSyntax() error {
	for _, node := range s.Nodes {
		for _, name := range slices.Sorted(maps.Keys(node.Feats)) {
			if name == "" || strings.ContainsAny(name, "=|") || strings.Contains(node.Feats[name], "|") {
				return fmt.Errorf("node %.40q: %.40q is not one grammeme", node.ID, name+"="+node.Feats[name])
			}
		}
	}
	return nil
}

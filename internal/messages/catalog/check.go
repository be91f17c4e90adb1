package catalog

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/messages/document"
	"utter/internal/messages/expression"
	"utter/internal/messages/values"
)

func (c *compiler) checkRole(e edge) {
	if strings.EqualFold(e.role, document.RefRole) {
		return
	}
	_, err := graphs.NormalizeEdge(graphs.Edge{Role: e.role, Marker: e.marker.text})
	if unknown, ok := errors.AsType[graphs.UnknownRoleError](err); ok {
		known := slices.Concat(graphs.RoleNames, attributeNames, []string{memberRole, document.SentenceRole, document.RefRole, "if", "each"})
		err = graphs.UnknownGrammeme(unknown.Name, "role or grammeme", known)
	}
	if err != nil {
		c.fail(e.Place, "%w", err)
	}
}

func (n *node) isDocument() bool { return n.lemma.text == document.Lemma }

// check finds what would make a message fail on every event.
func (c *compiler) check(top *node) {
	if top.each != nil {
		c.fail(top.Place, "the top cannot be repeated; make it a :snt of a %s, or an :op of a coordination", document.Lemma)
		return
	}
	if !c.findRepeats(top) {
		return
	}
	for _, n := range c.all {
		if n.lemma.hole == nil && strings.TrimSpace(n.lemma.text) == "" {
			c.fail(n.Place, "node %.40q has no lemma", n.id)
		}
		c.checkEdges(n)
		c.checkValue(n)
		c.checkVariables(n)
	}
}

func (c *compiler) checkEdges(n *node) {
	ranks := map[int]bool{}
	for _, e := range n.edges {
		switch {
		case e.to == n:
			c.fail(e.Place, "node %.40q has an edge to itself", n.id)
		case n.isDocument() != (e.role == document.SentenceRole), e.to.isDocument() && !n.isDocument():
			c.fail(e.Place, "a %s has only :snt, nothing else has it, and it stands at the top or in another", document.Lemma)
		case !e.isListed():
		case len(ranks) > 0 && ranks[0] != (e.rank == 0):
			c.fail(e.Place, "number every :%s of node %.40q, or none", e.role, n.id)
		case e.rank > 0 && ranks[e.rank]:
			c.fail(e.Place, "node %.40q has :%s%d twice", n.id, e.role, e.rank)
		default:
			ranks[e.rank] = true
		}
	}
	if n.isDocument() && n.edges == nil {
		c.fail(n.Place, "the %s %.40q has no :snt", document.Lemma, n.id)
	}
	slices.SortStableFunc(n.edges, func(a, b edge) int { return cmp.Compare(a.rank, b.rank) })
}

// checkValue goes as far as the holes allow.
func (c *compiler) checkValue(n *node) {
	word, isFixed, hasFormat := graphs.Node{Lemma: n.lemma.text, Feats: map[string]string{}}, n.lemma.hole == nil, true
	for _, a := range n.attributes {
		if a.name != posName && a.name != document.PinName {
			word.Feats[a.name] = a.text
			isFixed, hasFormat = isFixed && a.hole == nil, hasFormat && (a.hole == nil || a.name != values.FormatName)
		}
	}
	var err error
	switch {
	case !values.IsValue(word):
	case isFixed:
		err = values.Check(word, c.lang)
	case hasFormat:
		err = values.CheckGrammemes(word.Feats)
	}
	if err != nil {
		c.fail(n.Place, "node %.40q: %w", n.id, err)
	}
}

// findRepeats sets each node's within. What hangs only from a node is what the top does not reach without it.
func (c *compiler) findRepeats(top *node) bool {
	const mostRepeats = 200
	sizes := map[*node]int{}
	for _, repeated := range c.all {
		if repeated.each == nil {
			continue
		}
		if len(sizes) == mostRepeats {
			c.fail(repeated.Place, "the message is over the limit of %d :each", mostRepeats)
			return false
		}
		reached := map[*node]bool{repeated: true}
		top.reach(reached)
		sizes[repeated] = len(c.all) - len(reached)
		for _, n := range c.all {
			if !reached[n] && (n.within == nil || sizes[repeated] < sizes[n.within]) {
				n.within = repeated
			}
		}
	}
	return true
}

func (n *node) reach(reached map[*node]bool) {
	if !reached[n] {
		reached[n] = true
		for _, e := range n.edges {
			e.to.reach(reached)
		}
	}
}

// checkVariables refuses a node that reads the item of a repeat, but is not repeated with it.
func (c *compiler) checkVariables(n *node) {
	reads := append([]*expression.Expression{n.lemma.hole}, n.conditions...)
	for _, a := range n.attributes {
		reads = append(reads, a.hole)
	}
	for _, e := range n.edges {
		reads = append(reads, e.marker.hole)
	}
	for _, v := range n.variables {
		at := n
		for at != nil && at != v.of {
			at = at.within
		}
		isRead := func(e *expression.Expression) bool { return e != nil && slices.Contains(e.Names(), v.name) }
		if at == nil && slices.ContainsFunc(reads, isRead) {
			c.fail(n.Place, "node %.40q reads %s, but is not repeated with node %.40q, since an edge from outside leads to it",
				n.id, v.name, v.of.id)
		}
	}
}

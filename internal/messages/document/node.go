package document

import (
	"slices"

	"utter/internal/formats/graphs"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/messages/phrases"
)

const nowhere = -1

// node is a node of the document, with its grammemes in the format's spelling.
type node struct {
	graphs.Node
	// below are the edges that are written under it.
	below []arc
	// sentence is the first that it comes in, and parent what it hangs from there.
	sentence int
	parent   *node
	isValue  bool
	// saidIn is the last sentence whose graph has it.
	saidIn     int
	isSurveyed bool
	// ref is the node that this one is a mention of.
	ref *node
	pin Form
	// parts are a document's sentences and paragraphs.
	parts []part

	// kind is a noun that the text says it is: "Aromi is a pub".
	kind  *node
	facts *phrases.Facts
	history
}

type part struct {
	number int
	*node
}

// arc is an edge as one of its ends sees it.
type arc struct {
	to *node
	// role is Modifier or Relative if the edge runs upwards.
	role role.Role
	// edge is in its plain forward form.
	edge graphs.Edge
}

func arcFrom(from, to *node, edge graphs.Edge) arc {
	switch r := role.Role(edge.Role); {
	case edge.From == from.ID:
		return arc{to, r, edge}
	case r == role.A1 && !to.isTensed():
		return arc{to, role.Modifier, edge}
	}
	return arc{to, role.Relative, edge}
}

// between is the arc's edge with other ids at its ends.
func (a arc) between(upper, lower string) graphs.Edge {
	edge := a.edge
	if edge.From, edge.To = upper, lower; a.role == role.Modifier || a.role == role.Relative {
		edge.From, edge.To = lower, upper
	}
	return edge
}

func (a arc) isMember() bool { return a.role.MemberNumber() > 0 }

// describes reports whether the arc leads to a part of its phrase, and not to another thing.
func (a arc) describes() bool {
	return a.role == role.Modifier || a.role == role.Relative || a.role == role.Name || a.role == role.Appos
}

func (a arc) introduces() bool {
	_, listed := phrases.Reworded(a.to.Lemma)
	return listed && a.role == role.Modifier
}

func (n *node) feat(name feat.Name) feat.Value { return feat.Value(n.Feats[string(name)]) }

func (n *node) has(names ...feat.Name) bool {
	return slices.ContainsFunc(names, func(name feat.Name) bool { return n.feat(name) != "" })
}

func (n *node) child(r role.Role) *node {
	for _, a := range n.below {
		if a.role == r {
			return a.to
		}
	}
	return nil
}

func (n *node) entity() *node {
	if n.ref != nil {
		return n.ref
	}
	return n
}

func (n *node) isTensed() bool {
	return n.Feats != nil && n.has(feat.Tense, feat.Mood, feat.Modal, feat.Aspect, feat.Voice, feat.VerbForm)
}

func (n *node) isCoordination() bool { return slices.ContainsFunc(n.below, arc.isMember) }

// isClause goes by shape, since words are not yet tagged. Of a coordination it reads one member, which may be one itself.
func (n *node) isClause() bool {
	const deepest = 8
	for range deepest {
		at := slices.IndexFunc(n.below, arc.isMember)
		if at < 0 || n.isTensed() {
			break
		}
		n = n.below[at].to
	}
	hasArguments := n.child(role.A1) != nil || n.child(role.A2) != nil
	return n.isTensed() || n.POS == string(upos.Verb) || hasArguments && !n.has(feat.Definite, feat.Number) && n.POS != string(upos.Noun)
}

// isThing reports whether a pronoun or a short description could stand for the node.
func (n *node) isThing() bool {
	isFigure := n.Lemma != "" && '0' <= n.Lemma[0] && n.Lemma[0] <= '9' && (n.has(feat.Literal) || n.below == nil)
	return !n.isValue && !isFigure && n.POS != string(upos.Adj) && n.POS != string(upos.Adv) && !n.isClause()
}

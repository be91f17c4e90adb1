package document

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/languages/names/feat"
	"utter/internal/messages/spelling"
)

// top is the top of a sentence.
type top struct {
	*node
	paragraph int
	// size counts the nodes that first come in it.
	size int
}

// outliner finds the sentences of a document, and the one that each node first comes in.
type outliner struct {
	nodes []node
	byID  map[string]*node
	tops  []top
	// members lists the nodes of each sentence.
	members   [][]*node
	paragraph int
}

func outline(graph records.Graph, values map[string]string) ([]top, error) {
	if len(graph.Nodes) > MaxNodes || len(graph.Edges) > graphs.MaxDocumentEdges {
		return nil, ErrNodeLimit
	}
	o := outliner{nodes: make([]node, len(graph.Nodes)), byID: make(map[string]*node, len(graph.Nodes))}
	for i, given := range graph.Nodes {
		_, isValue := values[given.ID]
		if err := o.addNode(&o.nodes[i], given, isValue); err != nil {
			return nil, fmt.Errorf("node %.40q: %w", given.ID, err)
		}
	}
	for _, edge := range graph.Edges {
		if err := o.addEdge(edge); err != nil {
			return nil, fmt.Errorf("the edge from %.40q to %.40q: %w", edge.From, edge.To, err)
		}
	}
	root := o.byID[graph.Top]
	for i := 0; graph.Top == "" && root == nil && i < len(o.nodes); i++ {
		if graphs.HasDocumentLemma(o.nodes[i].Node) && o.nodes[i].parent == nil {
			root = &o.nodes[i]
		}
	}
	if root == nil {
		return nil, fmt.Errorf("the top is %.40q, which no node defines", graph.Top)
	}
	if err := o.list(root); err != nil {
		return nil, err
	}
	o.assign()
	err := o.check()
	return o.tops, err
}

func (o *outliner) addNode(n *node, given graphs.Node, isValue bool) (err error) {
	if o.byID[given.ID] != nil {
		return graphs.ErrIDUsedTwice(given.ID)
	}
	o.byID[given.ID], n.ID, n.Lemma, n.isValue = n, given.ID, given.Lemma, isValue
	n.sentence, n.saidIn = nowhere, nowhere
	var pins map[string]string
	if n.Feats, pins, err = spelling.Grammemes(given.Feats, pinNames); err != nil {
		return err
	}
	if n.POS, err = graphs.NormalizePOS(given.POS); err != nil || len(pins) == 0 {
		return err
	}
	pin, err := SpellPin(pins[PinName])
	n.pin = Form(pin)
	return err
}

func (o *outliner) addEdge(written graphs.Edge) error {
	from, to := o.byID[written.From], o.byID[written.To]
	number := graphs.SentenceNumber(written.Role)
	switch {
	case from == nil:
		return graphs.ErrUndefined(written.From)
	case to == nil:
		return graphs.ErrUndefined(written.To)
	case graphs.HasDocumentLemma(from.Node) && number < 1:
		return fmt.Errorf("a %s has only snt1, snt2, …, and not %.40q", Lemma, written.Role)
	case graphs.HasDocumentLemma(from.Node):
		if from.parts = append(from.parts, part{number, to}); graphs.HasDocumentLemma(to.Node) {
			to.parent = from
		}
	case number > 0, graphs.HasDocumentLemma(to.Node):
		return fmt.Errorf("only a %s has sentences, and it stands at the top or in another", Lemma)
	case graphs.IsRef(written) && from.ref != nil:
		return errors.New("a node has one REF")
	case graphs.IsRef(written):
		from.ref = to
	default:
		edge, err := spelling.Forward(written)
		from.below = append(from.below, arcFrom(from, to, edge))
		return err
	}
	return nil
}

// list appends the sentences of a document or paragraph.
func (o *outliner) list(n *node) error {
	switch {
	case !graphs.HasDocumentLemma(n.Node):
		o.tops = append(o.tops, top{node: n, paragraph: o.paragraph})
		return nil
	case n.sentence != nowhere:
		return fmt.Errorf("the paragraph %.40q comes twice", n.ID)
	case n.parts == nil:
		return fmt.Errorf("the %s %.40q has no sentence", Lemma, n.ID)
	case n.Feats != nil && (len(n.Feats) > 1 || !n.has(feat.Order)) || n.pin != "":
		return fmt.Errorf("the %s %.40q takes no grammemes but Order; put them on its sentences", Lemma, n.ID)
	}
	n.sentence = len(o.tops)
	slices.SortStableFunc(n.parts, func(a, b part) int { return cmp.Compare(a.number, b.number) })
	o.breakParagraph()
	for i, p := range n.parts {
		if i > 0 && n.parts[i-1].number == p.number {
			return fmt.Errorf("node %.40q has snt%d twice", n.ID, p.number)
		}
		if n.has(feat.Order) && !p.has(feat.Order) {
			p.Feats = spelling.With(p.Feats, feat.Order, n.feat(feat.Order))
		}
		if err := o.list(p.node); err != nil {
			return err
		}
	}
	o.breakParagraph()
	return nil
}

func (o *outliner) breakParagraph() {
	if len(o.tops) > 0 {
		o.paragraph = o.tops[len(o.tops)-1].paragraph + 1
	}
}

// assign gives each node to the first sentence that it is written under. A node that only points into the document, as
// a modifier does in JSON, goes to the last sentence that it points into, where all that it names has been said.
func (o *outliner) assign() {
	o.members = make([][]*node, len(o.tops))
	for i, t := range o.tops {
		o.claim(t.node, nil, i)
	}
	above := map[*node][]arc{}
	for i := range o.nodes {
		for _, a := range o.nodes[i].below {
			if o.nodes[i].sentence == nowhere {
				above[a.to] = append(above[a.to], arc{to: &o.nodes[i], edge: a.edge})
			}
		}
	}
	for i := len(o.tops) - 1; i >= 0; i-- {
		for at := 0; at < len(o.members[i]); at++ { //nolint:intrange // the list grows as nodes are claimed
			n := o.members[i][at]
			for _, up := range above[n] {
				if other := up.to; other.sentence == nowhere {
					other.below = slices.DeleteFunc(other.below, func(a arc) bool { return a.edge == up.edge })
					n.below = append(n.below, arcFrom(n, other, up.edge))
					o.claim(other, n, i)
				}
			}
		}
	}
}

// claim goes breadth first, so that a node's parent is its nearest to the top.
func (o *outliner) claim(first, parent *node, sentence int) {
	take := func(n, parent *node) {
		if n.sentence == nowhere {
			n.sentence, n.parent, o.members[sentence] = sentence, parent, append(o.members[sentence], n)
		}
	}
	at := len(o.members[sentence])
	for take(first, parent); at < len(o.members[sentence]); at++ {
		n := o.members[sentence][at]
		for _, a := range n.below {
			take(a.to, n)
		}
	}
}

func (o *outliner) check() error {
	for i, members := range o.members {
		if o.tops[i].size = len(members); len(members) > graphs.MaxNodes {
			return fmt.Errorf("sentence %d: %w", i+1, graphs.ErrNodeLimit)
		}
	}
	for i := range o.nodes {
		switch n := &o.nodes[i]; {
		case n.sentence == nowhere:
			return fmt.Errorf("node %.40q (%.40q) is in no sentence", n.ID, n.Lemma)
		case n.ref != nil && (n.ref.ref != nil || n.ref.sentence > n.sentence || graphs.HasDocumentLemma(n.ref.Node)):
			return fmt.Errorf("the REF of node %.40q must name a word that is said by then, and %.40q is none", n.ID, n.ref.ID)
		}
	}
	return nil
}

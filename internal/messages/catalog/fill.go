package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
	"utter/internal/messages/document"
	"utter/internal/messages/expression"
	"utter/internal/messages/template"
)

// Filled is a message's graph for one event. It may be a document and have values, and its edges run as they are written.
type Filled struct {
	Graph records.Graph
	Holes []Hole
}

// The parts of a node that a hole can stand for, beside a grammeme.
const (
	Lemma  = "lemma"
	Marker = "marker"
)

// Hole records what one hole became.
type Hole struct {
	template.Place
	// Node is the id of the node that it is a part of. A marker is a part of the node that its edge leads to.
	Node string
	// Part is Lemma, Marker or a grammeme's name.
	Part string
	// Source is the expression, and Text its value.
	Source, Text string
	// IsData is set unless the text is the catalog's own.
	IsData bool
}

// Fill makes the graph of an event. A repeated node's copies have its id, a space and their number.
func (m *Message) Fill(event *expression.Event, lang string) (Filled, error) {
	f := filler{message: m, graph: records.Graph{Lang: lang}}
	outermost := &round{scope: event.Scope(), made: make(map[*node][]*instance, m.size)}
	if m.id != nil {
		var err error
		if f.graph.ID, err = m.id.Text(outermost.scope); err != nil {
			return Filled{}, m.Locate(fmt.Errorf("its id %w", err))
		}
	}
	tops, err := f.instances(m.top, outermost)
	if err != nil {
		return Filled{}, err
	}
	if tops == nil {
		return Filled{}, m.Locate(errors.New("the :if of its top does not hold, so nothing is left; use ::when"))
	}
	return f.finish(tops[0]), nil
}

type filler struct {
	message *Message
	graph   records.Graph
	all     []*instance
	edges   int
}

// round is one turn of a repeat, or the whole message.
type round struct {
	outer    *round
	repeated *node
	suffix   string
	scope    *expression.Scope
	made     map[*node][]*instance
}

// instance is a node of the graph that is being made.
type instance struct {
	graphs.Node
	holes []Hole
	// members are those of a coordination or a document, and below has its other edges.
	members, below []branch
	memberRole     string
}

func (in *instance) set(name, value string) {
	if in.Feats == nil {
		in.Feats = map[string]string{}
	}
	in.Feats[name] = value
}

type branch struct {
	role, marker string
	to           *instance
}

// instances makes a node when an edge first leads to it, so what hangs only from a node that goes is never made.
func (f *filler) instances(n *node, from *round) ([]*instance, error) {
	r := from
	for r.repeated != n && r.repeated != n.within {
		r = r.outer
	}
	if made, ok := r.made[n]; ok {
		return made, nil
	}
	if n.each == nil {
		err := f.make(n, r)
		return r.made[n], err
	}
	items, err := n.each.list.Items(r.scope)
	if err != nil {
		return nil, f.message.locateAt(n.Place, err)
	}
	var copies []*instance
	r.made[n] = nil
	for i, item := range items {
		turn := &round{r, n, r.suffix + " " + strconv.Itoa(i+1), r.scope.With(n.each.name, item), map[*node][]*instance{}}
		if err := f.make(n, turn); err != nil {
			return nil, err
		}
		copies = append(copies, turn.made[n]...)
	}
	r.made[n] = copies
	return copies, nil
}

func (f *filler) make(n *node, r *round) error {
	holds, err := allHold(n.conditions, r.scope)
	if err == nil && len(f.all) >= document.MaxNodes {
		err = document.ErrNodeLimit
	} else if err == nil {
		err = r.scope.Spend(1 + len(n.edges))
	}
	if r.made[n] = nil; err != nil {
		return f.message.locateAt(n.Place, err)
	} else if !holds {
		return nil
	}
	in := &instance{Node: graphs.Node{ID: n.id + r.suffix}}
	r.made[n], f.all = []*instance{in}, append(f.all, in)
	if err := f.word(in, n, r.scope); err != nil {
		return err
	}
	for _, e := range n.edges {
		if err := f.branch(in, f.message.edgeOf(e), r); err != nil {
			return err
		}
	}
	if in.memberRole != "" && in.members == nil {
		return f.message.locateAt(n.Place, fmt.Errorf("node %.40q (%s) has no :%s left%s", n.id, in.Lemma, in.memberRole, listsOf(n)))
	}
	return nil
}

// listsOf names what a node's members would have come from.
func listsOf(n *node) string {
	if at := slices.IndexFunc(n.edges, func(e edge) bool { return e.isListed() && e.to.each != nil }); at >= 0 {
		return fmt.Sprintf(" of {%.80s}", n.edges[at].to.each.list.Source)
	}
	return ""
}

func (f *filler) word(in *instance, n *node, scope *expression.Scope) (err error) {
	if in.Lemma, err = f.text(n.lemma, scope, in, Lemma); err != nil {
		return err
	}
	for _, a := range f.message.attributesOf(n) {
		value, err := f.text(a.slot, scope, in, a.name)
		if err != nil {
			return err
		}
		if a.hole != nil {
			if value, err = spell(a.name, value); err != nil {
				return f.message.locateAt(a.Place, fmt.Errorf("{%.120s}: %w", a.hole.Source, err))
			}
		}
		if a.name == posName {
			in.POS = value
		} else if value != "" {
			in.set(a.name, value)
		}
	}
	if n.lemma.hole != nil && in.Lemma == document.Lemma {
		in.set(literalName, "Yes")
	}
	return nil
}

func (f *filler) text(s slot, scope *expression.Scope, of *instance, part string) (string, error) {
	if s.hole == nil {
		return s.text, nil
	}
	text, err := s.hole.Text(scope)
	if err == nil && len(text) > graphs.MaxLemmaBytes {
		err = fmt.Errorf("{%.120s}: the value is over the limit of 1,000 bytes", s.hole.Source)
	}
	if err != nil {
		return "", f.message.locateAt(s.Place, err)
	}
	of.holes = append(of.holes, Hole{s.Place, of.ID, part, s.hole.Source, text, !s.hole.Wrote(text)})
	return text, nil
}

func (f *filler) branch(in *instance, e edge, r *round) error {
	targets, err := f.instances(e.to, r)
	if err != nil {
		return err
	}
	if f.edges += len(targets); f.edges > graphs.MaxDocumentEdges {
		return f.message.locateAt(e.Place, graphs.ErrDocumentLimit)
	}
	list := &in.below
	if e.isListed() {
		list, in.memberRole = &in.members, e.role
	}
	for _, to := range targets {
		marker, err := f.text(e.marker, r.scope, to, Marker)
		if err != nil {
			return err
		}
		*list = append(*list, branch{e.role, marker, to})
	}
	return nil
}

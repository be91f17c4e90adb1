package catalog

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/formats/notation"
	"utter/internal/messages/document"
	"utter/internal/messages/expression"
	"utter/internal/messages/template"
)

// node is a node of a message, with its phrases put in.
type node struct {
	template.Place
	id         string
	lemma      slot
	attributes []attribute
	edges      []edge
	conditions []*expression.Expression
	each       *repeat
	// within is the innermost repeated node that this one hangs only from, or nil.
	within *node
	// variables are those of the repeats that it is written under.
	variables []variable
	// lemmaEnd is where a pin would be written. A bare literal has none, nor has a node that a phrase shares among messages.
	lemmaEnd template.Spot
	// isBare marks a literal that the message itself writes with no brackets.
	isBare bool
}

// slot is a word of the catalog, or a hole.
type slot struct {
	template.Place
	text string
	hole *expression.Expression
	span notation.Span
}

type attribute struct {
	name string
	slot
}

type edge struct {
	template.Place
	// role is as it is written. That of a member or a sentence has no number: it is rank, or 0.
	role   string
	rank   int
	marker slot
	to     *node
	// roleEnd is where the role's name ends, and idEnd where the id does that it leads to. An edge of a phrase has neither.
	roleEnd, idEnd template.Spot
}

const memberRole = "op"

func (e edge) isListed() bool { return e.role == memberRole || e.role == document.SentenceRole }

type repeat struct {
	name string
	list *expression.Expression
}

type variable struct {
	name string
	of   *node
}

// names are the ids of one graph. A phrase also sees those of the graph that uses it.
type names struct {
	ids    map[string]*node
	outer  *names
	prefix string
	phrase *phrase
}

// compiler builds one message.
type compiler struct {
	*loader
	lang  string
	all   []*node
	links []link
	// isPhrase is set while a phrase is checked by itself, when its names and other phrases may be open.
	isPhrase bool
}

// link is an edge to an id, which may be defined further on.
type link struct {
	from  *node
	edge  int
	id    template.Term
	names *names
}

const mostNodes = 2 * template.MostNodes

func (l *loader) compile(top *template.Node, lang string, isPhrase bool) *node {
	c := compiler{loader: l, lang: lang, isPhrase: isPhrase}
	root := c.define(top, &names{ids: map[string]*node{}}, nil)
	for _, link := range c.links {
		for at := link.names; at != nil && link.from.edges[link.edge].to == nil; at = at.outer {
			link.from.edges[link.edge].to = at.ids[link.id.Text]
		}
		if link.from.edges[link.edge].to == nil && !isPhrase {
			c.fail(link.id.Place, "%w; write (id / lemma) for a word, or put a literal in quotes", graphs.ErrUndefined(link.id.Text))
		}
	}
	if !isPhrase && l.faults == nil {
		c.check(root)
	}
	return root
}

func (c *compiler) add(place template.Place, id string, variables []variable) *node {
	n := &node{Place: place, id: id, variables: variables}
	c.all, c.nodes = append(c.all, n), c.nodes+1
	return n
}

func (c *compiler) define(written *template.Node, in *names, variables []variable) *node {
	n := c.add(written.Place, in.prefix+written.ID, variables)
	c.fillIn(n, written, in)
	return n
}

// fillIn gives a node what is written for it: first in its phrase, if it is one, and then where it stands.
func (c *compiler) fillIn(n *node, written *template.Node, in *names) {
	if in.ids[written.ID] != nil {
		c.fail(written.Place, "%w", graphs.ErrIDUsedTwice(written.ID))
	}
	if in.ids[written.ID] = n; in.phrase == nil {
		n.lemmaEnd = written.Lemma.End
	}
	for _, r := range written.Relations {
		if strings.EqualFold(r.Name, "each") {
			c.setEach(n, r)
		}
	}
	if name, isPhrase := strings.CutPrefix(written.Lemma.Text, "@"); isPhrase && written.Lemma.Kind == template.Symbol {
		c.usePhrase(n, name, written.Place, in)
	} else {
		n.lemma = c.slot(written.Lemma)
	}
	inherited := len(n.attributes)
	for _, r := range written.Relations {
		switch name, isAttribute := attributeName(r); {
		case strings.EqualFold(r.Name, "each"):
		case strings.EqualFold(r.Name, "if") && r.Value.Kind != template.Hole:
			c.fail(r.Place, ":if takes a condition in braces, as in :if {eta != nil}")
		case strings.EqualFold(r.Name, "if"):
			n.conditions = append(n.conditions, c.expression(r.Place, r.Value.Text))
		case isAttribute:
			c.addAttribute(n, name, r, inherited)
		default:
			c.addEdge(n, r, in)
		}
	}
}

func (c *compiler) usePhrase(n *node, name string, place template.Place, in *names) {
	p := nearest(c.phrases[name], c.lang, func(p *phrase) string { return p.lang })
	switch {
	case c.isPhrase:
		return
	case p == nil:
		c.fail(place, "no ::phrase %.40q is defined for the language %s", name, c.lang)
		return
	case c.nodes > mostNodes:
		c.fail(place, "with its phrases put in, the catalog is over the limit of 200,000 nodes")
		return
	}
	for at := in; at != nil; at = at.outer {
		if at.phrase == p {
			c.fail(place, "the phrase %.40q uses itself", name)
			return
		}
	}
	// No written id has a slash, so these are free.
	prefix := n.id + "/"
	if strings.HasPrefix(in.prefix, prefix) {
		prefix = in.prefix + "/"
	}
	c.fillIn(n, p.top, &names{ids: map[string]*node{}, outer: in, prefix: prefix, phrase: p})
}

var eachSyntax = regexp.MustCompile(`(?s)^\s*([\pL_][\pL\d_]*)\s+in\b(.+)$`)

func (c *compiler) setEach(n *node, r template.Relation) {
	match := eachSyntax.FindStringSubmatch(r.Value.Text)
	if match == nil || r.Value.Kind != template.Hole || n.each != nil {
		c.fail(r.Place, "a node takes one :each, with a name and a list, as in :each {item in items}")
		return
	}
	n.each = &repeat{match[1], c.expression(r.Place, match[2])}
	n.variables = append(slices.Clip(n.variables), variable{match[1], n})
}

func (c *compiler) slot(term template.Term) slot {
	if term.Kind == template.Hole {
		return slot{Place: term.Place, hole: c.expression(term.Place, term.Text), span: term.Span}
	}
	return slot{Place: term.Place, text: term.Text, span: term.Span}
}

var listedRole = regexp.MustCompile(`(?i)^(op|snt)([1-9]\d{0,8})?(?:\.(.+))?$`)

func (c *compiler) addEdge(n *node, r template.Relation, in *names) {
	e := edge{Place: r.Place, role: r.Name, marker: c.slot(r.Marker)}
	if in.phrase == nil {
		e.roleEnd = r.NameEnd
	}
	if match := listedRole.FindStringSubmatch(r.Name); match != nil {
		e.role, e.marker.text = strings.ToLower(match[1]), e.marker.text+match[3]
		e.rank, _ = strconv.Atoi(match[2])
	} else {
		c.checkRole(e)
	}
	switch {
	case r.Node != nil:
		e.to = c.define(r.Node, in, n.variables)
	case r.Value.Kind == template.Symbol && !notation.IsBareNumber(r.Value.Text):
		if c.links = append(c.links, link{n, len(n.edges), r.Value, in}); in.phrase == nil {
			e.idEnd = r.Value.End
		}
	default:
		e.to = c.add(r.Value.Place, "literal "+strconv.Itoa(len(c.all)), n.variables)
		e.to.lemma, e.to.attributes = c.slot(r.Value), []attribute{{literalName, slot{text: "Yes"}}}
		e.to.isBare = in.phrase == nil
	}
	n.edges = append(n.edges, e)
}

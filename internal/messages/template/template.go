// Package template reads the syntax of a catalog: PENMAN graphs with holes, each under its "# ::name value" comments.
package template

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/formats/notation"
)

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Errorf makes an error that starts with the place.
func (p Place) Errorf(format string, args ...any) error {
	return fmt.Errorf("%v: %w", p, fmt.Errorf(format, args...))
}

// Spot is a place with the number of bytes before it on its line.
type Spot struct {
	Place
	Column int
}

// Block is a graph with the comments above it.
type Block struct {
	Fields []Field
	Top    *Node
	// Span is where the graph is written, without its comments.
	Span notation.Span
	// Doubt says that the graph is indented otherwise than its brackets nest. It may be nil.
	Doubt error
}

// Field is one "::name value". Its name is in lower case.
type Field struct {
	Place
	Name, Value string
}

// Node is "(id / lemma :name value …)".
type Node struct {
	Place
	ID        string
	Lemma     Term
	Relations []Relation
}

// Relation is an edge or a grammeme. It has a Node or a Value.
type Relation struct {
	Place
	// Name has no colon. A marker that is a plain word is part of it.
	Name   string
	Marker Term
	Node   *Node
	Value  Term
	// NameEnd is where a marker would be written.
	NameEnd Spot
}

// Term is a word, a string without its quotes, or a hole without its braces.
type Term struct {
	Place
	Kind Kind
	Text string
	End  Spot
	// Span covers it as it is written, with its quotes or braces.
	Span notation.Span
}

// Parse reads a file with LF line ends. It goes on after a bad graph, and gives an error for each.
func Parse(text, file string) (blocks []Block, faults []error) {
	p := parser{lexer: lexer{rest: text, place: Place{file, 1}}}
	var fields []Field
	for p.advance(); p.token.Kind != end; {
		if p.token.Kind == comment {
			fields = append(fields, fieldsOf(p.token.Term)...)
			p.advance()
			continue
		}
		p.nodes, p.nesting = 0, notation.Nesting{}
		start := p.token.Span.Start
		if top, err := p.node(); err != nil {
			faults = append(faults, err)
			p.skipGraph()
		} else {
			blocks = append(blocks, Block{fields, top, notation.Span{Start: start, End: p.taken}, p.doubt()})
		}
		fields = nil
	}
	if fields != nil {
		faults = append(faults, fields[0].Errorf("no graph follows ::%s", fields[0].Name))
	}
	return blocks, faults
}

var (
	field = regexp.MustCompile(`^::(\S*)\s*(.*)$`)
	// wordField has one word for its value, so that another field may follow on its line.
	wordField = regexp.MustCompile(`(?i)^::(message|phrase|lang|fallback|version)\s+(\S+)\s+(::.*)$`)
)

func fieldsOf(line Term) (fields []Field) {
	rest := line.Text
	for match := wordField.FindStringSubmatch(rest); match != nil; match = wordField.FindStringSubmatch(rest) {
		fields, rest = append(fields, Field{line.Place, strings.ToLower(match[1]), match[2]}), match[3]
	}
	match := field.FindStringSubmatch(rest)
	return append(fields, Field{line.Place, strings.ToLower(match[1]), match[2]})
}

// MostNodes is the limit on the nodes of one graph as it is written.
const MostNodes = 100_000

var errNodeLimit = errors.New("the graph is over the limit of 100,000 nodes")

type parser struct {
	lexer
	token        token
	nodes, depth int
	nesting      notation.Nesting
	// taken is the offset at which the last token taken ends.
	taken int
}

func (p *parser) advance() (taken token) {
	taken, p.token = p.token, p.next()
	switch p.taken = taken.Span.End; taken.Kind {
	case open:
		p.nesting.Open(taken.Line, taken.column)
	case closing:
		p.nesting.Close(taken.Line, taken.column)
	case role:
		p.nesting.Role(taken.Line, taken.column)
	default:
		p.nesting.Word(taken.Line, taken.column, taken.Text)
	}
	return taken
}

func (p *parser) doubt() error {
	if line, doubt := p.nesting.Doubt(); line > 0 {
		return Place{p.place.File, line}.Errorf("%s", doubt)
	}
	return nil
}

// skipGraph finds where the next graph could start.
func (p *parser) skipGraph() {
	for p.token.Kind != end && p.token.Kind != comment && !(p.token.Kind == open && p.token.opensLine) {
		p.advance()
	}
}

// expect takes a token of one of the kinds.
func (p *parser) expect(what string, kinds ...Kind) (token, error) {
	for _, kind := range kinds {
		if p.token.Kind == kind && p.token.err == nil {
			return p.advance(), nil
		}
	}
	found := p.token
	switch {
	case found.Kind == end, found.Kind == comment:
		return found, found.Errorf("the graph ends where %s should be", what)
	case found.err != nil:
		return p.advance(), found.Errorf("%w", found.err)
	}
	return p.advance(), found.Errorf("found %.40q where %s should be", found.Text, what)
}

func (p *parser) node() (*Node, error) {
	bracket, err := p.expect(`a graph's "(" or a comment's "#"`, open)
	if err != nil {
		return nil, err
	}
	p.nodes, p.depth = p.nodes+1, p.depth+1
	defer func() { p.depth-- }()
	switch {
	case p.nodes > MostNodes:
		return nil, bracket.Errorf("%w", errNodeLimit)
	case p.depth > graphs.MaxNodes:
		return nil, bracket.Errorf("the graph is over the limit of 1,000 brackets deep")
	}
	var start [3]token
	for i, kinds := range [][]Kind{{Symbol}, {slash}, {Symbol, String, Hole}} {
		if start[i], err = p.expect([]string{"a node's id", `the "/" after a node's id`, "a lemma"}[i], kinds...); err != nil {
			return nil, err
		}
	}
	n := &Node{Place: bracket.Place, ID: start[0].Text, Lemma: start[2].Term}
	for {
		if p.token.Kind == end || p.token.Kind == comment || p.token.Kind == open && p.token.opensLine {
			line, err := p.nesting.Unclosed()
			return nil, Place{n.File, line}.Errorf("%w", err)
		}
		next, err := p.expect(`a role such as :A1, or ")",`, role, closing)
		if err != nil || next.Kind == closing {
			return n, err
		}
		relation, err := p.relation(next)
		if err != nil {
			return nil, err
		}
		n.Relations = append(n.Relations, relation)
	}
}

func (p *parser) relation(name token) (r Relation, err error) {
	r = Relation{Place: name.Place, Name: name.Text, Marker: name.marker, NameEnd: name.End}
	if p.token.Kind == open {
		r.Node, err = p.node()
		return r, err
	}
	value, err := p.expect("the value of :"+name.Text, Symbol, String, Hole)
	r.Value = value.Term
	return r, err
}

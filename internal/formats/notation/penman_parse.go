package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"utter/internal/formats/graphs"
	"utter/internal/formats/records"

	"golang.org/x/text/unicode/norm"
)

var bareNumber = regexp.MustCompile(`^[+-]?\.?\d+([.,:-]\d+)*([eE][+-]?\d+)?%?$`)

// IsBareNumber reports whether a symbol is a literal without quotes. It covers 1,200.50, 14:30, 2024-05-01 and 18%.
func IsBareNumber(symbol string) bool { return bareNumber.MatchString(symbol) }

var writtenGrammemes = slices.Concat(graphs.GrammemeNames, graphs.PlannedNames)

// penmanParser reads
//
//	node  = "(" id "/" lemma { ":" name value } ")"
//	value = node | id | number | string | grammeme value
type penmanParser struct {
	tokens []penmanToken
	// line is that of the last token taken, where a fault is reported.
	line int
	// defined has every id of the graph, true once its node has been read.
	defined map[string]bool
	graph   records.Graph
}

func parsePenman(tokens []penmanToken, meta penmanMeta) Input {
	p := penmanParser{tokens: tokens, line: tokens[0].line, defined: map[string]bool{}}
	p.graph.ID, p.graph.Lang = meta.id, meta.lang
	err := meta.err
	if err == nil {
		err = p.parse()
	}
	if err != nil {
		return Input{ID: meta.id, Line: p.line, Refs: meta.refs, Err: err}
	}
	if meta.noTop {
		p.graph.Top = ""
	}
	in := graphInput(p.graph.Record(), tokens[0].line)
	in.Refs, in.route = meta.refs, meta.route
	return in
}

func (p *penmanParser) parse() (err error) {
	if first := p.tokens[0]; first.kind == penmanSymbol && strings.ContainsAny(first.text[:1], "{[") {
		return errors.New("this looks like JSON, not PENMAN; use --from json")
	}
	for i, token := range p.tokens {
		if token.err != nil {
			p.line = token.line
			return token.err
		}
		if i > 0 && p.tokens[i-1].kind == penmanOpen {
			p.defined[norm.NFC.String(token.text)] = false
		}
	}
	// A missing bracket can cause other faults before the end, so it is told first.
	if line, err := nestingOf(p.tokens).Unclosed(); err != nil && p.tokens[0].kind == penmanOpen {
		p.line = line
		return err
	}
	if first := p.take(); first.kind != penmanOpen {
		return fmt.Errorf(`found %v where a graph should start with "(", or a comment with "#"`, first)
	}
	if p.graph.Top, err = p.node(); err != nil {
		return err
	}
	if extra := p.take(); extra.kind != penmanEnd {
		return fmt.Errorf(`found %v after the bracket that closes the graph; is there a ")" too many?`, extra)
	}
	return nil
}

func (p *penmanParser) take() penmanToken {
	if len(p.tokens) == 0 {
		return penmanToken{}
	}
	token := p.tokens[0]
	p.tokens, p.line = p.tokens[1:], token.line
	return token
}

// node reads what follows an opening bracket, and returns the node's id.
func (p *penmanParser) node() (string, error) {
	opened := p.line
	name, slash, lemma := p.take(), p.take(), p.take()
	id := norm.NFC.String(name.text)
	switch {
	case name.kind != penmanSymbol || slash.kind != penmanSlash || lemma.kind != penmanSymbol && lemma.kind != penmanString:
		p.line = opened
		return "", fmt.Errorf(`a node starts as "(id / lemma", but this one as %.60q`,
			strings.TrimSpace("("+name.text+" "+slash.text+" "+lemma.text))
	case p.defined[id]:
		return "", graphs.ErrIDUsedTwice(id)
	case len(p.graph.Nodes) >= graphs.MaxNodes && !p.inDocument():
		return "", graphs.ErrNodeLimit
	}
	p.defined[id] = true
	index := len(p.graph.Nodes)
	p.graph.Nodes = append(p.graph.Nodes, graphs.Node{ID: id, Lemma: lemma.text})
	for {
		token := p.take()
		if token.kind == penmanClose {
			return id, nil
		}
		if token.kind != penmanRole {
			return "", fmt.Errorf(`node %.40q: found %v where a role such as :A1, or ")", should be; `+
				`quote a lemma that holds a space, "/" or bracket`, id, token)
		}
		if err := p.relation(index, token); err != nil {
			return "", err
		}
	}
}

// inDocument lifts the limits of one sentence. That of a record's bytes still holds.
func (p *penmanParser) inDocument() bool { return p.graph.Nodes[0].Lemma == graphs.DocumentLemma }

// relation reads the value of a role, a grammeme or :pos.
func (p *penmanParser) relation(index int, name penmanToken) error {
	node, value := &p.graph.Nodes[index], p.take()
	var err error
	switch {
	case value.kind != penmanOpen && value.kind != penmanSymbol && value.kind != penmanString:
		err = fmt.Errorf("%v has no value", name)
	case !p.isAttribute(name, value):
		return p.edge(node.ID, name, value)
	case value.kind == penmanOpen:
		err = fmt.Errorf("%v takes a plain value, not a node", name)
	case strings.EqualFold(name.text, "pos"):
		err = setPOS(node, value.text)
	default:
		err = graphs.SetWrittenGrammeme(&node.Feats, name.text, value.text)
	}
	if err != nil {
		return fmt.Errorf("node %.40q: %w", node.ID, err)
	}
	return nil
}

func setPOS(node *graphs.Node, given string) error {
	pos, err := graphs.NormalizePOS(given)
	if err == nil && node.POS != "" && node.POS != pos {
		return fmt.Errorf("pos is given twice, as %q and %q", node.POS, pos)
	}
	node.POS = pos
	return err
}

// isAttribute tells a grammeme from a role. Letter case does not count, so only
// the value tells the grammeme Poss from the role POSS.
func (p *penmanParser) isAttribute(name, value penmanToken) bool {
	grammeme, ok := graphs.SpelledAs(name.text, writtenGrammemes)
	if grammeme == "Poss" {
		isFlag := graphs.IsYesOrNo(value.text)
		_, isID := p.defined[value.text]
		return isFlag && (name.text == grammeme || value.kind == penmanSymbol && !isID)
	}
	return ok || strings.EqualFold(name.text, "pos")
}

func (p *penmanParser) edge(from string, role, value penmanToken) error {
	edge := graphs.Edge{From: from, Role: role.text, Marker: role.marker}
	if _, err := graphs.NormalizeEdge(edge); err != nil && !graphs.IsPlannedRole(edge.Role) {
		if unknown, ok := errors.AsType[graphs.UnknownRoleError](err); ok {
			known := slices.Concat(graphs.RoleNames, writtenGrammemes, []string{"pos", graphs.RefRole})
			err = graphs.UnknownGrammeme(unknown.Name, "role or grammeme", known)
		}
		p.line = role.line
		return fmt.Errorf("node %.40q: %w", from, err)
	}
	index := len(p.graph.Edges)
	if index >= graphs.MaxEdges && !p.inDocument() {
		return graphs.ErrEdgeLimit
	}
	p.graph.Edges = append(p.graph.Edges, edge)
	to, err := p.target(value)
	p.graph.Edges[index].To = to
	return err
}

func (p *penmanParser) target(value penmanToken) (string, error) {
	if value.kind == penmanOpen {
		return p.node()
	}
	if value.kind == penmanSymbol {
		id := norm.NFC.String(value.text)
		_, isID := p.defined[id]
		switch isNumber := IsBareNumber(id); {
		case isID && isNumber:
			return "", fmt.Errorf("%v is both a number and a node's id; start the id with a letter, or quote the number", value)
		case isID:
			return id, nil
		case !isNumber:
			return "", fmt.Errorf(`%w; write (id / lemma) for a word, or put a literal in quotes`, graphs.ErrUndefined(id))
		}
	}
	// No symbol holds a space, so this id is free.
	id := "literal " + strconv.Itoa(len(p.graph.Nodes))
	p.graph.Nodes = append(p.graph.Nodes, graphs.Node{ID: id, Lemma: value.text, Feats: map[string]string{"Literal": "Yes"}})
	return id, nil
}

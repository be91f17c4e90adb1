package notation

import (
	"cmp"
	"fmt"
)

// Nesting compares the brackets of one PENMAN graph with its indentation, to tell where a ")" is missing.
// It is given every token in order, with its line and column.
type Nesting struct {
	open []bracket
	// line is that of the last token, column is its column, and indent that of the first token on its line.
	line, column, indent int
	// A plain slip is a line that starts no further in than the line on which an open node began.
	// A faint one only starts no further in than that node's role.
	plain, faint slip
}

type bracket struct {
	id                 string
	indent, roleColumn int
}

// slip is a node that the indentation closes at the end of a line, and the brackets do not.
type slip struct {
	id   string
	line int
}

// Open takes a "(".
func (n *Nesting) Open(line, column int) {
	role := n.column
	n.moveTo(line, column)
	n.open = append(n.open, bracket{indent: n.indent, roleColumn: role})
}

// Close takes a ")".
func (n *Nesting) Close(line, column int) {
	n.moveTo(line, column)
	n.open = n.open[:max(len(n.open)-1, 0)]
}

// Role takes the name of a role or a grammeme.
func (n *Nesting) Role(line, column int) {
	// A graph that is not indented at all tells nothing.
	if line > n.line && len(n.open) > 1 && column > n.open[0].indent {
		switch inner := n.open[len(n.open)-1]; {
		case column <= inner.indent:
			n.plain = cmp.Or(n.plain, slip{inner.id, n.line})
		case column <= inner.roleColumn:
			n.faint = cmp.Or(n.faint, slip{inner.id, n.line})
		}
	}
	n.moveTo(line, column)
}

// Word takes any other token.
func (n *Nesting) Word(line, column int, text string) {
	if last := len(n.open) - 1; last >= 0 && n.open[last].id == "" {
		n.open[last].id = text
	}
	n.moveTo(line, column)
}

func (n *Nesting) moveTo(line, column int) {
	if line > n.line {
		n.indent = column
	}
	n.line, n.column = line, column
}

// Unclosed is the fault of a graph that has ended with a bracket open, or nil.
func (n *Nesting) Unclosed() (line int, _ error) {
	const never = `the bracket "(" that opens node %.40q is never closed`
	switch found := cmp.Or(n.plain, n.faint); {
	case len(n.open) == 0:
		return 0, nil
	case found.line > 0:
		return found.line, fmt.Errorf(never+`; by the indentation, a ")" is missing at the end of this line`, found.id)
	}
	return n.line, fmt.Errorf(never, n.open[len(n.open)-1].id)
}

// Doubt tells of a graph whose brackets match, but nest otherwise than it is indented. The line is 0 if they agree.
func (n *Nesting) Doubt() (line int, doubt string) {
	if n.plain.line == 0 {
		return 0, ""
	}
	const message = `by the indentation node %.40q ends here, but its brackets also hold the next line; is a ")" in the wrong place?`
	return n.plain.line, fmt.Sprintf(message, n.plain.id)
}

func nestingOf(tokens []penmanToken) *Nesting {
	var n Nesting
	for _, t := range tokens {
		switch t.kind {
		case penmanOpen:
			n.Open(t.line, t.column)
		case penmanClose:
			n.Close(t.line, t.column)
		case penmanRole:
			n.Role(t.line, t.column)
		default:
			n.Word(t.line, t.column, t.text)
		}
	}
	return &n
}

package notation

import (
	"bytes"

	"utter/internal/formats/graphs"
)

// penmanGraph is the tokens of one graph, and the comments above it.
type penmanGraph struct {
	meta         penmanMeta
	tokens       []penmanToken
	line, column int
	offset       int
	depth        int
	last         penmanKind
	over         bool
	// cuts index each "(" that follows a role but stands where a graph could
	// start. They are where a graph that never closes was cut off.
	cuts []int
}

// readPenman cuts the text into graphs before it parses them, so that one with a
// bracket too few or too many costs one error and none of its neighbours.
func readPenman(c *cursor, yield func(Input) bool) {
	var graph penmanGraph
	var meta penmanMeta
	parted := false // by a blank or comment line from the last token
	flush := func() bool {
		more := graph.line == 0 || graph.emit(yield)
		graph = penmanGraph{tokens: graph.tokens[:0]}
		return more
	}
	for {
		c.skipBlanks()
		switch r := c.peek(); r {
		case endOfText:
			if in, failed := c.failure(); flush() && failed {
				yield(in)
			}
			return
		case '\n':
			parted = parted || c.opensLine
			if graph.depth <= 0 && !goesOnInPenman(c.arrived()) && !flush() {
				return
			}
			c.next()
		case '#':
			parted = parted || c.opensLine
			meta.add(c.restOfLine())
		default:
			if r == '(' && graph.endsBefore(c, parted, meta.given) && !flush() {
				return
			}
			if graph.line == 0 {
				graph.meta, graph.line, graph.column, graph.offset = meta, c.line, c.column, c.offset
			}
			graph.add(c)
			meta, parted = penmanMeta{}, false
		}
	}
}

// goesOnInPenman sees a role or bracket after the graph has closed, if it has arrived.
func goesOnInPenman(next []byte) bool {
	next = bytes.TrimLeft(next, " \t")
	return len(next) > 0 && (next[0] == ':' || next[0] == ')')
}

// endsBefore says whether the "(" at the cursor starts another graph.
func (g *penmanGraph) endsBefore(c *cursor, parted, labelled bool) bool {
	flush := c.opensLine && c.column <= g.column
	if g.last == penmanRole {
		return labelled && flush
	}
	return flush || parted || g.depth <= 0 && g.last == penmanClose
}

func (g *penmanGraph) add(c *cursor) {
	if c.peek() == '(' && len(g.tokens) > 0 && c.opensLine && c.column <= g.column && !g.over {
		g.cuts = append(g.cuts, len(g.tokens))
	}
	token := lexPenman(c)
	if token.isAlignmentOf(g.last) {
		return
	}
	if g.last = token.kind; token.kind == penmanOpen {
		g.depth++
	} else if token.kind == penmanClose {
		g.depth--
	}
	if g.over = c.offset-g.offset > graphs.MaxRecordBytes; !g.over {
		g.tokens = append(g.tokens, token)
	}
}

func (g *penmanGraph) emit(yield func(Input) bool) bool {
	if g.over {
		return yield(Input{ID: g.meta.id, Line: g.line, Refs: g.meta.refs, Err: graphs.ErrRecordLimit})
	}
	start, meta := 0, g.meta
	if g.depth > 0 {
		for _, cut := range g.cuts {
			if !yield(parsePenman(g.tokens[start:cut], meta)) {
				return false
			}
			start, meta = cut, penmanMeta{}
		}
	}
	return yield(parsePenman(g.tokens[start:], meta))
}

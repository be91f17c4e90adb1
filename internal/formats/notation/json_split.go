package notation

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"utter/internal/formats/graphs"
)

// readJSON cuts the text into objects and decodes each alone. A json.Decoder
// over the whole text could not go on after a syntax error, nor bound its memory.
func readJSON(c *cursor, yield func(Input) bool) {
	arrayLine := 0 // where the open array of graphs started
	for more := true; more; {
		switch r := c.peek(); {
		case r == endOfText:
			if in, failed := c.failure(); failed {
				yield(in)
			} else if arrayLine > 0 {
				yield(Input{Line: arrayLine, Err: errors.New(`the "[" that opens the array of graphs is never closed`)})
			}
			return
		case isBlank(r) || r == ',':
			c.next()
		case r == '[' && arrayLine == 0:
			arrayLine = c.line
			c.next()
		case r == ']' && arrayLine > 0:
			arrayLine = 0
			c.next()
		case r == '#' || r == '/' && c.byteAfter() == '/':
			c.restOfLine()
		case r == '{':
			more = readJSONObject(c, yield)
		default:
			if arrayLine == c.line {
				arrayLine = 0
			}
			more = yield(readNotJSON(c))
		}
	}
}

// jsonObject is the text of an object as far as it has been read.
type jsonObject struct {
	text         []byte
	line, column int
	depth        int
	over         bool
}

// readJSONObject reads to the brace that closes the object. If that is missing,
// the object ends where the next graph starts: at a "{" that opens a line, is
// indented no further, and either cannot stand there or has a graph's own keys.
func readJSONObject(c *cursor, yield func(Input) bool) bool {
	object := jsonObject{line: c.line, column: c.column}
	var inner struct{ start, line, depth int } // the latest "{" that may start a graph
	var previous rune
	var lastString []byte
	for r := c.peek(); r != endOfText; r = c.peek() {
		object.over = object.over || len(object.text) > graphs.MaxRecordBytes
		if r == '{' && object.depth > 0 && c.opensLine && c.column <= object.column {
			if previous != '[' && previous != ',' && previous != ':' {
				break
			}
			if object.over {
				object.text = object.text[:0]
			}
			inner.start, inner.line, inner.depth = len(object.text), c.line, object.depth+1
		}
		object.text = appendBounded(object.text, c.next())
		switch r {
		case '"':
			start := len(object.text)
			object.text = readJSONString(c, object.text)
			lastString = object.text[start:]
		case '{':
			object.depth++
		case '}':
			object.depth, inner.depth = object.depth-1, 0
		case ':':
			if object.depth == inner.depth && (string(lastString) == `nodes"` || string(lastString) == `edges"`) {
				rest := object.text[inner.start:]
				object.text = object.text[:inner.start]
				if !yield(object.decode()) {
					return false
				}
				object, inner.depth = jsonObject{text: rest, line: inner.line, column: object.column, depth: 1}, 0
			}
		}
		if !isBlank(r) {
			previous = r
		}
		if object.depth == 0 {
			object.takeTail(c)
			break
		}
	}
	return yield(object.decode())
}

// readJSONString reads past the closing quote, or to the end of the line.
func readJSONString(c *cursor, text []byte) []byte {
	escaped := false
	for r := c.peek(); r != '\n' && r != endOfText; r = c.peek() {
		text = appendBounded(text, c.next())
		if r == '"' && !escaped {
			break
		}
		escaped = r == '\\' && !escaped
	}
	return text
}

// takeTail adds what follows a brace that closed the object too early, so that
// it is reported with the object and not as a graph of its own.
func (o *jsonObject) takeTail(c *cursor) {
	c.skipBlanks()
	if c.peek() == ',' {
		c.next()
		c.skipBlanks()
	}
	switch c.peek() {
	case endOfText, '{', '[', '#', '/':
		return
	case ']':
		if rest := bytes.TrimLeft(c.arrived(), " \t"); len(rest) == 0 || rest[0] != '}' && rest[0] != ',' {
			return
		}
	case '\n':
		if !o.goesOn(c) {
			return
		}
	}
	o.text = append(o.text, c.restOfLine()...)
	for c.peek() == '\n' && o.goesOn(c) {
		o.text = appendBounded(o.text, c.next())
		for _, b := range c.restOfLine() {
			if len(o.text) <= graphs.MaxRecordBytes {
				o.text = append(o.text, b)
			}
		}
	}
}

// goesOn says whether the next line, if it has arrived, belongs to an object of several lines.
func (o *jsonObject) goesOn(c *cursor) bool {
	next := c.arrived()
	content := bytes.TrimLeft(next, " \t")
	if c.line == o.line || len(content) == 0 {
		return false
	}
	deeper := len(next)-len(content) > o.column
	return content[0] == '"' || content[0] == '}' || deeper && content[0] == ']'
}

// readNotJSON reports a line that starts no object, with the indented lines under it.
func readNotJSON(c *cursor) Input {
	in := Input{Line: c.line}
	line := c.restOfLine()
	switch {
	case !utf8.Valid(line):
		in.Err = graphs.ErrNotUTF8
	case line[0] == '(':
		in.Err = errors.New("this looks like PENMAN, not JSON; use --from penman")
	case bytes.Count(line, []byte("\t")) == 9:
		in.Err = errors.New("this looks like CoNLL-U, not JSON; " +
			"use --from sr-deep or sr-shallow for an SR input, or utter derive for a treebank")
	default:
		in.Err = fmt.Errorf(`found %.40q where a JSON graph should start with "{"`, line)
	}
	for c.peek() == '\n' {
		next := c.arrived()
		content := bytes.TrimLeft(next, " \t")
		if len(content) == len(next) || len(content) == 0 || bytes.IndexByte([]byte("{(#\r\n"), content[0]) >= 0 {
			break
		}
		c.next()
		c.restOfLine()
	}
	return in
}

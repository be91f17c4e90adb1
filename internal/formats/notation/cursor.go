package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"utter/internal/formats/graphs"
)

const (
	endOfText rune = -1
	// badByte stands for a byte that is not UTF-8.
	badByte rune = -2
)

// cursor reads a text rune by rune and knows where it is. It never waits for
// more input than it was asked for. CR LF, and a lone CR, read as LF.
type cursor struct {
	in           *bufio.Reader
	line, column int
	offset       int
	// opensLine says that only white space precedes the cursor on its line.
	opensLine bool
	// ahead is the next rune, if width is not 0.
	ahead   rune
	width   int
	afterCR bool
	err     error
}

func newCursor(r *bufio.Reader) *cursor { return &cursor{in: r, line: 1, opensLine: true} }

func (c *cursor) peek() rune {
	for c.width == 0 {
		if c.err != nil {
			return endOfText
		}
		c.ahead, c.width, c.err = c.in.ReadRune()
		switch {
		case c.ahead == '\n' && c.afterCR:
			c.width, c.afterCR = 0, false
			c.offset++
		case c.ahead == '\r':
			c.ahead, c.afterCR = '\n', true
		case c.ahead == utf8.RuneError && c.width == 1:
			c.ahead, c.afterCR = badByte, false
		default:
			c.afterCR = false
		}
	}
	return c.ahead
}

func (c *cursor) next() rune {
	r := c.peek()
	c.offset += c.width
	c.width = 0
	switch r {
	case '\n':
		c.line, c.column, c.opensLine = c.line+1, 0, true
	case '\ufeff':
	default:
		c.column++
		c.opensLine = c.opensLine && isBlank(r)
	}
	return r
}

// skipBlanks stops at the end of the line.
func (c *cursor) skipBlanks() {
	for r := c.peek(); r != '\n' && isBlank(r); r = c.peek() {
		c.next()
	}
}

// restOfLine consumes all but the line break, and keeps little more than a record may hold.
func (c *cursor) restOfLine() []byte {
	var text []byte
	for r := c.peek(); r != '\n' && r != endOfText; r = c.peek() {
		text = appendBounded(text, c.next())
	}
	return text
}

// byteAfter is the byte that follows the next rune, or 0.
func (c *cursor) byteAfter() byte {
	c.peek()
	after, err := c.in.Peek(1)
	if err != nil {
		c.err = err
		return 0
	}
	return after[0]
}

// arrived returns the bytes after the next rune that can be had without waiting.
func (c *cursor) arrived() []byte {
	c.peek()
	rest, _ := c.in.Peek(c.in.Buffered())
	if c.afterCR {
		return bytes.TrimPrefix(rest, []byte("\n"))
	}
	return rest
}

// failure is the Input for an error that ended the text early, such as a cut-off gzip file.
func (c *cursor) failure() (Input, bool) {
	if c.err == nil || errors.Is(c.err, io.EOF) {
		return Input{}, false
	}
	return Input{Line: c.line, Err: fmt.Errorf("cannot read on: %w", c.err)}, true
}

// appendBounded keeps a bad byte bad, and stops growing just past the record limit.
func appendBounded(text []byte, r rune) []byte {
	switch {
	case len(text) > graphs.MaxRecordBytes:
		return text
	case r == badByte:
		return append(text, 0xff)
	}
	return utf8.AppendRune(text, r)
}

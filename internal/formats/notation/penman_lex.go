package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/formats/graphs"
)

type penmanKind int

const (
	penmanEnd penmanKind = iota
	penmanOpen
	penmanClose
	penmanSlash
	penmanRole
	penmanSymbol
	penmanString
)

type penmanToken struct {
	kind penmanKind
	// text is a role without its colon, or a string without its quotes.
	text string
	// marker is a role's quoted or escaped marker, as in :AM."w/o" and :AM.w\u002fo.
	marker string
	line   int
	column int
	err    error
}

func (t penmanToken) String() string {
	if t.kind == penmanRole {
		return fmt.Sprintf("%.40q", ":"+t.text)
	}
	return fmt.Sprintf("%.40q", t.text)
}

// lexPenman reads the token at the cursor, which is no white space or comment.
func lexPenman(c *cursor) penmanToken {
	t := penmanToken{line: c.line, column: c.column}
	switch c.peek() {
	case '(':
		t.kind, t.text = penmanOpen, string(c.next())
	case ')':
		t.kind, t.text = penmanClose, string(c.next())
	case '/':
		t.kind, t.text = penmanSlash, string(c.next())
	case '"':
		t.kind = penmanString
		t.text, t.err = lexString(c)
	case ':':
		c.next()
		t.kind, t.text = penmanRole, withoutAlignment(lexWord(c, `()"`))
		if name, dotted := strings.CutSuffix(t.text, "."); dotted && c.peek() == '"' {
			t.text = name
			t.marker, t.err = lexString(c)
		} else if strings.Contains(t.text, `\u`) {
			t.text, t.marker = cutEscapedMarker(t.text)
		}
	default:
		t.kind, t.text = penmanSymbol, withoutAlignment(lexWord(c, `()"/`))
		if first, _ := utf8.DecodeRuneInString(t.text); strings.ContainsRune("“”„", first) {
			t.err = fmt.Errorf(`%v starts with a typographic quotation mark; use the straight one, "`, t)
		}
	}
	if !utf8.ValidString(t.text) || !utf8.ValidString(t.marker) {
		t.err = graphs.ErrNotUTF8
	}
	return t
}

// alignment is how aligners tie a part of a graph to the words of its sentence: dog~e.1.
var alignment = regexp.MustCompile(`~([a-z]\.?)?[0-9]+(,[0-9]+)*$`)

func withoutAlignment(word string) string {
	if at := strings.LastIndexByte(word, '~'); at > 0 && alignment.MatchString(word[at:]) {
		return word[:at]
	}
	return word
}

// isAlignmentOf finds one that is a token of its own, as after a string.
func (t penmanToken) isAlignmentOf(previous penmanKind) bool {
	return t.kind == penmanSymbol && strings.HasPrefix(t.text, "~") && alignment.FindString(t.text) == t.text &&
		(previous == penmanSymbol || previous == penmanString || previous == penmanRole)
}

// cutEscapedMarker leaves the "-of" with the role, so that an escaped one belongs to the marker.
func cutEscapedMarker(role string) (name, marker string) {
	written, reversed := graphs.CutOf(role)
	name, escaped, _ := strings.Cut(written, ".")
	marker, _, closed := cutString(escaped + `"`)
	switch {
	case !closed || marker == "":
		return role, ""
	case reversed:
		name += "-of"
	}
	return name, marker
}

// lexWord stops at a colon that starts a role, but not at the one in 14:30.
func lexWord(c *cursor, stops string) string {
	var text []byte
	for r := c.peek(); r != endOfText && !isBlank(r) && !strings.ContainsRune(stops, r); r = c.peek() {
		if r == ':' && len(text) > 0 && unicode.IsLetter(rune(c.byteAfter())) {
			break
		}
		text = appendBounded(text, c.next())
	}
	return string(text)
}

func lexString(c *cursor) (string, error) {
	c.next()
	text := string(readJSONString(c, nil))
	if value, _, closed := cutString(text); closed {
		return value, nil
	}
	if len(text) > graphs.MaxRecordBytes {
		return "", graphs.ErrRecordLimit
	}
	return text, errors.New(`a quotation mark is not closed on its line; write \" for a quotation mark and \n for a line break`)
}

// cutString reads up to a closing quote. The escapes are \" \\ \n \r \t and
// \u0000; any other backslash is a backslash.
func cutString(text string) (value, rest string, closed bool) {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			return out.String(), text[i+1:], true
		}
		if text[i] == '\\' && i+1 < len(text) && strings.IndexByte(`"\nrtu`, text[i+1]) >= 0 {
			if r, _, tail, err := strconv.UnquoteChar(text[i:], '"'); err == nil {
				out.WriteRune(r)
				i = len(text) - len(tail) - 1
				continue
			}
		}
		out.WriteByte(text[i])
	}
	return "", "", false
}

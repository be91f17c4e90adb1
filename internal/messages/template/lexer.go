package template

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"utter/internal/formats/notation"
)

// Kind is the kind of a token.
type Kind int

// The kinds that a Term can have, and then the other tokens.
const (
	Absent Kind = iota
	Symbol
	String
	Hole

	open
	closing
	slash
	role
	// comment is one that starts with "::". Others are white space.
	comment
	end
)

type token struct {
	Term
	marker    Term
	column    int
	opensLine bool
	err       error
}

type lexer struct {
	rest  string
	place Place
	// midLine is set once the line has had any character.
	midLine bool
	// column counts the bytes of the line that are taken.
	column int
	offset int
}

func (l *lexer) take(n int) string {
	taken := l.rest[:n]
	l.rest, l.place.Line = l.rest[n:], l.place.Line+strings.Count(taken, "\n")
	l.offset += n
	if l.column += n; strings.Contains(taken, "\n") {
		l.column = n - strings.LastIndexByte(taken, '\n') - 1
	}
	if n > 0 {
		l.midLine = taken[n-1] != '\n'
	}
	return taken
}

func (l *lexer) takeUntil(stop func(rune) bool) string {
	if n := strings.IndexFunc(l.rest, stop); n >= 0 {
		return l.take(n)
	}
	return l.take(len(l.rest))
}

// isBlank counts a byte-order mark, since files get joined end to end.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

var marks = map[byte]Kind{'(': open, ')': closing, '/': slash}

func (l *lexer) next() (t token) {
	for {
		l.takeUntil(func(r rune) bool { return !isBlank(r) })
		if t.Place, t.opensLine = l.place, !l.midLine; !strings.HasPrefix(l.rest, "#") {
			break
		}
		line := l.takeUntil(func(r rune) bool { return r == '\n' })
		if t.Text = strings.TrimSpace(strings.TrimLeft(line, "#")); strings.HasPrefix(t.Text, "::") {
			t.Kind = comment
			return t
		}
	}
	start := l.offset
	t.column = l.column
	switch {
	case l.rest == "":
		t.Kind = end
	case marks[l.rest[0]] != Absent:
		t.Kind = marks[l.rest[0]]
		t.Text = l.take(1)
	case l.rest[0] == ':':
		l.take(1)
		t.Kind, t.Text = role, l.word()
		if name, dotted := strings.CutSuffix(t.Text, "."); dotted && strings.IndexAny(l.rest, `"{`) == 0 {
			t.marker, t.err = l.term()
			// What follows the marker is "-of", or nothing.
			t.Text = name + l.word()
		}
	default:
		t.Term, t.err = l.term()
	}
	t.End, t.Span = Spot{l.place, l.column}, notation.Span{Start: start, End: l.offset}
	return t
}

// plainWord stops at a colon that starts a role, but not at the one in 14:30.
var plainWord = regexp.MustCompile(`^(?:[^\s\pZ\x{feff}()"/{:]|:\d)*`)

func (l *lexer) word() string { return norm.NFC.String(l.take(len(plainWord.FindString(l.rest)))) }

var (
	quoted = regexp.MustCompile(`^"(?:[^"\\\n]|\\.)*"`)
	escape = regexp.MustCompile(`\\(?:["\\nrt]|u[0-9a-fA-F]{4})`)
	// holePart is a brace, or a string of expr, in which braces do not count.
	holePart = regexp.MustCompile(`[{}]|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|` + "`[^`]*`" + `|\n[(]|\n# *::`)
)

func (l *lexer) term() (Term, error) {
	t := Term{Place: l.place, Kind: Symbol}
	switch l.rest[0] {
	case '"':
		text := l.take(max(len(quoted.FindString(l.rest)), 1))
		if len(text) == 1 {
			return t, errors.New(`a quotation mark is not closed on its line; write \" for a quotation mark and \n for a line break`)
		}
		t.Kind, t.Text = String, escape.ReplaceAllStringFunc(text[1:len(text)-1], unescape)
	case '{':
		return l.hole()
	default:
		if t.Text = l.word(); t.Text == "" {
			t.Text = l.takeUntil(isBlank)
		}
		if strings.IndexAny(t.Text, "“”„") == 0 {
			return t, errors.New(`a text starts with a typographic quotation mark; use the straight one, "`)
		}
	}
	return t, nil
}

func unescape(sequence string) string {
	r, _, _, _ := strconv.UnquoteChar(sequence, '"')
	return string(r)
}

// hole may run over lines, but not into the next graph.
func (l *lexer) hole() (Term, error) {
	t := Term{Place: l.place, Kind: Hole}
	for at, depth := 0, 0; ; {
		found := holePart.FindStringIndex(l.rest[at:])
		if found == nil {
			found = []int{len(l.rest) - at, 0}
		}
		if start := at + found[0]; start == len(l.rest) || l.rest[start] == '\n' {
			l.take(start)
			return t, errors.New(`the "{" of a hole is never closed`)
		}
		switch at += found[1]; l.rest[at-1] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			t.Text = l.take(at)[1 : at-1]
			return t, nil
		}
	}
}

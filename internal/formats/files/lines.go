package files

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"
)

// ErrLongLine stands for a line that Lines skipped.
var ErrLongLine = errors.New("the line is over the limit of 1 MiB")

const maxLine = 1 << 20

// Lines yields each line without its LF, CR LF or CR; the bytes are valid until
// the next one. A line over 1 MiB is yielded as ErrLongLine and reading goes on.
// Any other error is the last item.
func Lines(r io.Reader) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		in := bufio.NewReaderSize(r, 1<<16)
		var line []byte
		afterCR := false
		finish := func() bool {
			if len(line) > maxLine {
				return yield(nil, ErrLongLine)
			}
			return yield(line, nil)
		}
		for {
			if _, err := in.Peek(1); err != nil {
				if !errors.Is(err, io.EOF) {
					yield(nil, err)
				} else if len(line) > 0 {
					finish()
				}
				return
			}
			// Neither Peek nor Discard can fail within what is buffered.
			arrived, _ := in.Peek(in.Buffered())
			end := bytes.IndexAny(arrived, "\r\n")
			if end < 0 {
				end = len(arrived)
			}
			if len(line) <= maxLine {
				line = append(line, arrived[:end]...)
			}
			if end < len(arrived) {
				if ofCRLF := afterCR && len(line) == 0 && arrived[end] == '\n'; !ofCRLF && !finish() {
					return
				}
				line, afterCR = line[:0], arrived[end] == '\r'
				end++
			}
			_, _ = in.Discard(end)
		}
	}
}

// OneLine turns line breaks, tabs and other control characters into spaces, and leaves out
// those that set the direction. So a user's text can neither end a line nor steer a terminal.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r) || r == '\u2028' || r == '\u2029':
			return ' '
		case SetsDirection(r):
			return -1
		}
		return r
	}, text)
}

// SetsDirection finds Unicode's overrides, embeddings and isolates, which can make the rest of a line read backwards.
func SetsDirection(r rune) bool {
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// DirectionWarning says what OneLine leaves out of a sentence, or is empty.
func DirectionWarning(sentence string) string {
	for _, r := range sentence {
		if SetsDirection(r) {
			return fmt.Sprintf("the sentence has the bidirectional control %U, which only JSON output keeps", r)
		}
	}
	return ""
}

package files

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode"
)

// ErrLongLine stands for a line that Lines skipped.
var ErrLongLine = errors.New("the line is over the limit of 1 MiB")

const maxLine = 1 << 20

// Lines yields each line without its line ending; the bytes are valid until the
// next one. A line over 1 MiB is yielded as ErrLongLine and reading goes on.
// Any other error is the last item.
func Lines(r io.Reader) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		in := bufio.NewReaderSize(r, maxLine+len("\r\n"))
		for {
			line, err := in.ReadSlice('\n')
			long := errors.Is(err, bufio.ErrBufferFull)
			if long && !yield(nil, ErrLongLine) {
				return
			}
			for errors.Is(err, bufio.ErrBufferFull) {
				_, err = in.ReadSlice('\n')
			}
			if err != nil && !errors.Is(err, io.EOF) {
				yield(nil, err)
				return
			}
			if !long && len(line) > 0 && !yield(bytes.TrimRight(line, "\r\n"), nil) {
				return
			}
			if err != nil {
				return
			}
		}
	}
}

// OneLine turns line breaks, tabs and other control characters into spaces, so
// that a user's text can neither end a line nor steer a terminal.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text)
}

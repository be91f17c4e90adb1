package notation

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"

	"utter/internal/formats/graphs"
)

// Detect tells a file's notation by its extension or, if that names none, by its first
// graph. It waits for no more than that graph's first line, and returns the whole text.
func Detect(path string, r io.Reader) (Format, io.Reader) {
	if format := FormatOf(path); format != FormatJSON || strings.HasPrefix(extension(path), ".json") {
		return format, r
	}
	var start []byte
	for chunk := make([]byte, 1<<16); ; {
		n, err := r.Read(chunk)
		if start = append(start, chunk[:n]...); err != nil {
			r = endedReader{err}
		}
		line, whole := firstGraphLine(start)
		if bytes.HasPrefix(line, []byte("(")) {
			return FormatPenman, io.MultiReader(bytes.NewReader(start), r)
		}
		if whole || bytes.ContainsAny(line, "{[") || err != nil || len(start) > graphs.MaxRecordBytes {
			return FormatJSON, io.MultiReader(bytes.NewReader(start), r)
		}
	}
}

func extension(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
}

// firstGraphLine is the first line that is neither blank nor a comment, without its indentation.
func firstGraphLine(text []byte) (line []byte, whole bool) {
	for len(text) > 0 {
		text = bytes.TrimLeftFunc(text, isBlank)
		end := bytes.IndexAny(text, "\r\n")
		if whole = end >= 0; !whole {
			end = len(text)
		}
		if line, text = text[:end], text[end:]; !bytes.HasPrefix(line, []byte("#")) && !bytes.HasPrefix(line, []byte("//")) {
			return line, whole
		}
	}
	return nil, false
}

// endedReader repeats how a text ended, since a terminal says so only once.
type endedReader struct{ err error }

func (r endedReader) Read([]byte) (int, error) { return 0, r.err }

// Package files opens text files as users save them, and writes files atomically.
package files

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"io"
	"os"

	"github.com/moby/sys/atomicwriter"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Open reads a text file, which may be gzipped. The path "-" is standard input.
func Open(path string) (io.ReadCloser, error) {
	file := io.NopCloser(os.Stdin)
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
	}
	text, err := Text(file)
	if err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("%s: %w", Name(path), err)
	}
	return struct {
		io.Reader
		io.Closer
	}{text, file}, nil
}

// Text unzips r if it is gzipped, and obeys a byte-order mark. Bytes that are
// not UTF-8 pass unchanged, so that a parser can say on which line they are.
func Text(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(r, 1<<16)
	r = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		var err error
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, fmt.Errorf("the gzip header is damaged: %w", err)
		}
	}
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop)), nil
}

// Name is what messages call a path.
func Name(path string) string {
	if path == "-" {
		return "<stdin>"
	}
	return path
}

// WriteAtomic replaces the file at path, so that a reader sees the old bytes or
// the new ones and never a part.
func WriteAtomic(path string, data []byte) error {
	if err := atomicwriter.WriteFile(path, data, 0o644); err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}

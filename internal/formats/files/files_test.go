package files

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestOpenReadsFilesAsTheyAreSaved(t *testing.T) {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write([]byte("\ufeffé\n"))
	_ = w.Close()
	path := filepath.Join(t.TempDir(), "file")
	for saved, want := range map[string]string{
		"é\n": "é\n", "\ufeffé\n": "é\n", zipped.String(): "é\n", "\xff\xfe\xe9\x00\n\x00": "é\n",
		"": "", "a": "a", "\xe9\n": "\xe9\n", "\ufeff\xe9\n": "\xe9\n",
	} {
		if err := WriteAtomic(path, []byte(saved)); err != nil {
			t.Fatal(err)
		}
		file, err := Open(path)
		if err != nil {
			t.Fatal(err)
		}
		got, err := io.ReadAll(file)
		if err = errors.Join(err, file.Close()); err != nil || string(got) != want {
			t.Errorf("%q reads as %q (%v)", saved, got, err)
		}
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("writing left %v behind", left)
	}
}

func TestLinesTakesEveryEndingAndSkipsALongLine(t *testing.T) {
	var got []string
	for line, err := range Lines(strings.NewReader("a\r\n\nc\r\r" + strings.Repeat("x", 3*maxLine) + "\nb")) {
		if errors.Is(err, ErrLongLine) {
			line = []byte("long")
		}
		got = append(got, string(line))
	}
	if !slices.Equal(got, []string{"a", "", "c", "", "long", "b"}) {
		t.Errorf("got %.40q", got)
	}
}

package ngram

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/edsrzf/mmap-go"

	"utter/internal/formats/files"
)

// OpenFile reads a model of ours or an ARPA file. Either may be gzipped, and may change afterwards.
func OpenFile(path string) (*Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	m, err := open(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

func open(file *os.File) (*Model, error) {
	start := make([]byte, len(magic))
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if _, err := file.ReadAt(start, 0); err == nil && string(start) == magic {
			return copyFile(file, int(info.Size()))
		}
	}
	text, err := files.Text(file)
	if err != nil {
		return nil, err
	}
	stream := bufio.NewReader(text)
	if start, _ = stream.Peek(len(magic)); string(start) != magic {
		return ReadARPA(stream)
	}
	data, err := io.ReadAll(stream)
	if err != nil {
		return nil, err
	}
	return Load(data)
}

// copyFile does not map the file itself, since writing over that would end the process with SIGBUS.
// The copy lies outside Go's heap, where it would let as much garbage gather.
func copyFile(file *os.File, size int) (m *Model, err error) {
	mapped, err := mmap.MapRegion(nil, size, mmap.RDWR, mmap.ANON, 0)
	if err != nil {
		return nil, err
	}
	if _, err = io.ReadFull(file, mapped); err == nil {
		m, err = Load(mapped)
	}
	if err != nil {
		_ = mapped.Unmap()
		return nil, err
	}
	m.unmap = mapped.Unmap
	return m, nil
}

// Close releases the copy of a file. Neither the model nor its Bytes may be used
// afterwards. A model that lives as long as the process needs no Close.
func (m *Model) Close() error {
	unmap := m.unmap
	if m.unmap = nil; unmap == nil {
		return nil
	}
	return unmap()
}

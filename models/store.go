package models

import (
	"fmt"
	"os"
	"path/filepath"

	"utter/internal/formats/files"
)

const partExtension = ".bin"

// Load reads a model file, or a folder that SaveParts wrote.
func Load(path string) (m *Model, err error) {
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		m, err = fromParts(func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(path, name+partExtension)) })
	} else {
		var data []byte
		if data, err = os.ReadFile(path); err != nil {
			return nil, err
		}
		m, err = Unmarshal(data)
	}
	if err != nil {
		return nil, fmt.Errorf("model %s: %w", path, err)
	}
	return m, nil
}

func fromParts(read func(name string) ([]byte, error)) (*Model, error) {
	head, err := read(indexName)
	if err != nil {
		return nil, fmt.Errorf("it is no folder of a model's parts: %w", err)
	}
	if _, err := formatOf(head); err != nil {
		return nil, err
	}
	x, _, err := readIndex(head)
	if err != nil {
		return nil, err
	}
	return x.decode(func(e entry) ([]byte, error) { return read(e.Name) })
}

// Save writes a model file whole or not at all.
func (m *Model) Save(path string) error {
	data, err := m.Marshal()
	if err != nil {
		return err
	}
	return files.WriteAtomic(path, data)
}

// SaveParts writes the model as a folder with a file for each part, so that version
// control stores only the parts that changed. Load refuses a folder that was left half written.
func (m *Model) SaveParts(folder string) error {
	head, parts, err := m.encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, part := range append(parts, head) {
		if err := files.WriteAtomic(filepath.Join(folder, part.name+partExtension), part.data); err != nil {
			return err
		}
	}
	return nil
}

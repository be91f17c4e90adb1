package models

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	"utter/internal/parser"
)

// ErrNoParser is the cause when a model that was trained without a parser is asked for one.
var ErrNoParser = errors.New("it has no parser; add one with utter train --base MODEL --only parser")

// storedParser is read, checked and decoded when it is first asked for, so that realizing does not pay for it.
type storedParser struct {
	bytes  func() ([]byte, error)
	decode func() (*parser.Parser, error)
}

// Parser gives the model's parser. The first call loads it.
func (m *Model) Parser() (*parser.Parser, error) {
	if m.parser == nil {
		return nil, fmt.Errorf("model %s: %w", m.Version, ErrNoParser)
	}
	p, err := m.parser.decode()
	if err != nil {
		return nil, fmt.Errorf("model %s: its part %q: %w", m.Version, parserPart, err)
	}
	return p, nil
}

// HasParser does not load it.
func (m *Model) HasParser() bool { return m.parser != nil }

// SetParser stores a parser in the model.
func (m *Model) SetParser(p *parser.Parser) error {
	data, err := encodeCBOR(p)
	if err == nil {
		m.storeParser(entry{parserPart, uint64(len(data)), sha256.Sum256(data)}, func(entry) ([]byte, error) { return data, nil })
	}
	return err
}

// KeepParser gives the model the parser of another, if that has one.
func (m *Model) KeepParser(other *Model) {
	if m.parser = nil; other.parser != nil {
		m.parser = m.parserFrom(other.parser.bytes)
	}
}

func (m *Model) storeParser(e entry, bytesOf func(entry) ([]byte, error)) {
	m.parser = m.parserFrom(func() ([]byte, error) {
		data, err := bytesOf(e)
		if err != nil {
			return nil, err
		}
		return data, e.check(data)
	})
}

func (m *Model) parserFrom(bytes func() ([]byte, error)) *storedParser {
	return &storedParser{bytes, sync.OnceValues(func() (*parser.Parser, error) {
		data, err := bytes()
		if err != nil {
			return nil, err
		}
		// A later version may not decode at all, and its number says why.
		p := &parser.Parser{}
		if err := decodeCBOR(data, p); err != nil {
			return nil, errors.Join(parser.CheckVersion(p.Version), err)
		}
		return p, p.Prepare(m.Lang, m.Lexicon)
	})}
}

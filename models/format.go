package models

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"utter/internal/languages/packs"
)

// A model file, with its numbers little-endian:
//
//	 8 bytes  "UTTERMDL"
//	 4 bytes  format version
//	 4 bytes  length of the index
//	32 bytes  SHA-256 of the index
//	          the index, in deterministic CBOR
//	          the parts that it lists, end to end
//
// A model folder holds the same bytes: all up to the parts in index.bin, and each part in a file of its own.
const (
	magic         = "UTTERMDL"
	formatVersion = 2
	versionAt     = len(magic)
	indexSizeAt   = versionAt + 4
	checksumAt    = indexSizeAt + 4
	headerSize    = checksumAt + sha256.Size
)

// index holds every part's checksum, so its own checksum stands for the whole model.
type index struct {
	Lang    string
	Card    string
	Grammar int
	Parts   []entry

	checksum [sha256.Size]byte
}

type entry struct {
	Name     string
	Size     uint64
	Checksum [sha256.Size]byte
}

// piece is a part's bytes, or the header's and the index's.
type piece struct {
	name string
	data []byte
}

const indexName = "index"

// Marshal encodes the model and sets its Version. Equal models give equal bytes.
func (m *Model) Marshal() ([]byte, error) {
	head, parts, err := m.encode()
	if err != nil {
		return nil, err
	}
	all := [][]byte{head.data}
	for _, part := range parts {
		all = append(all, part.data)
	}
	return slices.Concat(all...), nil
}

func (m *Model) encode() (head piece, parts []piece, err error) {
	if parts, err = m.encodeParts(); err != nil {
		return head, nil, err
	}
	x := index{Lang: m.Lang, Card: m.Card, Grammar: m.Grammar}
	for _, part := range parts {
		x.Parts = append(x.Parts, entry{part.name, uint64(len(part.data)), sha256.Sum256(part.data)})
	}
	data, err := x.encode()
	m.Version = version(m.Lang, x.checksum[:])
	return piece{indexName, data}, parts, err
}

// encode gives the header and the index, and sets the checksum.
func (x *index) encode() ([]byte, error) {
	encoded, err := encodeCBOR(x)
	if err != nil {
		return nil, err
	}
	x.checksum = sha256.Sum256(encoded)
	header := binary.LittleEndian.AppendUint32([]byte(magic), formatVersion)
	header = binary.LittleEndian.AppendUint32(header, uint32(len(encoded)))
	return slices.Concat(header, x.checksum[:], encoded), nil
}

func version(lang string, checksum []byte) string { return fmt.Sprintf("%s-%x", lang, checksum[:6]) }

// Unmarshal decodes a model file. The model uses data, which must not change.
func Unmarshal(data []byte) (*Model, error) {
	found, err := formatOf(data)
	if err != nil {
		return nil, err
	}
	if found == 1 {
		return unmarshalVersion1(data)
	}
	x, rest, err := readIndex(data)
	if err != nil {
		return nil, err
	}
	expected, fits := uint64(len(data)-len(rest)), true
	for _, part := range x.Parts {
		expected, fits = expected+part.Size, fits && part.Size <= uint64(len(rest))
	}
	if !fits || expected != uint64(len(data)) {
		return nil, errWrongSize(len(data), expected)
	}
	parts := map[entry][]byte{}
	for _, e := range x.Parts {
		parts[e], rest = rest[:e.Size], rest[e.Size:]
	}
	return x.decode(func(e entry) ([]byte, error) { return parts[e], nil })
}

// formatOf checks what all versions open with.
func formatOf(data []byte) (uint32, error) {
	if start := data[:min(len(data), len(magic))]; len(data) == 0 || !bytes.HasPrefix([]byte(magic), start) {
		return 0, fmt.Errorf("it is no model of utter's: it starts with %q, where %q was expected", start, magic)
	}
	if len(data) < headerSize {
		return 0, errCutOff(len(data), uint64(headerSize))
	}
	found := binary.LittleEndian.Uint32(data[versionAt:])
	if found < 1 || found > formatVersion {
		return 0, fmt.Errorf("found format version %d, expected 1 to %d; a later format needs a later release of utter",
			found, formatVersion)
	}
	return found, nil
}

// readIndex takes data that formatOf has passed, and returns what follows the index too.
func readIndex(data []byte) (x *index, rest []byte, err error) {
	end := uint64(headerSize) + uint64(binary.LittleEndian.Uint32(data[indexSizeAt:]))
	if end > uint64(len(data)) {
		return nil, nil, errCutOff(len(data), end)
	}
	x = &index{checksum: sha256.Sum256(data[headerSize:end])}
	if err := compareChecksums(x.checksum[:], data[checksumAt:headerSize]); err != nil {
		return nil, nil, err
	}
	if err := decodeCBOR(data[headerSize:end], x); err != nil {
		return nil, nil, fmt.Errorf("its index cannot be read: %w", err)
	}
	if known := packs.GrammarVersion(x.Lang); x.Grammar > known {
		return nil, nil, fmt.Errorf("it was trained with version %d of the grammar for %q, and this release has version %d; "+
			"use a later release of utter, or train the model again with this one", x.Grammar, x.Lang, known)
	}
	return x, data[end:], nil
}

func compareChecksums(found, expected []byte) error {
	if !bytes.Equal(found, expected) {
		return fmt.Errorf("it is altered: found checksum %x, expected %x", found[:6], expected[:6])
	}
	return nil
}

func errCutOff(found int, least uint64) error {
	return fmt.Errorf("it is cut off: found %d bytes, expected at least %d", found, least)
}

func errWrongSize(found int, expected uint64) error {
	return fmt.Errorf("it is cut off or altered: found %d bytes, expected %d", found, expected)
}

func encodeCBOR(value any) ([]byte, error) {
	encoder, err := cbor.CoreDetEncOptions().EncMode()
	if err != nil {
		return nil, err
	}
	return encoder.Marshal(value)
}

func decodeCBOR(data []byte, into any) error {
	decoder, err := cbor.DecOptions{MaxArrayElements: 1 << 24, MaxMapPairs: 1 << 24, UTF8: cbor.UTF8DecodeInvalid}.DecMode()
	if err != nil {
		return err
	}
	return decoder.Unmarshal(data, into)
}

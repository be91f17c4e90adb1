package models

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"

	"github.com/fxamacker/cbor/v2"

	"utter/internal/formats/files"
	"utter/internal/learners/ngram"
)

// A model file, with its numbers little-endian:
//
//	 8 bytes  "UTTERMDL"
//	 4 bytes  format version
//	 4 bytes  length of the stages
//	 8 bytes  length of the language model
//	32 bytes  SHA-256 of all that follows
//	          the language model, which is used in place
//	          the stages: a Model in deterministic CBOR
const (
	magic         = "UTTERMDL"
	formatVersion = 1
	checksumAt    = 24
	headerSize    = checksumAt + sha256.Size
)

// Marshal encodes the model and sets its Version. Equal models give equal bytes.
func (m *Model) Marshal() ([]byte, error) {
	encoder, err := cbor.CoreDetEncOptions().EncMode()
	if err != nil {
		return nil, err
	}
	stages, err := encoder.Marshal(m)
	if err != nil {
		return nil, err
	}
	data := binary.LittleEndian.AppendUint32([]byte(magic), formatVersion)
	data = binary.LittleEndian.AppendUint32(data, uint32(len(stages)))
	data = binary.LittleEndian.AppendUint64(data, uint64(len(m.LM.Bytes())))
	data = bytes.Join([][]byte{data, make([]byte, sha256.Size), m.LM.Bytes(), stages}, nil)
	checksum := sha256.Sum256(data[headerSize:])
	copy(data[checksumAt:], checksum[:])
	m.Version = version(m.Lang, checksum[:])
	return data, nil
}

func version(lang string, checksum []byte) string { return fmt.Sprintf("%s-%x", lang, checksum[:6]) }

// Unmarshal decodes a model file. The model uses data, which must not change.
func Unmarshal(data []byte) (*Model, error) {
	lm, stages, err := split(data)
	if err != nil {
		return nil, err
	}
	// Checking takes as long as decoding, so the two run side by side.
	checksum := make(chan [sha256.Size]byte, 1)
	go func() { checksum <- sha256.Sum256(data[headerSize:]) }()
	decoder, err := cbor.DecOptions{MaxArrayElements: 1 << 24, MaxMapPairs: 1 << 24, UTF8: cbor.UTF8DecodeInvalid}.DecMode()
	if err != nil {
		return nil, err
	}
	m := &Model{}
	err = decoder.Unmarshal(stages, m)
	if found := <-checksum; !bytes.Equal(found[:], data[checksumAt:headerSize]) {
		return nil, fmt.Errorf("it is altered: found checksum %x, expected %x", found[:6], data[checksumAt:][:6])
	}
	if err != nil {
		return nil, fmt.Errorf("its stages cannot be read: %w", err)
	}
	if m.LM, err = ngram.Load(lm); err != nil {
		return nil, fmt.Errorf("its language model cannot be read: %w", err)
	}
	m.Version = version(m.Lang, data[checksumAt:])
	return m, m.prepare()
}

func split(data []byte) (lm, stages []byte, err error) {
	if start := data[:min(len(data), len(magic))]; len(data) == 0 || !bytes.HasPrefix([]byte(magic), start) {
		return nil, nil, fmt.Errorf("it is no model of utter's: it starts with %q, where %q was expected", start, magic)
	}
	if len(data) < headerSize {
		return nil, nil, fmt.Errorf("it is cut off: found %d bytes, expected at least %d", len(data), headerSize)
	}
	if found := binary.LittleEndian.Uint32(data[8:]); found != formatVersion {
		return nil, nil, fmt.Errorf("found format version %d, expected %d; a later format needs a later release of utter", found, formatVersion)
	}
	body := data[headerSize:]
	stagesSize, lmSize := uint64(binary.LittleEndian.Uint32(data[12:])), binary.LittleEndian.Uint64(data[16:])
	if lmSize > uint64(len(body)) || stagesSize+lmSize != uint64(len(body)) {
		return nil, nil, fmt.Errorf("it is cut off or altered: found %d bytes, expected %d", len(data), headerSize+stagesSize+lmSize)
	}
	return body[:lmSize], body[lmSize:], nil
}

// Load reads a model file.
func Load(path string) (*Model, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := Unmarshal(data)
	if err != nil {
		return nil, fmt.Errorf("model %s: %w", path, err)
	}
	return m, nil
}

// Save writes a model file whole or not at all.
func (m *Model) Save(path string) error {
	data, err := m.Marshal()
	if err != nil {
		return err
	}
	return files.WriteAtomic(path, data)
}

package models

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"utter/internal/languages/packs"
	"utter/internal/learners/ngram"
)

// Version 1 of the file, which is read but no longer written:
//
//	 8 bytes  "UTTERMDL"
//	 4 bytes  format version
//	 4 bytes  length of the stages
//	 8 bytes  length of the language model
//	32 bytes  SHA-256 of all that follows
//	          the language model
//	          the stages: a Model in CBOR
const (
	v1StagesSizeAt = 12
	v1LMSizeAt     = 16
	v1ChecksumAt   = 24
	v1HeaderSize   = v1ChecksumAt + sha256.Size
)

func unmarshalVersion1(data []byte) (*Model, error) {
	if len(data) < v1HeaderSize {
		return nil, errCutOff(len(data), v1HeaderSize)
	}
	body := data[v1HeaderSize:]
	stagesSize, lmSize := uint64(binary.LittleEndian.Uint32(data[v1StagesSizeAt:])), binary.LittleEndian.Uint64(data[v1LMSizeAt:])
	if lmSize > uint64(len(body)) || stagesSize+lmSize != uint64(len(body)) {
		return nil, errWrongSize(len(data), v1HeaderSize+stagesSize+lmSize)
	}
	// Checking takes as long as decoding, so the two run side by side.
	checksum := make(chan [sha256.Size]byte, 1)
	go func() { checksum <- sha256.Sum256(body) }()
	m := &Model{Grammar: packs.FirstGrammar}
	err := decodeCBOR(body[lmSize:], m)
	found := <-checksum
	if err := compareChecksums(found[:], data[v1ChecksumAt:v1HeaderSize]); err != nil {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("its stages cannot be read: %w", err)
	}
	if m.LM, err = ngram.Load(body[:lmSize]); err != nil {
		return nil, fmt.Errorf("its language model cannot be read: %w", err)
	}
	m.Version = version(m.Lang, found[:])
	return m, m.prepare()
}

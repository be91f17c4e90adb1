package ngram

// A model is one little-endian byte slice:
//
//	header        "utter-lm", version, CRC-32C of all after it, size, order, bytes of text
//	table headers one for each n-gram length
//	vocabulary    text, the offset of each word in it, a hash table of word numbers
//	tables        for each length: entries, probability codebook,
//	              context index, back-offs, back-off codebook
//
// The headers fix the size of every section; see vocabulary and table for what they hold.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

const (
	magic   = "utter-lm"
	version = 1
	// checkedFrom is the offset of the first byte under the checksum.
	checkedFrom = 16
)

type header struct {
	Magic     [8]byte
	Version   uint32
	Checksum  uint32
	Size      uint64
	Order     uint32
	TextBytes uint32
}

type tableHeader struct {
	Grams, Buckets, Contexts uint32
	ProbCodes, BackoffCodes  uint32
}

// sections deals out the parts of a model in order. Past the end of the data
// it only adds up their sizes.
type sections struct {
	data []byte
	size uint64
}

func (s *sections) next(size uint64) []byte {
	start := s.size
	if s.size += size; s.size > uint64(len(s.data)) {
		return nil
	}
	return s.data[start:s.size:s.size]
}

// layOut points a model into data, and returns the size that the headers imply.
func layOut(data []byte, textBytes uint32, headers []tableHeader) (*Model, uint64) {
	m := &Model{data: data, tables: make([]table, len(headers))}
	s := sections{data: data, size: uint64(binary.Size(header{}) + binary.Size(headers))}
	words := headers[0].Grams
	m.vocabulary.layOut(&s, words, textBytes)
	var shorterContexts uint32
	for n, h := range headers {
		m.tables[n].layOut(&s, h, words, shorterContexts, n+1 == len(headers))
		shorterContexts = h.Contexts
	}
	return m, s.size
}

func checksum(data []byte) uint32 {
	return crc32.Checksum(data[checkedFrom:], crc32.MakeTable(crc32.Castagnoli))
}

// Load checks data and uses it in place; it must not change afterwards.
func Load(data []byte) (*Model, error) {
	var h header
	if !bytes.HasPrefix(data, []byte(magic)) {
		return nil, fmt.Errorf("not an n-gram model: it starts with %.8q, not %q", data, magic)
	}
	read, err := binary.Decode(data, binary.LittleEndian, &h)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the n-gram model is cut off: found %d bytes, less than its header", len(data))
	case h.Version != version:
		return nil, fmt.Errorf("the n-gram model has format %d and this program reads format %d; upgrade utter, or pass the model as ARPA",
			h.Version, version)
	case h.Size > uint64(len(data)):
		return nil, fmt.Errorf("the n-gram model is cut off: found %d bytes, expected %d", len(data), h.Size)
	case h.Checksum != checksum(data):
		return nil, fmt.Errorf("the n-gram model was altered: found checksum %08x, expected %08x", checksum(data), h.Checksum)
	case h.Order < 1 || h.Order > MaxOrder:
		return nil, errInconsistent
	}
	headers := make([]tableHeader, h.Order)
	if _, err := binary.Decode(data[read:], binary.LittleEndian, headers); err != nil || headers[0].Grams <= uint32(endWord) {
		return nil, errInconsistent
	}
	m, size := layOut(data, h.TextBytes, headers)
	if size != uint64(len(data)) {
		return nil, errInconsistent
	}
	for n := range m.tables {
		if !m.tables[n].consistent(n) {
			return nil, errInconsistent
		}
	}
	return m, nil
}

var errInconsistent = errors.New("the n-gram model's sections do not fit its header")

package brokerdata

import (
	"encoding/binary"
	"hash/crc32"
	"math"

	"github.com/twmb/franz-go/pkg/kmsg"
)

// batch is one of Kafka's record batches, of which a segment BASE.dat is a row. All is big-endian:
//
//	first offset, 8 bytes | size of the rest, 4 | epoch, 4 | magic, 1 | CRC-32C of the rest, 4 |
//	attributes, 2 | last offset less the first, 4 | …
type batch []byte

const (
	sizeAt, epochAt, magicAt, checksumAt, attributesAt, deltaAt = 8, 12, 16, 17, 21, 23

	headerBytes = 61
	magic       = 2
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// batchAt returns the batch that data starts with, or nil if that is not whole and sound.
func batchAt(data []byte) batch {
	if len(data) < headerBytes || data[magicAt] != magic {
		return nil
	}
	size := epochAt + int64(binary.BigEndian.Uint32(data[sizeAt:]))
	if size < headerBytes || size > int64(len(data)) ||
		binary.BigEndian.Uint32(data[checksumAt:]) != crc32.Checksum(data[attributesAt:size], castagnoli) {
		return nil
	}
	return data[:size]
}

func (b batch) first() int64 { return int64(binary.BigEndian.Uint64(b)) }
func (b batch) end() int64   { return b.first() + int64(binary.BigEndian.Uint32(b[deltaAt:])) + 1 }

// placeholders are batches that take up offsets and hold no records, like those that
// Kafka's compaction leaves. Readers step over them, and the log goes on after them.
func placeholders(gap Range) (batches []batch) {
	for first := gap.Start; first < gap.End; first += math.MaxInt32 {
		empty := kmsg.RecordBatch{
			FirstOffset: first, Length: headerBytes - epochAt, Magic: magic, LastOffsetDelta: int32(min(gap.End-first, math.MaxInt32) - 1),
			ProducerID: -1, ProducerEpoch: -1, FirstSequence: -1,
		}
		b := empty.AppendTo(nil)
		binary.BigEndian.PutUint32(b[checksumAt:], crc32.Checksum(b[attributesAt:], castagnoli))
		batches = append(batches, b)
	}
	return batches
}

// indexEntry is the batch's entry in kfake's BASE.idx, which is little-endian:
//
//	version, 1 byte | low byte of the rest's CRC-32C | epoch, 4 | a time that is not read, 8 | 1 if in a transaction
func (b batch) indexEntry() []byte {
	const version, transactional, control = 1, 0x10, 0x20
	entry := make([]byte, 15)
	binary.LittleEndian.PutUint32(entry[2:], binary.BigEndian.Uint32(b[epochAt:]))
	if binary.BigEndian.Uint16(b[attributesAt:])&(transactional|control) == transactional {
		entry[14] = 1
	}
	entry[0], entry[1] = version, byte(crc32.Checksum(entry[2:], castagnoli))
	return entry
}

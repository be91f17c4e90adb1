package avro

import (
	"encoding/binary"
	"math"
	"unicode/utf8"
)

// wire reads or writes Avro binary, value by value, so that one function says a schema for both directions.
// It reads only what it writes, and gives up on all else.
type wire struct {
	// out is written to if isWriting, and else in is read from. The texts that are read share its memory.
	out       []byte
	in        string
	isWriting bool
	failed    bool
}

func (w *wire) require(holds bool) bool {
	w.failed = w.failed || !holds
	return !w.failed
}

func (w *wire) int(value *int) {
	switch {
	case w.isWriting && uint(*value) < 64:
		w.out = append(w.out, byte(*value<<1))
	case !w.isWriting && w.in != "" && w.in[0]&0x81 == 0:
		*value, w.in = int(w.in[0]>>1), w.in[1:]
	default:
		w.anyInt(value)
	}
}

func (w *wire) anyInt(value *int) {
	if w.isWriting {
		w.require(int(int32(*value)) == *value)
		w.out = binary.AppendVarint(w.out, int64(*value))
		return
	}
	var zigzag uint64
	for i := 0; w.require(i < len(w.in) && i < binary.MaxVarintLen32); i++ {
		b := w.in[i]
		if zigzag |= uint64(b&0x7f) << (7 * i); b < 0x80 {
			w.require(zigzag <= math.MaxUint32)
			*value, w.in = int(zigzag>>1)^-int(zigzag&1), w.in[i+1:]
			return
		}
	}
}

func (w *wire) take(size int) (bytes string) {
	if w.require(0 <= size && size <= len(w.in)) {
		bytes, w.in = w.in[:size], w.in[size:]
	}
	return bytes
}

func (w *wire) text(value *string) {
	size := len(*value)
	if w.int(&size); w.isWriting {
		w.out = append(w.out, *value...)
		return
	}
	*value = w.take(size)
	w.require(utf8.ValidString(*value))
}

// fixed is a little-endian number of so many bytes.
func (w *wire) fixed(value uint64, size int) uint64 {
	if w.isWriting {
		w.out = binary.LittleEndian.AppendUint64(w.out, value)[:len(w.out)+size]
		return value
	}
	var bytes [8]byte
	copy(bytes[:], w.take(size))
	return binary.LittleEndian.Uint64(bytes[:])
}

// Nothing is stored while writing, since a record may be written by several goroutines at once.
func store[T any](w *wire, into *T, value T) {
	if !w.isWriting {
		*into = value
	}
}

func (w *wire) float(value *float32) {
	store(w, value, math.Float32frombits(uint32(w.fixed(uint64(math.Float32bits(*value)), 4))))
}

func (w *wire) double(value *float64) {
	store(w, value, math.Float64frombits(w.fixed(math.Float64bits(*value), 8)))
}

func (w *wire) bool(value *bool) {
	var bit uint64
	if *value {
		bit = 1
	}
	bit = w.fixed(bit, 1)
	w.require(bit <= 1)
	store(w, value, bit == 1)
}

// open starts an array or a map in one block, and gives its length. An item takes at least a byte.
func (w *wire) open(count int) int {
	if w.int(&count); !w.require(0 <= count && count <= maxBlockCount && (w.isWriting || count <= len(w.in))) {
		return 0
	}
	return count
}

func (w *wire) close(count int) {
	if end := 0; count > 0 {
		w.int(&end)
		w.require(end == 0)
	}
}

// array reads an empty one as nil.
func array[List ~[]T, T any](w *wire, items *List, each func(*T)) {
	count := w.open(len(*items))
	if !w.isWriting && count > 0 {
		*items = make(List, count)
	}
	for i := 0; i < count && !w.failed; i++ {
		each(&(*items)[i])
	}
	w.close(count)
}

func (w *wire) textMap(values *map[string]string) {
	count := w.open(len(*values))
	for key, value := range *values {
		w.text(&key)
		w.text(&value)
	}
	if !w.isWriting && count > 0 {
		*values = map[string]string{}
		for i := 0; i < count && !w.failed; i++ {
			var key, value string
			w.text(&key)
			w.text(&value)
			(*values)[key] = value
		}
	}
	w.close(count)
}

package avro

import (
	"fmt"
	"sync"
	"unicode/utf8"

	"utter/internal/formats/records"
)

// tableWriter holds what one record needs on its way into goavro, and its
// first error. All of that is garbage a moment later, so writers are reused.
type tableWriter struct {
	kind records.Kind
	err  error

	joined  []byte
	lengths []any
	indexes map[string]int

	words  wordSet
	arena  []any
	binary []byte
}

var tableWriters = sync.Pool{New: func() any { return &tableWriter{indexes: map[string]int{}} }}

func newTableWriter(kind records.Kind) *tableWriter {
	w := tableWriters.Get().(*tableWriter)
	clear(w.indexes)
	w.kind, w.err, w.joined, w.lengths, w.arena = kind, nil, w.joined[:0], w.lengths[:0], w.arena[:0]
	return w
}

// release drops a writer that a large record has grown, since clearing it would slow the next.
func (w *tableWriter) release() {
	if len(w.binary) < largestKept {
		tableWriters.Put(w)
	}
}

// cells returns room for an array. The caller sets every item.
func (w *tableWriter) cells(count int) []any {
	if len(w.arena)+count > cap(w.arena) {
		w.arena = make([]any, 0, 2*(cap(w.arena)+count))
	}
	w.arena = w.arena[:len(w.arena)+count]
	return w.arena[len(w.arena)-count:]
}

func (w *tableWriter) refuse(field string) {
	w.err = fmt.Errorf("a word has its %s set, which the %s topic does not carry", field, w.kind)
}

func (w *tableWriter) intern(text string) int {
	if text == "" {
		return 0
	}
	index, known := w.indexes[text]
	if !known {
		w.joined, w.lengths = append(w.joined, text...), append(w.lengths, len(text))
		index = len(w.lengths)
		w.indexes[text] = index
	}
	return index
}

// strings returns what has been interned.
func (w *tableWriter) strings() object { return object{"joined": w.joined, "lengths": w.lengths} }

// readStrings makes the texts that the record's tables refer to.
func (r *nativeReader) readStrings(from object) {
	table := as[object](r, "strings", from["strings"])
	rest, lengths := r.text(table, "joined"), r.list(table, "lengths")
	r.strings = make([]string, 1, 1+len(lengths))
	for _, value := range lengths {
		length := int(as[int32](r, "lengths", value))
		if length < 0 || length > len(rest) || length < len(rest) && !utf8.RuneStart(rest[length]) {
			r.fail("string %d does not end where a character does", len(r.strings))
			return
		}
		r.strings, rest = append(r.strings, rest[:length]), rest[length:]
	}
}

package avro

import (
	"hash/maphash"
	"slices"
	"unicode/utf8"

	"utter/internal/formats/records"
)

// table is writeTable and readTable on the short cut. It reads into the room that rows has.
func table[Row any](d *direct, columns []column[Row], rows *[]Row) {
	for c, column := range columns {
		count := 0
		if d.isWriting && (c == 0 || column.isUsed(*rows)) {
			count = len(*rows)
		}
		if column.since > d.kind {
			d.require(count == 0)
			continue
		}
		if count = d.open(count); c == 0 && !d.isWriting && d.require(count <= records.MaxForestWords) {
			*rows = append((*rows)[:0], make([]Row, count)...)
		}
		for i := 0; i < count && d.require(count == len(*rows)); i++ {
			switch cell := column.cell(&(*rows)[i]).(type) {
			case *string:
				d.interned(cell)
			case *int:
				d.int(cell)
			case *bool:
				d.bool(cell)
			}
		}
		d.close(count)
	}
}

func (d *direct) interned(text *string) {
	var index int
	if d.isWriting && *text != "" {
		index = d.indexOf(*text)
	}
	if d.int(&index); !d.isWriting && d.require(0 <= index && index < len(d.strings)) {
		*text = d.strings[index]
	}
}

// indexOf adds a text to the table if it is new. It gives up on a record with more texts than half the slots.
func (d *direct) indexOf(text string) int {
	slot := maphash.String(textSeed, text) % textSlots
	for ; d.slots[slot] != 0; slot = (slot + 1) % textSlots {
		if d.strings[d.slots[slot]] == text {
			return int(d.slots[slot])
		}
	}
	if d.require(len(d.strings) < textSlots/2) {
		d.slots[slot], d.strings = uint16(len(d.strings)), append(d.strings, text)
	}
	return len(d.strings) - 1
}

const textSlots = 1024

var textSeed = maphash.MakeSeed()

// stringTable reads the table, or notes its place.
func (d *direct) stringTable() {
	if d.stringsAt = len(d.out); d.isWriting {
		return
	}
	var rest string
	d.text(&rest)
	d.strings = append(d.strings[:0], "")
	count, length := d.open(0), 0
	for range count {
		if d.int(&length); d.require(0 <= length && length <= len(rest) && (length == len(rest) || utf8.RuneStart(rest[length]))) {
			d.strings, rest = append(d.strings, rest[:length]), rest[length:]
		}
	}
	d.close(count)
}

func (d *direct) insertStrings() {
	table, texts, size := wire{out: d.spare[:0], isWriting: true}, d.strings[1:], 0
	for _, text := range texts {
		size += len(text)
	}
	table.int(&size)
	for _, text := range texts {
		table.out = append(table.out, text...)
	}
	array(&table, &texts, func(text *string) {
		length := len(*text)
		table.int(&length)
	})
	d.require(!table.failed)
	d.out, d.spare = slices.Insert(d.out, d.stringsAt, table.out...), table.out
}

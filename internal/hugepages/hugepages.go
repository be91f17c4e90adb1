// Package hugepages moves tables that are read at random to memory with large pages. With small ones,
// most of a look-up's time goes in finding the page, above all in a virtual machine.
package hugepages

import "unsafe"

const pageSize = 2 << 20

// Move copies the tables into one block, and points them at their copies.
func Move(tables ...*[]byte) {
	const cacheLine = 64
	size := 0
	for _, table := range tables {
		size += roundUp(len(*table), cacheLine)
	}
	if size < pageSize/2 {
		return
	}
	block := make([]byte, roundUp(size, pageSize)+pageSize)
	start := -uintptr(unsafe.Pointer(&block[0])) % pageSize
	block = block[start:][:roundUp(size, pageSize)]
	advise(block)
	for _, table := range tables {
		end := copy(block, *table)
		*table, block = block[:end:end], block[roundUp(end, cacheLine):]
	}
}

func roundUp(size, unit int) int { return (size + unit - 1) / unit * unit }

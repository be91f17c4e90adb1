// Package hugepages moves tables that are read at random to memory with large pages. With small ones,
// most of a look-up's time goes in finding the page, above all in a virtual machine.
package hugepages

const pageSize = 2 << 20

// Move copies the tables into one block, and points them at their copies. The block lasts as long as the process.
func Move(tables ...*[]byte) {
	const cacheLine = 64
	size := 0
	for _, table := range tables {
		size += roundUp(len(*table), cacheLine)
	}
	block := allocate(roundUp(size, pageSize))
	if block == nil {
		return
	}
	for _, table := range tables {
		end := copy(block, *table)
		*table, block = block[:end:end], block[roundUp(end, cacheLine):]
	}
}

func roundUp(size, unit int) int { return (size + unit - 1) / unit * unit }

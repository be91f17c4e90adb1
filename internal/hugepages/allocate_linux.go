package hugepages

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocate gives memory outside Go's heap, where it would let as much garbage gather. It is nil if the kernel refuses.
func allocate(size int) []byte {
	block, err := unix.Mmap(-1, 0, size+pageSize, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil
	}
	if unix.Madvise(block, unix.MADV_HUGEPAGE) != nil {
		_ = unix.Munmap(block)
		return nil
	}
	return block[-uintptr(unsafe.Pointer(&block[0]))%pageSize:][:size]
}

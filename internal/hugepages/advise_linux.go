package hugepages

import "golang.org/x/sys/unix"

// advise takes a block of zeros. Its small pages are given back first, since the kernel would keep them.
// A kernel that refuses either costs only speed.
func advise(block []byte) {
	_ = unix.Madvise(block, unix.MADV_HUGEPAGE)
	_ = unix.Madvise(block, unix.MADV_DONTNEED)
}

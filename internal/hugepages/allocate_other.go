//go:build !linux

package hugepages

func allocate(int) []byte { return nil }

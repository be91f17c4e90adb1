//go:build !amd64

package learn

func sumCells(buckets []byte, features []uint64) int32 { return sumCellsPortable(buckets, features) }

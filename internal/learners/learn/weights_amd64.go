package learn

// Only a test and other processors use this, which a linter cannot see.
var _ = sumCellsPortable

// sumCells takes so few instructions a feature that the processor waits for all their buckets at once.
// There must be a bucket.
//
//go:noescape
func sumCells(buckets []byte, features []uint64) int32

package neural

import "golang.org/x/sys/cpu"

// Each kernel jumps to its portable twin unless this is set.
var hasAVX = cpu.X86.HasAVX

// Only the assembly uses these, which a linter cannot see.
var _ = []any{hasAVX, addOneRowPortable, addFourRowsPortable}

// addOneRow adds a row of left times sixteen columns of right.
//
//go:noescape
func addOneRow(sum, left, right []float32, s *steps)

//go:noescape
func addFourRows(sum, left, right []float32, s *steps)

package pointer

import "golang.org/x/sys/cpu"

// Each kernel jumps to its portable twin unless this is set.
var hasAVX = cpu.X86.HasAVX

// Only the assembly calls the portable kernels, which a linter cannot see.
var _ = []any{addPortable, dotPortable, activatePortable, gatePortable, positivePortable, projectPortable}

// add adds scale times v.
//
//go:noescape
func add(to *vector, scale float32, v *vector)

//go:noescape
func dot(a, b *vector) float32

// activate writes the rectified sum of three vectors.
//
//go:noescape
func activate(to, a, b, c *vector)

// gate writes v where active is positive, and 0 elsewhere.
//
//go:noescape
func gate(to, v, active *vector)

// positive has a bit for each positive value.
//
//go:noescape
func positive(v *vector) (mask uint64)

// project multiplies the values of x that mask names by a matrix.
//
//go:noescape
func project(to, x *vector, mask uint64, weights *[width]vector)

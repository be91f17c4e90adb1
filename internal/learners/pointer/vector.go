package pointer

// width is the size of every layer.
const width = 64

type vector [width]float32

// These are the portable kernels. They round as those of vector_amd64.s do: the
// conversions forbid a fused multiply-add, and dot sums in eight lanes.

func addPortable(to *vector, scale float32, v *vector) {
	for i := range to {
		to[i] += float32(scale * v[i])
	}
}

func dotPortable(a, b *vector) float32 {
	var lanes [8]float32
	for i := range a {
		lanes[i%8] += float32(a[i] * b[i])
	}
	return ((lanes[0] + lanes[4]) + (lanes[1] + lanes[5])) + ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]))
}

func activatePortable(to, a, b, c *vector) {
	for i := range to {
		to[i] = max(a[i]+b[i]+c[i], 0)
	}
}

func gatePortable(to, v, active *vector) {
	for i := range to {
		if to[i] = 0; active[i] > 0 {
			to[i] = v[i]
		}
	}
}

func positivePortable(v *vector) (mask uint64) {
	for i, value := range v {
		if value > 0 {
			mask |= 1 << i
		}
	}
	return mask
}

func projectPortable(to, x *vector, mask uint64, weights *[width]vector) {
	*to = vector{}
	for i := range x {
		if mask>>i&1 == 1 {
			addPortable(to, x[i], &weights[i])
		}
	}
}

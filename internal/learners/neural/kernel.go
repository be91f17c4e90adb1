package neural

// steps has the length of a kernel's sums and its strides, in numbers. The assembly depends on the fields' order.
type steps struct{ depth, down, across, right, sum int }

// These are the portable kernels. They add in the same order as those of kernel_amd64.s, and so round alike.

func addOneRowPortable(sum, left, right []float32, s *steps) {
	for half := 0; half < lanes; half += 8 {
		to := (*[8]float32)(sum[half:])
		s0, s1, s2, s3, s4, s5, s6, s7 := to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]
		for k := range s.depth {
			x, r := left[k*s.across], (*[8]float32)(right[k*s.right+half:])
			s0, s1, s2, s3 = s0+float32(x*r[0]), s1+float32(x*r[1]), s2+float32(x*r[2]), s3+float32(x*r[3])
			s4, s5, s6, s7 = s4+float32(x*r[4]), s5+float32(x*r[5]), s6+float32(x*r[6]), s7+float32(x*r[7])
		}
		*to = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

func addFourRowsPortable(sum, left, right []float32, s *steps) {
	for i := range 4 {
		addOneRowPortable(sum[i*s.sum:], left[i*s.down:], right, s)
	}
}

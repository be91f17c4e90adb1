//go:build !amd64

package neural

func addOneRow(sum, left, right []float32, s *steps)   { addOneRowPortable(sum, left, right, s) }
func addFourRows(sum, left, right []float32, s *steps) { addFourRowsPortable(sum, left, right, s) }

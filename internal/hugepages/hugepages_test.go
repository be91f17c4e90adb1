package hugepages

import (
	"bytes"
	"runtime"
	"testing"
)

func TestMovedTablesKeepTheirBytes(t *testing.T) {
	for _, size := range []int{0, 100, pageSize - 1, 3*pageSize + 1} {
		want := [][]byte{bytes.Repeat([]byte{1}, size), {2, 3}, {}, bytes.Repeat([]byte{4}, size/2)}
		got := [][]byte{want[0], want[1], want[2], want[3]}
		Move(&got[0], &got[1], &got[2], &got[3])
		runtime.GC()
		for i := range want {
			if !bytes.Equal(got[i], want[i]) {
				t.Errorf("with %d bytes, table %d has changed", size, i)
			}
		}
	}
}

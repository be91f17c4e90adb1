package sink

import (
	"strconv"
	"testing"
)

func TestRecentOriginsAreBounded(t *testing.T) {
	recent := newRecentOrigins(10)
	for i := range 1000 {
		if !recent.add(strconv.Itoa(i)) || recent.add(strconv.Itoa(max(i-9, 0))) {
			t.Fatalf("origin %d is not new, or the tenth last is forgotten", i)
		}
	}
	if len(recent.known) != 10 || !recent.add("989") || !recent.add("") || !recent.add("") {
		t.Errorf("%d origins are kept", len(recent.known))
	}
}

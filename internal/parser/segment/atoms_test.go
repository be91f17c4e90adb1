package segment

import (
	"slices"
	"strings"
	"testing"
)

func TestValuesAreNeverCut(t *testing.T) {
	for _, want := range []string{
		"(|A-17/b|)|,", "1Z999AA10|.", "x7f3k9", "$|1,299.50", "12,50|€", "14:30", "31.12.2026|.", "3/14/2026", "555-010-2233",
		"<|jo.o+x@example.org|>", "www.example.org/a_b?c=1|.", "„|report_v2.pdf|“", "ok|👍🏽|🇫🇷|👨‍👩‍👧|❤️",
		"30|-|day", "5|GB", "10|h|30", "9|-|17", "l|’|été", "end|.|Next",
	} {
		chunk := strings.ReplaceAll(want, "|", "")
		var got []string
		for _, a := range atomsOf(chunk) {
			got = append(got, chunk[a.from:a.to])
		}
		if !slices.Equal(got, strings.Split(want, "|")) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestAbbreviationsHaveTheirStopInsideSentences(t *testing.T) {
	stops := Stops{}
	for range 3 {
		stops.Count(strings.Fields("it has vols . 1 and 2 and is done ."))
	}
	if found := stops.Abbreviations("xx"); len(found) != 1 || !found["vols"] {
		t.Errorf("got %v", found)
	}
}

package avro

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"utter/internal/formats/records"
)

func withoutShortCut(s *Schema) *Schema {
	plain := *s
	plain.isDirect = false
	return &plain
}

func TestTheShortCutWritesAndReadsWhatGoavroDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for kind := records.KindSemGraph; kind <= records.KindSentence; kind++ {
		schema := catalog().Current(kind.Topic())
		if !schema.isDirect {
			t.Errorf("the schema of %s, %#x, has no short cut", kind, schema.codec.Rabin)
		}
		for range 60 {
			record := randomRecord(rng, kind)
			if SchemaName(record) != kind.Topic() {
				continue
			}
			want, err := withoutShortCut(schema).Append(nil, record)
			got, ok := appendDirect(nil, kind, record)
			// A graph has maps, which are written in any order.
			if err != nil || !ok || len(got) != len(want) || kind != records.KindSemGraph && !bytes.Equal(got, want) {
				t.Fatalf("%s: got %x, %v; want %x, %v", kind, got, ok, want, err)
			}
			slow, err := withoutShortCut(schema).Decode(got)
			if fast, ok := decodeDirect(want, kind); err != nil || !ok || !reflect.DeepEqual(fast, slow) {
				t.Fatalf("%s: got %+v, %v; want %+v, %v", kind, fast, ok, slow, err)
			}
		}
	}
}

func TestTheShortCutTakesNoDamagedRecordThatGoavroReadsOtherwise(t *testing.T) {
	rng, taken := rand.New(rand.NewPCG(6, 6)), 0
	for kind := records.KindSemGraph; kind <= records.KindSentence; kind++ {
		schema := withoutShortCut(catalog().Current(kind.Topic()))
		for range 30 {
			sound, _ := appendDirect(nil, kind, randomRecord(rng, kind))
			for range 100 {
				body := bytes.Clone(sound)
				if body[rng.IntN(len(body))] = []byte{0, 1, 2, 3, byte(rng.Uint32())}[rng.IntN(5)]; rng.IntN(10) == 0 {
					body = body[:rng.IntN(len(body))]
				}
				fast, ok := decodeDirect(body, kind)
				if !ok {
					continue
				}
				// Printing makes a NaN equal to itself.
				if slow, err := schema.Decode(body); err != nil || fmt.Sprintf("%#v", fast) != fmt.Sprintf("%#v", slow) {
					t.Fatalf("%s %x: got %+v; want %+v, %v", kind, body, fast, slow, err)
				}
				taken++
			}
		}
	}
	if taken < 1000 {
		t.Errorf("only %d damaged records were still records", taken)
	}
}

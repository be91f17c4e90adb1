package avro

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"utter/internal/formats/dialects"
	"utter/internal/formats/graphs"
	"utter/internal/formats/records"
)

// The schemas and the golden records lie where other clients find them.
const published = "../../../schemas"

var catalog = sync.OnceValue(func() *Catalog {
	c, err := LoadCatalog(os.DirFS(published))
	if err != nil {
		panic(err)
	}
	return c
})

// randomTree fills every field of Word that the topic carries.
func randomTree(rng *rand.Rand, kind records.Kind, size, nodes int) []records.Word {
	words := make([]records.Word, size)
	for i := range words {
		for _, column := range wordColumns {
			if column.since > kind || rng.IntN(3) == 0 {
				continue
			}
			switch cell := column.cell(&words[i]).(type) {
			case *string:
				*cell = fmt.Sprint(column.name, "é", rng.IntN(4))
			case *bool:
				*cell = true
			case *int:
				*cell = 1
			}
		}
		words[i].Node, words[i].Head, words[i].MovedFrom = rng.IntN(nodes+1)-1, records.None, records.None
		if i > 0 {
			words[i].Head = rng.IntN(i)
		}
		if kind >= records.KindSSynt && rng.IntN(size) == 0 {
			words[i].MovedFrom = rng.IntN(size)
		}
	}
	return words
}

func randomRecord(rng *rand.Rand, kind records.Kind) records.Record {
	header := records.Header{ID: "a \"label\"\n", Origin: "token-1", Lang: "de", Dialect: dialects.Deep}
	switch kind {
	case records.KindSemGraph:
		return &records.SemGraph{Header: header, Top: "w",
			Nodes: []graphs.Node{
				{ID: "w", Lemma: "want", POS: "VERB", Feats: map[string]string{"Tense": "Past", "map": "x"}},
				{ID: "b", Lemma: "Bär"},
			},
			Edges: []graphs.Edge{{From: "w", To: "b", Role: "AM", Marker: "because of"}}}
	case records.KindFailure:
		return &records.Failure{Header: records.Header{ID: "a", Origin: "token-1"}, Stage: "pos", Cause: "why", Topic: "utter.ssynt",
			Partition: 3, Offset: 1 << 40, Value: []byte{0xFF, 0}, ValueOmitted: true}
	}
	header.Models = []string{"dsynt=1", "ssynt=2"}
	if kind == records.KindSentence {
		return &records.Sentence{Header: header, Text: "Zum Glück.", Tokens: []string{"Zum", "Glück", "."}, Score: -rng.Float64(),
			NBest:   []records.Candidate{{Text: "Zum Glück.", Score: 1.5}, {Text: "Glück.", Score: -2}},
			Guessed: []string{"Glück"}, NodeIDs: []string{"g", "h"},
			Words: randomTree(rng, kind, 5, 2)}
	}
	forest := records.Forest{Header: header, Source: records.Source{
		Concepts: []records.Concept{{ID: "w", Lemma: "want", POS: "VERB", Feats: "Tense=Past"}, {ID: "b", Lemma: "Bär"}},
		Links:    []records.Link{{From: 0, To: 1, Role: "A1"}, {From: 1, To: 0, Role: "AM", Marker: "under"}},
	}}
	for parent := range 1 + rng.IntN(4) {
		words := randomTree(rng, kind, 1+rng.IntN(8), 2)
		if parent > 0 && rng.IntN(2) == 0 {
			words = forest.Hypotheses[0].Words
		}
		scores := []float32{rng.Float32(), -3}
		forest.Hypotheses = append(forest.Hypotheses, records.Hypothesis{Parent: parent - 1, Scores: scores, Words: words})
	}
	record := kind.New()
	*records.ForestOf(record) = forest
	return record
}

func mustMarshal(t testing.TB, record records.Record) []byte {
	t.Helper()
	value, err := catalog().Marshal(record)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func TestAvroRoundTripIsExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 900 {
		want := randomRecord(rng, records.Kind(i%len(records.Kinds())))
		got, err := catalog().Unmarshal(mustMarshal(t, want))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
		}
	}
}

func TestAvroHasAColumnForEveryField(t *testing.T) {
	for row, columns := range map[reflect.Type]int{
		reflect.TypeFor[records.Word]():    len(wordColumns) + 2, // Head and MovedFrom
		reflect.TypeFor[records.Concept](): len(conceptColumns),
		reflect.TypeFor[records.Link]():    len(linkColumns),
	} {
		if row.NumField() != columns {
			t.Errorf("%v has %d fields, but %d travel in Avro", row, row.NumField(), columns)
		}
	}
}

// Golden records are never rewritten: a changed schema adds files, and the
// earlier ones must still open. NAME.json is what NAME.golden holds.
func TestAvroGoldenRecords(t *testing.T) {
	files, _ := filepath.Glob(published + "/testdata/avro/*.golden")
	covered := map[uint64]bool{}
	for _, file := range files {
		value, _ := os.ReadFile(file)
		got, err := catalog().Unmarshal(value)
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		covered[binary.LittleEndian.Uint64(value[2:])] = true
		text, _ := os.ReadFile(strings.TrimSuffix(file, "golden") + "json")
		want := reflect.New(reflect.TypeOf(got).Elem()).Interface()
		if err := json.Unmarshal(text, want); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v (%v)", file, got, want, err)
		}
	}
	for name, schema := range catalog().current {
		kind := schema.kind
		if covered[schema.codec.Rabin] || name != kind.Topic() {
			continue
		}
		record := randomRecord(rand.New(rand.NewPCG(3, 4)), kind)
		text, _ := json.Marshal(record)
		name := fmt.Sprintf("%s/testdata/avro/%s-%016x", published, kind, schema.codec.Rabin)
		t.Errorf("the %s schema had no golden record; commit %s.* (%v, %v)", kind, name,
			os.WriteFile(name+".golden", mustMarshal(t, record), 0o644), os.WriteFile(name+".json", append(text, '\n'), 0o644))
	}
}

func TestAvroSchemasDocumentEveryField(t *testing.T) {
	for _, kind := range records.Kinds() {
		topic := kind.Topic()
		text, err := os.ReadFile(published + "/avro/" + topic + ".avsc")
		names, docs := strings.Count(string(text), `"name":`), strings.Count(string(text), `"doc":`)
		if err != nil || names != docs {
			t.Errorf("%s: %d names and %d docs (%v)", topic, names, docs, err)
		}
	}
}

func TestAvroReadsOtherVersionsOfASchema(t *testing.T) {
	const other = `{"type": "record", "name": "com.shop.SemGraph", "fields": [
		{"name": "id", "type": ["null", "string"]}, {"name": "lang", "type": ["null", "string"]},
		{"name": "shop", "type": "long"},
		{"name": "nodes", "type": {"type": "array", "items": {"type": "record", "name": "N", "fields": [
			{"name": "lemma", "type": "string"}, {"name": "id", "type": "string"},
			{"name": "feats", "type": ["null", {"type": "map", "values": "string"}]}]}}}]}`
	set, err := LoadCatalog(fstest.MapFS{"avro/earlier/semgraph.avsc": {Data: []byte(other)}})
	if err != nil || len(set.byFingerprint) != 1 || len(set.current) != 0 {
		t.Fatal(set, err)
	}
	for _, schema := range set.byFingerprint {
		body, _ := schema.codec.BinaryFromNative(nil, object{"id": object{"string": "s1"}, "lang": nil, "shop": 7,
			"nodes": []any{object{"lemma": "dog", "id": "d", "feats": object{"map": object{"Number": "Plur"}}}}})
		got, err := schema.Decode(body)
		want := records.Graph{ID: "s1", Nodes: []graphs.Node{{ID: "d", Lemma: "dog", Feats: map[string]string{"Number": "Plur"}}}}.Record()
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestAvroReadsNullableItems(t *testing.T) {
	schema, err := ParseSchema(`{"type": "record", "name": "SemGraph", "namespace": "shop", "fields": [
		{"name": "unused", "type": ["null", {"type": "record", "name": "E", "fields": [
			{"name": "from", "type": ["null", "string"]}, {"name": "to", "type": {"type": "string"}}]}]},
		{"name": "nodes", "type": ["null", {"type": "array", "items": ["null", {"type": "record", "name": "N", "fields": [
			{"name": "lemma", "type": ["string", "null"]},
			{"name": "feats", "type": {"type": "map", "values": ["null", "string"]}}]}]}]},
		{"name": "edges", "type": {"type": "array", "items": ["null", "E"]}}]}`)
	if err != nil {
		t.Fatal(err)
	}
	decode := func(nodes ...any) (records.Record, error) {
		edge := object{"shop.E": object{"from": object{"string": "a"}, "to": "b"}}
		body, err := schema.codec.BinaryFromNative(nil, object{"unused": nil, "nodes": object{"array": nodes}, "edges": []any{edge}})
		if err != nil {
			t.Fatal(err)
		}
		return schema.Decode(body)
	}
	node := object{"shop.N": object{"lemma": object{"string": "dog"}, "feats": object{"map": object{"string": "x"}}}}
	want := records.Graph{
		Nodes: []graphs.Node{{Lemma: "dog", Feats: map[string]string{"map": "x"}}}, Edges: []graphs.Edge{{From: "a", To: "b"}},
	}.Record()
	if got, err := decode(node); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := decode(node, nil); err == nil || !strings.Contains(err.Error(), "an item of nodes is null") {
		t.Errorf("got %v", err)
	}
}

func TestAvroRefusesUnboundedSchemas(t *testing.T) {
	for fieldType, want := range map[string]string{
		`["null", "SemGraph"]`:                                 "recursive",
		`{"type": "array", "items": "null"}`:                   "null outside a union",
		`{"type": "record", "name": "Nothing", "fields": []}`:  "empty",
		`{"type": "fixed", "name": "Nothing", "size": 0}`:      "empty",
		`{"type": "array", "items": {"type": "no such type"}}`: "bad Avro schema",
	} {
		_, err := ParseSchema(`{"type": "record", "name": "SemGraph", "fields": [{"name": "f", "type": ` + fieldType + `}]}`)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fieldType, err, want)
		}
	}
}

func TestAvroRefusesBadRecords(t *testing.T) {
	tree := func(change func(*records.Forest, []records.Word)) []byte {
		words := []records.Word{
			{Head: records.None, MovedFrom: records.None},
			{Head: 0, MovedFrom: records.None},
			{Head: 1, MovedFrom: records.None},
		}
		source := records.Source{Concepts: []records.Concept{{ID: "a"}}}
		record := &records.Surface{Forest: records.Forest{Source: source, Hypotheses: []records.Hypothesis{{Words: words}}}}
		change(&record.Forest, words)
		return mustMarshal(t, record)
	}
	good := tree(func(*records.Forest, []records.Word) {})
	graphHeader := mustMarshal(t, &records.SemGraph{})[:singleObjectHeader]
	for want, value := range map[string][]byte{
		"C3 01":                         []byte("{}"),
		"cut off in its schema":         good[:5],
		"cut off after":                 good[:len(good)-3],
		"2 stray bytes":                 append(good[:len(good):len(good)], 1, 2),
		"fingerprint 0807060504030201":  {0xC3, 1, 1, 2, 3, 4, 5, 6, 7, 8},
		"over the limit of 65536 items": append(graphHeader, 0, 0, 0, 0xFE, 0xFF, 0xFF, 0xFF, 0x07),
		"field lemma is not UTF-8":      mustMarshal(t, records.Graph{Nodes: []graphs.Node{{ID: "a", Lemma: "\xff"}}}.Record()),
		"does not end where a":          tree(func(_ *records.Forest, w []records.Word) { w[0].Lemma, w[1].Lemma = "\xc3", "\xa9" }),
		"has head 3":                    tree(func(_ *records.Forest, w []records.Word) { w[1].Head = 3 }),
		"2 roots":                       tree(func(_ *records.Forest, w []records.Word) { w[1].Head = records.None }),
		"0 roots":                       tree(func(f *records.Forest, _ []records.Word) { f.Hypotheses[0].Words = nil }),
		"cycle":                         tree(func(_ *records.Forest, w []records.Word) { w[1].Head = 2 }),
		"refers to node 1 of 1":         tree(func(_ *records.Forest, w []records.Word) { w[1].Node = 1 }),
		"moved from -2":                 tree(func(_ *records.Forest, w []records.Word) { w[1].MovedFrom = -2 }),
		"token of 2 words":              tree(func(_ *records.Forest, w []records.Word) { w[2].TokenSpan = 2 }),
		"joins nodes 0 and 1 of 1":      tree(func(f *records.Forest, _ []records.Word) { f.Links = []records.Link{{From: 0, To: 1}} }),
		"parent below":                  tree(func(f *records.Forest, _ []records.Word) { f.Hypotheses[0].Parent = -2 }),
		`unknown dialect "amr"`:         tree(func(f *records.Forest, _ []records.Word) { f.Dialect = "amr" }),
		"limit of 250000 words": tree(func(f *records.Forest, _ []records.Word) {
			f.Hypotheses[0].Words = make([]records.Word, records.MaxForestWords+1)
		}),
	} {
		if _, err := catalog().Unmarshal(value); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAvroRefusesToDropAField(t *testing.T) {
	forestOf := func(words ...records.Word) records.Forest {
		return records.Forest{Hypotheses: []records.Hypothesis{{Words: words}}}
	}
	for want, record := range map[string]records.Record{
		"its form set":       &records.Ordered{Forest: forestOf(records.Word{Form: "dogs"})},
		"its moved_from set": &records.DSynt{Forest: forestOf(records.Word{MovedFrom: 0})},
		"names models":       &records.SemGraph{Header: records.Header{Models: []string{"dsynt=1"}}},
	} {
		if _, err := catalog().Marshal(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzUnmarshal(f *testing.F) {
	for _, kind := range records.Kinds() {
		f.Add(mustMarshal(f, randomRecord(rand.New(rand.NewPCG(5, 6)), kind)))
	}
	f.Fuzz(func(t *testing.T, value []byte) {
		record, err := catalog().Unmarshal(value)
		if err != nil {
			return
		}
		// Printed, because NaN differs from itself.
		again, err := catalog().Unmarshal(mustMarshal(t, record))
		if err != nil || fmt.Sprint(again) != fmt.Sprint(record) {
			t.Fatalf("%+v came back as %+v, %v", record, again, err)
		}
	})
}

// BenchmarkAvroForest passes 16 orders of the same 25 words.
func BenchmarkAvroForest(b *testing.B) {
	rng := rand.New(rand.NewPCG(7, 8))
	record := &records.Punctuated{Forest: records.Forest{Source: records.Source{Concepts: make([]records.Concept, 25)}}}
	words := randomTree(rng, records.KindPunctuated, 25, 25)
	for range 16 {
		order := make([]records.Word, len(words))
		for i, from := range rng.Perm(len(words)) {
			order[i] = words[from]
			order[i].Head, order[i].MovedFrom = i-1, records.None
			order[i].Lemma, order[i].Form = fmt.Sprint("lemma", from), fmt.Sprint("form", from)
		}
		record.Hypotheses = append(record.Hypotheses, records.Hypothesis{Scores: []float32{1, 2, 3, 4, 5, 6}, Words: order})
	}
	value := mustMarshal(b, record)
	b.Run("marshal", func(b *testing.B) {
		for b.Loop() {
			mustMarshal(b, record)
		}
		b.ReportMetric(float64(len(value)), "bytes")
	})
	b.Run("unmarshal", func(b *testing.B) {
		for b.Loop() {
			if _, err := catalog().Unmarshal(value); err != nil {
				b.Fatal(err)
			}
		}
	})
}

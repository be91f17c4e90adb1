package avro

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"utter/internal/formats/dialects"
	"utter/internal/formats/records"
)

func sampleDocument(kinds ...records.Kind) *records.Document {
	rng := rand.New(rand.NewPCG(3, 4))
	d := &records.Document{
		Header: records.Header{ID: "a", Origin: "token-1", Lang: "de-CH", Dialect: dialects.Graph}, CatalogVersion: "7", Faults: "why",
	}
	for _, kind := range kinds {
		d.Drafts = append(d.Drafts, records.Draft{ID: "a", Message: "sent", Holes: map[string]string{"d": "eta"}, Parts: []records.Part{
			{Record: randomRecord(rng, kind)}, {Record: randomRecord(rng, kind), Paragraph: 1, Sources: map[string]string{"d NAME": "d"}},
		}})
	}
	return d
}

// As with the topics' own schemas, a golden record is never rewritten.
func TestGoldenDocumentsAndMessages(t *testing.T) {
	for name, want := range map[string]records.Record{
		"document": sampleDocument(records.KindSemGraph, records.KindSemGraph),
		"message": &records.Sentence{
			Header: records.Header{Dialect: dialects.Graph}, Text: "Hé. Ho.", Message: "sent", CatalogVersion: "7",
			Sentences: []string{"Hé.", "Ho."}, Spans: []records.Span{{Node: "h", Hole: "word", Start: 4, End: 6}},
		},
		SentencesSchema2: &records.Sentence{
			Header: records.Header{Dialect: dialects.Graph}, Text: "Hé.", Message: "sent", NBest: []records.Candidate{{Text: "Hé."}, {Text: "Hé!"}},
			Warnings: []records.Warning{
				{Node: "h", Code: "form", Message: "a guess", Pins: []records.Pin{{Node: "h", Name: "Accept", Value: "Form"}}},
			},
			NBestPins: [][]records.Pin{{}, {{Node: "h", From: "g", Name: "marker", Value: "à"}}},
		},
	} {
		value, folder := mustMarshal(t, want), published+"/testdata/messages/"
		if name == SentencesSchema2 {
			value, _ = MarshalWith(catalog().Current(name), want)
		}
		current := fmt.Sprintf("%s%s-%x.golden", folder, name, value[2:singleObjectHeader])
		if _, err := os.Stat(current); err != nil {
			t.Errorf("the %s schema had no golden record; commit %s (%v)", name, current, os.WriteFile(current, value, 0o644))
		}
		files, _ := filepath.Glob(folder + name + "-*.golden")
		for _, file := range files {
			value, _ := os.ReadFile(file)
			if got, err := catalog().Unmarshal(value); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v, %v", file, got, err)
			}
		}
	}
}

func TestAPlainSentenceKeepsItsSchema(t *testing.T) {
	plain := catalog().Current("sentences")
	if value := mustMarshal(t, &records.Sentence{Text: "Hi."}); !bytes.HasPrefix(value, singleObjectStart(plain.codec.Rabin)) {
		t.Errorf("it starts with %x", value[:singleObjectHeader])
	}
	if _, err := plain.Append(nil, &records.Sentence{Message: "sent"}); err == nil {
		t.Error("the plain schema dropped a message's name")
	}
}

func TestDocumentsThatNoStageCouldWorkOn(t *testing.T) {
	nested := sampleDocument(records.KindDSynt)
	nested.Drafts[0].Parts[0].Record = sampleDocument(records.KindDSynt)
	for want, d := range map[string]*records.Document{
		"no draft":            sampleDocument(),
		"no sentence":         {Drafts: []records.Draft{{}}},
		"misplaced sentences": sampleDocument(records.KindSentence),
		"misplaced dsynt":     sampleDocument(records.KindDSynt, records.KindDSynt),
		"unknown schema":      nested,
	} {
		if _, err := catalog().Unmarshal(mustMarshal(t, d)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

package models

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"utter/internal/languages/packs"
)

var update = flag.Bool("update", false, "write the shipped models' indexes anew, as after a merge of parts from two branches")

func TestShippedIndexesListTheirParts(t *testing.T) {
	for lang := range shipped {
		path := filepath.Join(lang, indexName+partExtension)
		stored := contents(t, path)
		x, _, err := readIndex(stored)
		if err != nil {
			t.Fatal(err)
		}
		x.Card, x.Parts = string(contents(t, lang+".md")), nil
		for _, name := range []string{lmPart, classesPart, dictionaryPart, dsyntPart, "graph", lexiconPart, "sr-deep", "sr-shallow", parserPart} {
			data := contents(t, filepath.Join(lang, name+partExtension))
			x.Parts = append(x.Parts, entry{name, uint64(len(data)), sha256.Sum256(data)})
		}
		if *update {
			x.Grammar = packs.GrammarVersion(lang)
		}
		want, err := x.encode()
		if err == nil && *update {
			stored, err = want, os.WriteFile(path, want, 0o644)
		}
		if err != nil || !bytes.Equal(stored, want) {
			t.Errorf("%s does not list its folder's parts and card (%v); go test ./models -run ShippedIndexes -update writes it", path, err)
		}
	}
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

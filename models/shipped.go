package models

import (
	_ "embed" // for the shipped models
	"maps"
	"sync"

	"utter/internal/formats/dialects"
	"utter/internal/hugepages"
)

// Each part has a variable of its own, since an embed.FS would copy it to the heap on reading.
var (
	//go:embed en/index.bin
	enIndex []byte
	//go:embed en/lm.bin
	enLM []byte
	//go:embed en/classes.bin
	enClasses []byte
	//go:embed en/lexicon.bin
	enLexicon []byte
	//go:embed en/dictionary.bin
	enDictionary []byte
	//go:embed en/dsynt.bin
	enDSynt []byte
	//go:embed en/graph.bin
	enGraph []byte
	//go:embed en/sr-deep.bin
	enDeep []byte
	//go:embed en/sr-shallow.bin
	enShallow []byte
	//go:embed en/parser.bin
	enParser []byte
)

var (
	//go:embed de/index.bin
	deIndex []byte
	//go:embed de/lm.bin
	deLM []byte
	//go:embed de/classes.bin
	deClasses []byte
	//go:embed de/lexicon.bin
	deLexicon []byte
	//go:embed de/dictionary.bin
	deDictionary []byte
	//go:embed de/dsynt.bin
	deDSynt []byte
	//go:embed de/graph.bin
	deGraph []byte
	//go:embed de/sr-deep.bin
	deDeep []byte
	//go:embed de/sr-shallow.bin
	deShallow []byte
	//go:embed de/parser.bin
	deParser []byte
)

var (
	//go:embed fr/index.bin
	frIndex []byte
	//go:embed fr/lm.bin
	frLM []byte
	//go:embed fr/classes.bin
	frClasses []byte
	//go:embed fr/lexicon.bin
	frLexicon []byte
	//go:embed fr/dictionary.bin
	frDictionary []byte
	//go:embed fr/dsynt.bin
	frDSynt []byte
	//go:embed fr/graph.bin
	frGraph []byte
	//go:embed fr/sr-deep.bin
	frDeep []byte
	//go:embed fr/sr-shallow.bin
	frShallow []byte
	//go:embed fr/parser.bin
	frParser []byte
)

var shipped = map[string]func() (*Model, error){
	"en": embedded{enIndex, enLM, enClasses, enLexicon, enDictionary, enDSynt, enGraph, enDeep, enShallow, enParser}.loader(),
	"de": embedded{deIndex, deLM, deClasses, deLexicon, deDictionary, deDSynt, deGraph, deDeep, deShallow, deParser}.loader(),
	"fr": embedded{frIndex, frLM, frClasses, frLexicon, frDictionary, frDSynt, frGraph, frDeep, frShallow, frParser}.loader(),
}

type embedded struct{ index, lm, classes, lexicon, dictionary, dsynt, graph, deep, shallow, parser []byte }

func (e embedded) loader() func() (*Model, error) {
	return sync.OnceValues(func() (*Model, error) {
		hugepages.Move(&e.lm)
		parts := map[string][]byte{
			indexName: e.index, lmPart: e.lm, classesPart: e.classes, lexiconPart: e.lexicon, dictionaryPart: e.dictionary, dsyntPart: e.dsynt,
			string(dialects.Graph): e.graph, string(dialects.Deep): e.deep, string(dialects.Shallow): e.shallow, parserPart: e.parser,
		}
		m, err := fromParts(func(name string) ([]byte, error) { return parts[name], nil })
		if err == nil {
			// Every graph looks these weights up.
			s := m.Dialects[dialects.Graph]
			hugepages.Move(&m.DSynt.Tagger.Rows, &m.DSynt.Weights.Buckets, &s.POS.Classifier.Rows, &s.Order.Weights.Buckets, &s.Commas.Gaps.Rows)
		}
		return m, err
	})
}

// Shipped maps each language that comes with the binary to a function that
// loads its model, once, when it is first called.
func Shipped() map[string]func() (*Model, error) { return maps.Clone(shipped) }

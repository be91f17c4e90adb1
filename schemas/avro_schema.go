package schemas

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/linkedin/goavro/v2"
)

// avro/TOPIC.avsc is the schema that we write. Before changing one, copy it to
// avro/earlier/, so that its records can still be read.
//
//go:embed avro
var avroFiles embed.FS

// maxBlockCount bounds what goavro allocates on the word of a list's length.
const maxBlockCount = 1 << 16

// recordKind counts the topics in the order that a sentence passes them.
type recordKind int

const (
	kindSemGraph recordKind = iota
	kindDSynt
	kindSSynt
	kindTagged
	kindOrdered
	kindSurface
	kindPunctuated
	kindSentence
	kindFailure
)

var (
	kindTopics = []string{"semgraph", "dsynt", "ssynt", "pos", "order", "surface", "commas", "sentences", "failed"}
	kindNames  = []string{"SemGraph", "DSynt", "SSynt", "Tagged", "Ordered", "Surface", "Punctuated", "Sentence", "Failure"}
)

func (k recordKind) String() string { return kindTopics[k] }

func kindOf(record Record) recordKind {
	switch record.(type) {
	case *SemGraph:
		return kindSemGraph
	case *DSynt:
		return kindDSynt
	case *SSynt:
		return kindSSynt
	case *Tagged:
		return kindTagged
	case *Ordered:
		return kindOrdered
	case *Surface:
		return kindSurface
	case *Punctuated:
		return kindPunctuated
	case *Sentence:
		return kindSentence
	case *Failure:
		return kindFailure
	}
	panic(fmt.Sprintf("schemas: %T is the record of no topic", record))
}

// TopicOf names the topic, without prefix, that carries records of this type.
func TopicOf(record Record) string { return kindOf(record).String() }

// Schema is one version of a topic's Avro schema.
type Schema struct {
	kind  recordKind
	codec *goavro.Codec
}

// SchemaOf returns the current schema of a topic, or nil if there is no such topic.
func SchemaOf(topic string) *Schema {
	return knownSchemas().current[recordKind(slices.Index(kindTopics, topic))]
}

// String returns the text of the schema's .avsc file.
func (s *Schema) String() string { return s.codec.Schema() }

// ParseSchema reads a writer's schema. The name of its record, in any
// namespace, says which topic it is for.
func ParseSchema(text string) (*Schema, error) {
	limitGoavro()
	var top map[string]any
	if err := json.Unmarshal([]byte(text), &top); err != nil || top["type"] != "record" {
		return nil, errors.New("the schema is not an Avro record")
	}
	kind := slices.Index(kindNames, unqualified(top["name"]))
	if kind < 0 {
		return nil, fmt.Errorf("the schema's record is named %q, not one of %s", top["name"], strings.Join(kindNames, ", "))
	}
	if err := checkBounded(top, nil); err != nil {
		return nil, err
	}
	codec, err := goavro.NewCodec(text)
	if err != nil {
		return nil, fmt.Errorf("bad Avro schema: %w", err)
	}
	return &Schema{recordKind(kind), codec}, nil
}

// goavro has this limit only as a variable of the whole process.
var limitGoavro = sync.OnceFunc(func() { goavro.MaxBlockCount = min(goavro.MaxBlockCount, maxBlockCount) })

func unqualified(name any) string {
	text, _ := name.(string)
	return text[strings.LastIndexByte(text, '.')+1:]
}

// checkBounded refuses the types that let a few bytes decode to any amount of
// memory: recursive ones, and those whose values take no bytes.
func checkBounded(schema any, enclosing []string) error {
	var parts []any
	switch schema := schema.(type) {
	case string:
		if schema == "null" {
			return errors.New("the schema has a null outside a union")
		}
		if slices.Contains(enclosing, unqualified(schema)) {
			return fmt.Errorf("the schema's type %q is recursive", schema)
		}
	case []any:
		parts = slices.DeleteFunc(slices.Clone(schema), func(member any) bool { return member == "null" })
	case map[string]any:
		parts = []any{schema["type"], schema["items"], schema["values"]}
		fields, _ := schema["fields"].([]any)
		if schema["type"] == "record" && len(fields) == 0 || schema["size"] == 0.0 {
			return fmt.Errorf("the schema's type %q is empty", schema["name"])
		}
		if schema["type"] == "record" {
			parts, enclosing = fields, append(enclosing, unqualified(schema["name"]))
		}
	}
	for _, part := range parts {
		if err := checkBounded(part, enclosing); err != nil {
			return err
		}
	}
	return nil
}

type schemaSet struct {
	current       map[recordKind]*Schema
	byFingerprint map[uint64]*Schema
}

var knownSchemas = sync.OnceValue(func() schemaSet {
	set, err := loadSchemas(avroFiles)
	if err != nil {
		panic(err) // The files are part of the binary.
	}
	return set
})

func loadSchemas(files fs.FS) (schemaSet, error) {
	set := schemaSet{map[recordKind]*Schema{}, map[uint64]*Schema{}}
	return set, fs.WalkDir(files, "avro", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		schema, err := ParseSchema(string(text))
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		set.byFingerprint[schema.codec.Rabin] = schema
		if path == "avro/"+schema.kind.String()+".avsc" {
			set.current[schema.kind] = schema
		}
		return nil
	})
}

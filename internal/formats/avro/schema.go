package avro

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"utter/internal/formats/records"

	"github.com/linkedin/goavro/v2"
)

// maxBlockCount bounds what goavro allocates on the word of a list's length.
const maxBlockCount = 1 << 16

// Schema is one version of a topic's Avro schema.
type Schema struct {
	kind   records.Kind
	codec  *goavro.Codec
	unions *unions
	// holdsMessages is set if it has the fields of a finished document.
	holdsMessages bool
	// isDirect is set if it has a short cut past goavro.
	isDirect bool
}

// String returns the text of the schema's .avsc file.
func (s *Schema) String() string { return s.codec.Schema() }

// ParseSchema reads a writer's schema. The name of its record, in any
// namespace, says which topic it is for.
func ParseSchema(text string) (*Schema, error) {
	top, err := parseRecord(text)
	if err != nil {
		return nil, err
	}
	var kindNames []string
	for _, kind := range records.Kinds() {
		kindNames = append(kindNames, kind.Name())
	}
	kind := slices.Index(kindNames, unqualified(top["name"]))
	if kind < 0 {
		return nil, fmt.Errorf("the schema's record is named %q, not one of %s", top["name"], strings.Join(kindNames, ", "))
	}
	codec, err := boundedCodec(top, text)
	if err != nil {
		return nil, err
	}
	fields, _ := top["fields"].([]any)
	holdsMessages := slices.ContainsFunc(fields, func(field any) bool {
		named, _ := field.(map[string]any)
		return named["name"] == "spans"
	})
	return &Schema{records.Kind(kind), codec, unionsOf(top), holdsMessages, slices.Contains(directSchemas, codec.Rabin)}, nil
}

func parseRecord(text string) (top map[string]any, _ error) {
	if err := json.Unmarshal([]byte(text), &top); err != nil || top["type"] != "record" {
		return nil, errors.New("the schema is not an Avro record")
	}
	return top, nil
}

func boundedCodec(top map[string]any, text string) (*goavro.Codec, error) {
	limitGoavro()
	if err := checkBounded(top, nil); err != nil {
		return nil, err
	}
	codec, err := goavro.NewCodec(text)
	if err != nil {
		return nil, fmt.Errorf("bad Avro schema: %w", err)
	}
	return codec, nil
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

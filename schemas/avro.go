package schemas

import (
	"embed"
	"sync"

	"utter/internal/formats/avro"
)

// avro/TOPIC.avsc is the schema that we write. Before changing one, copy it to
// avro/earlier/, so that its records can still be read.
//
//go:embed avro
var avroFiles embed.FS

var catalog = sync.OnceValue(func() *avro.Catalog {
	c, err := avro.LoadCatalog(avroFiles)
	if err != nil {
		panic(err) // The files are part of the binary.
	}
	return c
})

// Schema is one version of a topic's Avro schema.
type Schema = avro.Schema

// SchemaOf returns the current schema of a topic, or nil if there is no such topic.
// The name "message" gives that of finished documents and messages, and "sentences-2" the one with warnings.
func SchemaOf(topic string) *Schema { return catalog().Current(topic) }

// ParseSchema reads a writer's schema. The name of its record, in any
// namespace, says which topic it is for.
func ParseSchema(text string) (*Schema, error) { return avro.ParseSchema(text) }

// Marshal writes a record in Avro's single-object encoding. A sentence is written in
// version 1, which has no field for Warnings and NBestPins.
func Marshal(record Record) ([]byte, error) { return catalog().Marshal(record) }

// Unmarshal reads a record that this or an earlier release marshalled.
// Empty lists come back as nil.
func Unmarshal(value []byte) (Record, error) { return catalog().Unmarshal(value) }

// IsSingleObject reports whether a value opens as Marshal's output does.
func IsSingleObject(value []byte) bool { return avro.IsSingleObject(value) }

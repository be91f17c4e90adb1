package avro

import (
	"fmt"
	"io/fs"
)

// Catalog holds the schemas that are written, and the earlier ones that can still be read.
type Catalog struct {
	current       map[string]*Schema
	byFingerprint map[uint64]*Schema
}

// LoadCatalog reads every file under the folder avro. A topic's current schema is avro/TOPIC.avsc.
func LoadCatalog(files fs.FS) (*Catalog, error) {
	c := &Catalog{map[string]*Schema{}, map[uint64]*Schema{}}
	return c, fs.WalkDir(files, "avro", func(path string, entry fs.DirEntry, err error) error {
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
		c.byFingerprint[schema.codec.Rabin] = schema
		if topic := schema.kind.Topic(); path == "avro/"+topic+".avsc" {
			c.current[topic] = schema
		}
		return nil
	})
}

// Current returns the schema that a topic is written with, or nil if there is no such topic.
func (c *Catalog) Current(topic string) *Schema { return c.current[topic] }

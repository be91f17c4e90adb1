package avro

import (
	"fmt"
	"io/fs"

	"github.com/linkedin/goavro/v2"

	"utter/internal/formats/records"
)

// messageSchema is the sentences' schema with more fields. Only the records that
// need them are written with it, so that a consumer of plain sentences never meets it.
const messageSchema = "message"

// SentencesSchema2 has those fields and the warnings. It is written only if the operator asks for it.
const SentencesSchema2 = "sentences-2"

// Catalog holds the schemas that are written, and the earlier ones that can still be read.
type Catalog struct {
	current       map[string]*Schema
	byFingerprint map[uint64]*Schema
	document      *goavro.Codec
}

// LoadCatalog reads every file under the folder avro. A topic's current schema is avro/TOPIC.avsc.
func LoadCatalog(files fs.FS) (*Catalog, error) {
	c := &Catalog{current: map[string]*Schema{}, byFingerprint: map[uint64]*Schema{}}
	return c, fs.WalkDir(files, "avro", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		if path == "avro/document.avsc" {
			limitGoavro()
			c.document, err = goavro.NewCodec(string(text))
			return err
		}
		schema, err := ParseSchema(string(text))
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		c.byFingerprint[schema.codec.Rabin] = schema
		for _, name := range []string{schema.kind.Topic(), messageSchema, SentencesSchema2} {
			if path == "avro/"+name+".avsc" {
				c.current[name] = schema
			}
		}
		return nil
	})
}

// Current returns the schema that has a topic's name or a SchemaName, or nil.
func (c *Catalog) Current(name string) *Schema { return c.current[name] }

// SchemaName names the schema that a record of one sentence, or a finished text, is written with.
func SchemaName(record records.Record) string {
	if s, ok := record.(*records.Sentence); ok && (s.Message != "" || s.CatalogVersion != "" || len(s.Sentences)+len(s.Spans) > 0) {
		return messageSchema
	}
	return records.KindOf(record).Topic()
}

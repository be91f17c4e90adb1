package avro

import (
	"bytes"
	"fmt"

	"utter/internal/formats/records"
)

// documentFingerprint is that of avro/document.avsc. A change to that file needs a reader for this version too.
const documentFingerprint = 0x14d572e5759efe2d

// IsDocument reports whether a value opens as a marshalled Document does.
func IsDocument(value []byte) bool { return bytes.HasPrefix(value, documentStart) }

var documentStart = singleObjectStart(documentFingerprint)

func (c *Catalog) marshalDocument(d *records.Document) ([]byte, error) {
	var err error
	part := func(p records.Part) any {
		var value []byte
		if err == nil {
			value, err = c.Marshal(p.Record)
		}
		return object{"record": value, "paragraph": p.Paragraph, "sources": writeTextMap(p.Sources)}
	}
	drafts := writeList(d.Drafts, func(draft records.Draft) any {
		return object{"id": draft.ID, "message": draft.Message, "holes": writeTextMap(draft.Holes), "parts": writeList(draft.Parts, part)}
	})
	if err != nil {
		return nil, err
	}
	return c.document.BinaryFromNative(singleObjectStart(c.document.Rabin), object{
		"id": d.ID, "origin": d.Origin, "lang": d.Lang, "catalog_version": d.CatalogVersion, "faults": d.Faults, "drafts": drafts,
	})
}

func (c *Catalog) unmarshalDocument(body []byte) (records.Record, error) {
	native, err := decodeWhole(c.document, body, "document")
	if err != nil {
		return nil, err
	}
	r, words := &nativeReader{}, 0
	part := func(from object) records.Part {
		p := records.Part{Paragraph: int(as[int32](r, "paragraph", from["paragraph"])), Sources: r.textMap(from, "sources")}
		if r.err == nil {
			p.Record, r.err = c.unmarshalPlain(as[[]byte](r, "record", from["record"]))
		}
		if words += records.CountWords(p.Record); words > records.MaxDocumentWords {
			r.fail("%w", records.ErrDocumentWords)
		}
		return p
	}
	from := as[object](r, "record", native)
	d := &records.Document{Header: r.header(from), CatalogVersion: r.text(from, "catalog_version"), Faults: r.text(from, "faults")}
	d.Drafts = readObjects(r, from, "drafts", func(draft object) records.Draft {
		return records.Draft{
			ID: r.text(draft, "id"), Message: r.text(draft, "message"), Holes: r.textMap(draft, "holes"),
			Parts: readObjects(r, draft, "parts", part),
		}
	})
	if r.err == nil {
		r.err = d.Check()
	}
	if r.err != nil {
		return nil, fmt.Errorf("bad document record: %w", r.err)
	}
	return d, nil
}

// writeMessage adds the fields that only the message schema has.
func writeMessage(out object, s *records.Sentence) {
	out["message"], out["catalog_version"], out["sentences"] = s.Message, s.CatalogVersion, writeList(s.Sentences, boxed)
	out["spans"] = writeList(s.Spans, func(span records.Span) any {
		return object{"node": span.Node, "hole": span.Hole, "start": span.Start, "end": span.End}
	})
}

func (r *nativeReader) message(from object, s *records.Sentence) {
	s.Message, s.CatalogVersion, s.Sentences = r.text(from, "message"), r.text(from, "catalog_version"), r.texts(from, "sentences")
	s.Spans = readObjects(r, from, "spans", func(span object) records.Span {
		return records.Span{
			Node: r.text(span, "node"), Hole: r.text(span, "hole"),
			Start: int(as[int32](r, "start", span["start"])), End: int(as[int32](r, "end", span["end"])),
		}
	})
}

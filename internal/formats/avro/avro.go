// Package avro maps records to Avro and back.
package avro

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/linkedin/goavro/v2"

	"utter/internal/formats/records"
)

// A record in Avro's single-object encoding is
//
//	C3 01 | CRC-64-AVRO fingerprint of the writer's schema, little-endian | Avro binary
const singleObjectHeader = 10

var singleObjectMarker = []byte{0xC3, 0x01}

// IsSingleObject reports whether a value opens as Marshal's output does.
func IsSingleObject(value []byte) bool { return bytes.HasPrefix(value, singleObjectMarker) }

// Marshal writes a record in Avro's single-object encoding.
func (c *Catalog) Marshal(record records.Record) ([]byte, error) {
	switch record := record.(type) {
	case *records.Document:
		return c.marshalDocument(record)
	case *records.Event:
		return nil, errors.New("an event has no Avro schema of ours")
	}
	return MarshalWith(c.Current(SchemaName(record)), record)
}

// MarshalWith is Marshal with a schema of the caller's choice.
func MarshalWith(schema *Schema, record records.Record) ([]byte, error) {
	return schema.Append(singleObjectStart(schema.codec.Rabin), record)
}

func singleObjectStart(fingerprint uint64) []byte {
	return binary.LittleEndian.AppendUint64(append(make([]byte, 0, singleObjectHeader), singleObjectMarker...), fingerprint)
}

// Unmarshal reads a record that this or an earlier release marshalled.
// Empty lists come back as nil.
func (c *Catalog) Unmarshal(value []byte) (records.Record, error) {
	if IsDocument(value) {
		return c.unmarshalDocument(value[singleObjectHeader:])
	}
	return c.unmarshalPlain(value)
}

func (c *Catalog) unmarshalPlain(value []byte) (records.Record, error) {
	if !IsSingleObject(value) {
		return nil, errors.New("not an Avro record: it does not start with the bytes C3 01")
	}
	if len(value) < singleObjectHeader {
		return nil, errors.New("the Avro record is cut off in its schema fingerprint")
	}
	fingerprint := binary.LittleEndian.Uint64(value[len(singleObjectMarker):])
	schema := c.byFingerprint[fingerprint]
	if schema == nil {
		return nil, fmt.Errorf("unknown schema fingerprint %016x: the record was written by a later release or with another schema",
			fingerprint)
	}
	return schema.Decode(value[singleObjectHeader:])
}

// Append adds the record's Avro binary to buf. It refuses a record that holds
// anything for which the schema has no field, but leaves out a sentence's Warnings and NBestPins.
func (s *Schema) Append(buf []byte, record records.Record) ([]byte, error) {
	if _, isDocument := record.(*records.Document); isDocument || records.KindOf(record) != s.kind {
		return nil, fmt.Errorf("a %T is no %s record", record, s.kind)
	}
	if SchemaName(record) == messageSchema && !s.holdsMessages {
		return nil, errors.New("the sentence is a document or a message, and needs the message schema")
	}
	if s.isDirect {
		if written, ok := appendDirect(buf, s.kind, record); ok {
			return written, nil
		}
	}
	w := newTableWriter(s.kind)
	native, err := w.toNative(record)
	if err == nil {
		w.binary, err = s.codec.BinaryFromNative(w.binary[:0], native)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write a %s record: %w", s.kind, err)
	}
	defer w.release()
	return append(buf, w.binary...), nil
}

// Decode reads Avro binary that was written with this schema. Fields that the
// schema lacks get their defaults, and fields that we lack are skipped.
func (s *Schema) Decode(body []byte) (records.Record, error) {
	if s.isDirect {
		if record, ok := decodeDirect(body, s.kind); ok {
			return record, nil
		}
	}
	native, err := decodeWhole(s.codec, body, s.kind.String())
	if err != nil {
		return nil, err
	}
	if s.unions != nil {
		native = s.unions.unwrap(s.unions.top, native)
	}
	record, err := fromNative(native, s.kind)
	if err != nil {
		return nil, fmt.Errorf("bad %s record: %w", s.kind, err)
	}
	return record, nil
}

func decodeWhole(codec *goavro.Codec, body []byte, name string) (any, error) {
	native, rest, err := codec.NativeFromBinary(body)
	// goavro flattens its errors to text.
	switch {
	case err != nil && strings.HasSuffix(err.Error(), io.ErrShortBuffer.Error()):
		return nil, fmt.Errorf("the Avro %s record is cut off after %d bytes", name, len(body))
	case err != nil && strings.Contains(err.Error(), "MaxBlockCount"):
		return nil, fmt.Errorf("the Avro %s record has a list over the limit of %d items", name, maxBlockCount)
	case err != nil:
		return nil, fmt.Errorf("bad Avro %s record: %w", name, err)
	case len(rest) > 0:
		return nil, fmt.Errorf("the Avro %s record is followed by %d stray bytes", name, len(rest))
	}
	return native, nil
}

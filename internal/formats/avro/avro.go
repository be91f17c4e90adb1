// Package avro maps records to Avro and back.
package avro

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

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
	schema := c.current[records.KindOf(record).Topic()]
	value := append(make([]byte, 0, singleObjectHeader), singleObjectMarker...)
	return schema.Append(binary.LittleEndian.AppendUint64(value, schema.codec.Rabin), record)
}

// Unmarshal reads a record that this or an earlier release marshalled.
// Empty lists come back as nil.
func (c *Catalog) Unmarshal(value []byte) (records.Record, error) {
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
// anything for which the schema has no field.
func (s *Schema) Append(buf []byte, record records.Record) ([]byte, error) {
	if records.KindOf(record) != s.kind {
		return nil, fmt.Errorf("a %T is no %s record", record, s.kind)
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
	native, rest, err := s.codec.NativeFromBinary(body)
	// goavro flattens its errors to text.
	switch {
	case err != nil && strings.HasSuffix(err.Error(), io.ErrShortBuffer.Error()):
		return nil, fmt.Errorf("the Avro %s record is cut off after %d bytes", s.kind, len(body))
	case err != nil && strings.Contains(err.Error(), "MaxBlockCount"):
		return nil, fmt.Errorf("the Avro %s record has a list over the limit of %d items", s.kind, maxBlockCount)
	case err != nil:
		return nil, fmt.Errorf("bad Avro %s record: %w", s.kind, err)
	case len(rest) > 0:
		return nil, fmt.Errorf("the Avro %s record is followed by %d stray bytes", s.kind, len(rest))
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

package avro

import (
	"fmt"
	"unicode/utf8"
)

// object is goavro's form of an Avro record or map.
type object = map[string]any

// nativeReader takes typed values out of what goavro decoded. It keeps the
// first error, so that its callers can read field after field.
type nativeReader struct {
	err error
	// strings is the record's string table, once that has been read.
	strings []string
}

func (r *nativeReader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

// as gives the zero value for a field that is absent or null.
func as[T any](r *nativeReader, name string, value any) T {
	typed, ok := value.(T)
	if !ok && value != nil {
		r.fail("field %s has the wrong type: %T", name, value)
	}
	return typed
}

func (r *nativeReader) validText(name string, value any) string {
	text := as[string](r, name, value)
	if !utf8.ValidString(text) {
		r.fail("field %s is not UTF-8", name)
	}
	return text
}

func (r *nativeReader) text(from object, name string) string { return r.validText(name, from[name]) }

func (r *nativeReader) list(from object, name string) []any {
	return as[[]any](r, name, from[name])
}

// readList converts each item of an array. An empty array gives nil.
func readList[T any](r *nativeReader, from object, name string, convert func(item any) T) []T {
	items := r.list(from, name)
	if len(items) == 0 {
		return nil
	}
	out := make([]T, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

func readObjects[T any](r *nativeReader, from object, name string, convert func(object) T) []T {
	return readList(r, from, name, func(item any) T {
		if item == nil {
			r.fail("an item of %s is null", name)
		}
		return convert(as[object](r, name, item))
	})
}

func (r *nativeReader) texts(from object, name string) []string {
	return readList(r, from, name, func(item any) string { return r.validText(name, item) })
}

func (r *nativeReader) textMap(from object, name string) map[string]string {
	values := as[object](r, name, from[name])
	if len(values) == 0 {
		return nil
	}
	out := make(map[string]string, len(values))
	for key, value := range values {
		out[r.validText(name, key)] = r.validText(name, value)
	}
	return out
}

func writeList[T any](items []T, convert func(T) any) []any {
	out := make([]any, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

func writeTextMap(values map[string]string) object {
	out := make(object, len(values))
	for key, value := range values {
		out[key] = value
	}
	return out
}

func boxed[T any](value T) any { return value }

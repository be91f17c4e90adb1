// Package routing has a record's Kafka key and headers, and their JSON form.
package routing

import (
	"unicode/utf8"
)

// The headers that the services add for themselves.
const (
	UUIDHeader      = "utter-uuid"
	OriginHeader    = "utter-origin"
	PublishedHeader = "utter-published"
	WarningsHeader  = "utter-warnings"
	NBestPinsHeader = "utter-nbest-pins"
)

// Route is a key, or nil, and headers, whose names may repeat.
type Route struct {
	Key     []byte
	Headers []Header
}

// Header has the fields of kafka-go's, which the readers of files should not need to import.
type Header = struct {
	Key   string
	Value []byte
}

// Spelled has bytes as a string if they are UTF-8, and else in the field that ends in _base64.
type Spelled struct {
	Key       *string         `json:"key"`
	KeyBase64 []byte          `json:"key_base64,omitempty"`
	Headers   []SpelledHeader `json:"headers"`
}

// SpelledHeader is one header in JSON.
type SpelledHeader struct {
	Name        string  `json:"name"`
	Value       *string `json:"value"`
	ValueBase64 []byte  `json:"value_base64,omitempty"`
}

// Spell leaves out the headers that the services add for themselves.
func Spell[H ~Header](key []byte, headers []H) Spelled {
	route := Spelled{Headers: []SpelledHeader{}}
	route.Key, route.KeyBase64 = spell(key)
	for _, header := range headers {
		if header := Header(header); !isOurs(header.Key) {
			text, binary := spell(header.Value)
			route.Headers = append(route.Headers, SpelledHeader{header.Key, text, binary})
		}
	}
	return route
}

func isOurs(name string) bool {
	return name == UUIDHeader || name == OriginHeader || name == PublishedHeader || name == WarningsHeader || name == NBestPinsHeader
}

func spell(data []byte) (text *string, binary []byte) {
	if data == nil || !utf8.Valid(data) {
		return nil, data
	}
	return new(string(data)), nil
}

// Package routing is the JSON form of a record's Kafka key and headers.
package routing

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/segmentio/kafka-go"
)

// Route has bytes as a string if they are UTF-8, and else in the field that ends in _base64.
type Route struct {
	Key       *string  `json:"key"`
	KeyBase64 []byte   `json:"key_base64,omitempty"`
	Headers   []Header `json:"headers"`
}

// Header is one of a list, since names may repeat.
type Header struct {
	Name        string  `json:"name"`
	Value       *string `json:"value"`
	ValueBase64 []byte  `json:"value_base64,omitempty"`
}

// Of leaves out the headers that the services add for themselves.
func Of(key []byte, headers []kafka.Header) Route {
	route := Route{Headers: []Header{}}
	route.Key, route.KeyBase64 = spell(key)
	for _, header := range headers {
		if !isOurs(header.Key) {
			text, binary := spell(header.Value)
			route.Headers = append(route.Headers, Header{header.Key, text, binary})
		}
	}
	return route
}

func isOurs(name string) bool {
	own, found := strings.CutPrefix(name, "utter-")
	return found && (own == "uuid" || own == "origin" || own == "published")
}

func spell(data []byte) (text *string, binary []byte) {
	if data == nil || !utf8.Valid(data) {
		return nil, data
	}
	return new(string(data)), nil
}

// Bytes is the reverse of Of.
func (r Route) Bytes() (key []byte, headers []kafka.Header, err error) {
	if key, err = unspell(r.Key, r.KeyBase64); err != nil {
		return nil, nil, err
	}
	for _, header := range r.Headers {
		value, err := unspell(header.Value, header.ValueBase64)
		if err != nil {
			return nil, nil, err
		}
		if header.Name == "" {
			return nil, nil, errors.New("a header has no name")
		}
		headers = append(headers, kafka.Header{Key: header.Name, Value: value})
	}
	return key, headers, nil
}

func unspell(text *string, binary []byte) ([]byte, error) {
	switch {
	case text == nil:
		return binary, nil
	case binary != nil:
		return nil, errors.New("a key or value is given both as text and in base64")
	}
	return []byte(*text), nil
}

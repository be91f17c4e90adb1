package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"utter/internal/formats/routing"
)

// jsonRoute reads a key and headers as routing.Spelled has them. The headers may be a plain object too.
type jsonRoute struct {
	Key       *scalar
	KeyBase64 json.RawMessage `json:"key_base64"`
	Headers   json.RawMessage
}

type jsonHeader struct {
	Name        string
	Value       *scalar
	ValueBase64 json.RawMessage `json:"value_base64"`
}

func (r jsonRoute) route() (route routing.Route, err error) {
	if route.Key, err = textOrBase64(r.Key, r.KeyBase64); err != nil || r.Headers == nil {
		return route, err
	}
	headers, err := r.headers()
	if err != nil {
		return route, errors.New(`"headers" takes an object of strings, or an array of objects with "name" and "value"`)
	}
	for _, header := range headers {
		value, err := textOrBase64(header.Value, header.ValueBase64)
		if err != nil {
			return route, err
		}
		route.Headers = append(route.Headers, routing.Header{Key: header.Name, Value: value})
	}
	return route, nil
}

func (r jsonRoute) headers() (headers []jsonHeader, err error) {
	decoder := json.NewDecoder(bytes.NewReader(r.Headers))
	decoder.DisallowUnknownFields()
	if r.Headers[0] != '{' {
		err = decoder.Decode(&headers)
		return headers, err
	}
	var values map[string]*scalar
	err = decoder.Decode(&values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		headers = append(headers, jsonHeader{Name: name, Value: values[name]})
	}
	return headers, err
}

func textOrBase64(text *scalar, encoded json.RawMessage) (data []byte, _ error) {
	switch {
	case encoded != nil && json.Unmarshal(encoded, &data) != nil:
		return nil, errors.New("a key_base64 or value_base64 is not base64")
	case text == nil:
		return data, nil
	case data != nil:
		return nil, errors.New("a key or a header's value is given both as text and in base64")
	}
	return []byte(*text), nil
}

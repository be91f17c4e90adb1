package notation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// Span is a range of bytes in a text.
type Span struct{ Start, End int }

// jsonValue is a value with its place in the text. Its methods accept nil, for one that is absent.
type jsonValue struct {
	Span
	// name and nameStart are those of the member whose value it is.
	name      string
	nameStart int
	// text is that of a string, a number or a Boolean.
	text     string
	children []*jsonValue
}

// outlineJSON reads the value that starts at an offset. The text must have been decoded before, which bounds its depth.
func outlineJSON(text []byte, start int) (*jsonValue, error) {
	decoder := json.NewDecoder(bytes.NewReader(text[start:]))
	decoder.UseNumber()
	taken := func() int { return start + int(decoder.InputOffset()) }
	ahead := func() int { return len(text) - len(bytes.TrimLeft(text[taken():], " \t\r\n,:")) }
	var read func() (*jsonValue, error)
	read = func() (*jsonValue, error) {
		v := &jsonValue{Span: Span{Start: ahead()}}
		token, err := decoder.Token()
		if _, opens := token.(json.Delim); !opens {
			if v.End = taken(); token != nil {
				v.text = fmt.Sprint(token)
			}
			return v, err
		}
		for decoder.More() {
			name := &jsonValue{}
			if token == json.Delim('{') {
				if name, err = read(); err != nil {
					return nil, err
				}
			}
			child, err := read()
			if err != nil {
				return nil, err
			}
			child.name, child.nameStart, v.children = name.text, name.Start, append(v.children, child)
		}
		_, err = decoder.Token()
		v.End = taken()
		return v, err
	}
	return read()
}

// member ignores letter case and takes the last of several, as the decoder does.
func (v *jsonValue) member(name string) (found *jsonValue) {
	for _, child := range v.items() {
		if strings.EqualFold(child.name, name) {
			found = child
		}
	}
	return found
}

func (v *jsonValue) items() []*jsonValue {
	if v == nil {
		return nil
	}
	return v.children
}

// field is the text of a member, or "".
func (v *jsonValue) field(name string) string {
	if found := v.member(name); found != nil {
		return found.text
	}
	return ""
}

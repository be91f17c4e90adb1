package records

import (
	"iter"
	"slices"
	"strings"
)

// Feats is a set of grammemes as CoNLL-U writes it, sorted by name:
// "Definite=Def|Number=Plur". Being a string keeps a Word comparable and cheap to copy.
type Feats string

// NewFeats joins grammemes whose names hold no "=" or "|" and whose values hold no "|".
func NewFeats(values map[string]string) Feats {
	var nameSpace [8]string
	var textSpace [128]byte
	names, text := nameSpace[:0], textSpace[:0]
	for name := range values {
		names = append(names, name)
	}
	slices.Sort(names)
	for _, name := range names {
		text = append(append(append(append(text, '|'), name...), '='), values[name]...)
	}
	return Feats(text[min(len(text), 1):])
}

// All yields each name and value.
func (f Feats) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for rest := string(f); rest != ""; {
			var pair string
			pair, rest, _ = strings.Cut(rest, "|")
			name, value, _ := strings.Cut(pair, "=")
			if !yield(name, value) {
				return
			}
		}
	}
}

// Get returns the value of a grammeme, or "".
func (f Feats) Get(name string) string {
	// Most look-ups fail, and a name's first letter is mostly a capital that the text lacks.
	for at := 0; at+len(name) < len(f) && name != ""; at++ {
		skipped := strings.IndexByte(string(f[at:len(f)-len(name)]), name[0])
		if skipped < 0 {
			break
		}
		if at += skipped; (at == 0 || f[at-1] == '|') && f[at+len(name)] == '=' && string(f[at:at+len(name)]) == name {
			value := string(f[at+len(name)+1:])
			if end := strings.IndexByte(value, '|'); end >= 0 {
				return value[:end]
			}
			return value
		}
	}
	return ""
}

// With sets a grammeme; an empty value removes it.
func (f Feats) With(name, value string) Feats {
	if f.Get(name) == value {
		return f
	}
	var out strings.Builder
	out.Grow(len(f) + len(name) + len(value) + 2)
	add := func(n, v string) {
		if v == "" {
			return
		}
		if out.Len() > 0 {
			out.WriteByte('|')
		}
		out.WriteString(n)
		out.WriteByte('=')
		out.WriteString(v)
	}
	for n, v := range f.All() {
		if n >= name {
			add(name, value)
			value = ""
		}
		if n != name {
			add(n, v)
		}
	}
	add(name, value)
	return Feats(out.String())
}

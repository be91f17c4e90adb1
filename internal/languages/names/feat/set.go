package feat

import (
	"iter"

	"utter/schemas"
)

// Set is schemas.Feats, with typed names and values.
type Set string

// Get is the value of a grammeme, or "".
func (s Set) Get(name Name) Value { return Value(schemas.Feats(s).Get(string(name))) }

// Has reports whether any of the grammemes has a value.
func (s Set) Has(names ...Name) bool {
	for _, name := range names {
		if s.Get(name) != "" {
			return true
		}
	}
	return false
}

// With sets a grammeme; an empty value removes it.
func (s Set) With(name Name, value Value) Set {
	return Set(schemas.Feats(s).With(string(name), string(value)))
}

// WithIf sets a grammeme if the condition holds.
func (s Set) WithIf(condition bool, name Name, value Value) Set {
	if !condition {
		return s
	}
	return s.With(name, value)
}

// Without removes grammemes.
func (s Set) Without(names ...Name) Set {
	for _, name := range names {
		s = s.With(name, "")
	}
	return s
}

// Only keeps the named grammemes.
func (s Set) Only(names ...Name) (kept Set) {
	for _, name := range names {
		kept = kept.With(name, s.Get(name))
	}
	return kept
}

// All yields each name and value.
func (s Set) All() iter.Seq2[Name, Value] {
	return func(yield func(Name, Value) bool) {
		for name, value := range schemas.Feats(s).All() {
			if !yield(Name(name), Value(value)) {
				return
			}
		}
	}
}

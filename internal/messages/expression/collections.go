package expression

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// noting remembers an absent field, for the error of a hole that is left without a value.
func (s *Scope) noting(path string, value any) any {
	if value == nil {
		s.event.absent = path
	}
	return value
}

// member reads a field or an item. What is not there is nil, and so is any member of nil.
func member(path string) function {
	return func(s *Scope, args []any) (any, error) {
		if args[0] == nil || args[1] == nil {
			return nil, nil
		}
		switch whole := args[0].(type) {
		case map[string]any:
			key, err := textOf(args[1])
			return s.noting(path, whole[key]), cmp.Or(err, s.event.spend(sizeOf(key)))
		case []any:
			at, err := intOf(args[1])
			if at < 0 {
				at += len(whole)
			}
			if err != nil || at < 0 || at >= len(whole) {
				return s.noting(path, nil), err
			}
			return s.noting(path, whole[at]), nil
		}
		return nil, fmt.Errorf("%.80s asks for a member of %s", path, kindOf(args[0]))
	}
}

// slice cuts a list, or a text by its characters.
func slice(s *Scope, args []any) (any, error) {
	if text, ok := args[0].(string); ok {
		letters := []rune(text)
		from, to, err := bounds(len(letters), args[1:])
		return string(letters[from:to]), cmp.Or(err, s.event.spend(sizeOf(text)))
	}
	items, err := listOf(args[0])
	if err != nil || args[0] == nil {
		return nil, err
	}
	from, to, err := bounds(len(items), args[1:])
	return items[from:to], err
}

func bounds(length int, given []any) (from, to int, err error) {
	ends := [2]int{0, length}
	for i, value := range given {
		if value == nil {
			continue
		}
		at, err := intOf(value)
		if err != nil {
			return 0, 0, err
		}
		if at < 0 {
			at += length
		}
		ends[i] = min(max(at, 0), length)
	}
	return min(ends[0], ends[1]), ends[1], nil
}

func makeList(s *Scope, args []any) (any, error) {
	return append([]any{}, args...), s.event.spend(len(args))
}

func makeObject(s *Scope, pairs []any) (any, error) {
	object := make(map[string]any, len(pairs))
	for _, pair := range pairs {
		key, err := textOf(pair.([]any)[0])
		if err = cmp.Or(err, s.event.spend(sizeOf(key))); err != nil {
			return nil, err
		}
		object[key] = pair.([]any)[1]
	}
	return object, nil
}

// keysOf is sorted, since Go's order of a map would be chance.
func keysOf(object map[string]any) []any {
	keys := []any{}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		keys = append(keys, key)
	}
	return keys
}

func valuesOf(object map[string]any) []any {
	values := keysOf(object)
	for i, key := range values {
		values[i] = object[key.(string)]
	}
	return values
}

// sortBy takes pairs of a key and an item, and perhaps "desc". Items with no key go last.
func sortBy(s *Scope, args []any) (_ any, err error) {
	direction := 1
	if len(args) > 1 && args[1] != "asc" {
		if direction = -1; args[1] != "desc" {
			return nil, fmt.Errorf(`the order is "asc" or "desc", not %s`, kindOf(args[1]))
		}
	}
	pairs := slices.Clone(args[0].([]any))
	slices.SortStableFunc(pairs, func(a, b any) int {
		left, right := a.([]any)[0], b.([]any)[0]
		switch {
		case err != nil, left == nil && right == nil:
			return 0
		case left == nil:
			return 1
		case right == nil:
			return -1
		}
		var order int
		order, err = s.event.compare(left, right)
		return direction * order
	})
	for i, pair := range pairs {
		pairs[i] = pair.([]any)[1]
	}
	return pairs, err
}

func sorted(s *Scope, args []any) (any, error) {
	items, err := listOf(args[0])
	if err != nil {
		return nil, err
	}
	pairs := make([]any, len(items))
	for i, item := range items {
		pairs[i] = []any{item, item}
	}
	return sortBy(s, append([]any{pairs}, args[1:]...))
}

func unique(s *Scope, args []any) (any, error) {
	items, err := listOf(args[0])
	kept := []any{}
	for i := 0; err == nil && i < len(items); i++ {
		var seen bool
		if seen, err = s.event.isIn(items[i], kept); !seen {
			kept = append(kept, items[i])
		}
	}
	return kept, err
}

// flattened opens lists to any depth.
func (e *Event) flattened(into, values []any) ([]any, error) {
	err := e.spend(1 + len(values))
	for i := 0; err == nil && i < len(values); i++ {
		if inner, ok := values[i].([]any); ok {
			into, err = e.flattened(into, inner)
		} else {
			into = append(into, values[i])
		}
	}
	return into, err
}

package expression

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/cockroachdb/apd/v3"
	"github.com/expr-lang/expr/builtin"
)

// signature is a function with how many arguments it takes.
type signature struct {
	least, most int
	apply       function
	// skims is set if it does not read through its arguments.
	skims bool
}

const unbounded = math.MaxInt

// functions are those of expr that are served, and oneOf.
var functions = map[string]signature{
	"oneOf": {1, unbounded, func(s *Scope, args []any) (any, error) { return s.event.pick(args), nil }, false},

	"abs":    {1, 1, ofNumber(func(result, x, _ *apd.Decimal) (apd.Condition, error) { return exact.Abs(result, x) }), false},
	"round":  {1, 2, ofNumber(rounding(apd.RoundHalfUp)), false},
	"ceil":   {1, 1, ofNumber(rounding(apd.RoundCeiling)), false},
	"floor":  {1, 1, ofNumber(rounding(apd.RoundFloor)), false},
	"int":    {1, 1, toWhole, false},
	"float":  {1, 1, toNumber, false},
	"string": {1, 1, func(_ *Scope, args []any) (any, error) { return textOf(args[0]) }, false},
	"sum":    {1, 1, ofAll(sum), false},
	"mean":   {1, unbounded, ofAll(mean), false},
	"median": {1, unbounded, ofAll(median), false},
	"min":    {1, unbounded, ofAll(extreme("asc")), false},
	"max":    {1, unbounded, ofAll(extreme("desc")), false},

	"date":     {1, 1, toDate, false},
	"duration": ofExpr("duration", 1, 1),

	"len":     {1, 1, length, true},
	"first":   {1, 1, func(s *Scope, args []any) (any, error) { return member("first()")(s, []any{args[0], 0}) }, true},
	"last":    {1, 1, func(s *Scope, args []any) (any, error) { return member("last()")(s, []any{args[0], -1}) }, true},
	"get":     {2, 2, member("get()"), true},
	"take":    {2, 2, func(s *Scope, args []any) (any, error) { return slice(s, []any{args[0], 0, args[1]}) }, true},
	"keys":    {1, 1, ofObject(keysOf), false},
	"values":  {1, 1, ofObject(valuesOf), false},
	"sort":    {1, 2, sorted, false},
	"uniq":    {1, 1, unique, false},
	"flatten": {1, 1, func(s *Scope, args []any) (any, error) { return s.event.flattened([]any{}, args) }, false},
	"join":    {1, 2, join, false},
	"reverse": ofExpr("reverse", 1, 1),
	"concat":  ofExpr("concat", 1, unbounded),

	"upper": ofExpr("upper", 1, 1), "lower": ofExpr("lower", 1, 1), "trim": ofExpr("trim", 1, 2),
	"trimPrefix": ofExpr("trimPrefix", 1, 2), "trimSuffix": ofExpr("trimSuffix", 1, 2),
	"hasPrefix": ofExpr("hasPrefix", 2, 2), "hasSuffix": ofExpr("hasSuffix", 2, 2),
	"indexOf": ofExpr("indexOf", 2, 2), "lastIndexOf": ofExpr("lastIndexOf", 2, 2),
	"split": ofExpr("split", 2, 3), "splitAfter": ofExpr("splitAfter", 2, 3),
	"replace": ofExpr("replace", 3, 4), "repeat": ofExpr("repeat", 2, 2),
}

// checked gives nil of an absent argument, and pays for what is read and made.
func (f signature) checked(name string) function {
	return func(s *Scope, args []any) (result any, err error) {
		if slices.Contains(args, nil) {
			return nil, nil
		}
		for i := 0; !f.skims && err == nil && i < len(args); i++ {
			err = s.event.spend(sizeOf(args[i]))
		}
		if err == nil {
			result, err = f.apply(s, args)
		}
		if err == nil && !f.skims {
			err = s.event.spend(sizeOf(result))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return result, nil
	}
}

// ofExpr calls expr's own function, which takes whole numbers as ints.
func ofExpr(name string, least, most int) signature {
	own := builtin.Builtins[builtin.Index[name]]
	return signature{least: least, most: most, apply: func(s *Scope, given []any) (result any, err error) {
		args := slices.Clone(given)
		if kind := kindOf(args[0]); kind != kindOf("") && kind != listKind {
			return nil, fmt.Errorf("it does not take %s", kind)
		}
		for i, arg := range args {
			if kindOf(arg) == numberKind {
				if args[i], err = intOf(arg); err != nil {
					return nil, err
				}
			}
		}
		switch {
		case own.Fast != nil:
			result = own.Fast(args[0])
		case own.Safe != nil:
			result, _, err = own.Safe(uint(s.event.left), args...)
		default:
			result, err = own.Func(args...)
		}
		if texts, ok := result.([]string); ok {
			items := make([]any, len(texts))
			for i, text := range texts {
				items[i] = text
			}
			result = items
		}
		return result, err
	}}
}

// ofNumber passes zero for a second argument that is not given.
func ofNumber(o operation) function {
	return func(_ *Scope, args []any) (any, error) { return o.of(args[0], append(slices.Clip(args), 0)[1]) }
}

func ofObject(list func(map[string]any) []any) function {
	return func(_ *Scope, args []any) (any, error) {
		object, ok := args[0].(map[string]any)
		if !ok {
			return nil, fmt.Errorf("an object is needed, but this is %s", kindOf(args[0]))
		}
		return list(object), nil
	}
}

// ofAll takes lists and single values alike. A total with a part missing is itself missing.
func ofAll(apply function) function {
	return func(s *Scope, args []any) (any, error) {
		values, err := s.event.flattened(nil, args)
		if err != nil || slices.Contains(values, nil) {
			return nil, err
		}
		return apply(s, values)
	}
}

func toNumber(_ *Scope, args []any) (any, error) {
	switch value := args[0].(type) {
	case string:
		return parseNumber(strings.TrimSpace(value))
	case time.Duration:
		return secondsOf(value), nil
	}
	return numberOf(args[0])
}

var truncate = rounding(apd.RoundDown)

func toWhole(s *Scope, args []any) (any, error) {
	number, err := toNumber(s, args)
	if err != nil {
		return nil, err
	}
	return truncate.of(number, 0)
}

// toDate reads in UTC, whatever the machine's zone.
func toDate(_ *Scope, args []any) (any, error) {
	text, err := textOf(args[0])
	for _, layout := range []string{time.RFC3339, time.DateOnly, time.DateTime, "2006-01-02T15:04:05"} {
		if moment, err := time.ParseInLocation(layout, text, time.UTC); err == nil {
			return moment, nil
		}
	}
	return nil, cmp.Or(err, fmt.Errorf("%.40q is no date; write one such as 2027-05-01 or 2027-05-01T14:30:00Z", text))
}

func length(s *Scope, args []any) (any, error) {
	switch value := args[0].(type) {
	case string:
		return builtin.Len(value), s.event.spend(sizeOf(value))
	case []any, map[string]any:
		return sizeOf(value), nil
	}
	return nil, fmt.Errorf("%s has no length", kindOf(args[0]))
}

func sum(_ *Scope, values []any) (total any, err error) {
	total = 0
	for i := 0; err == nil && i < len(values); i++ {
		total, err = operation(exact.Add).of(total, values[i])
	}
	return total, err
}

func mean(s *Scope, values []any) (any, error) {
	total, err := sum(s, values)
	if err != nil || len(values) == 0 {
		return nil, err
	}
	return trimmed(quotients.Quo).of(total, len(values))
}

func median(s *Scope, values []any) (any, error) {
	inOrder, err := sorted(s, []any{values})
	if err != nil || len(values) == 0 {
		return nil, err
	}
	return mean(s, inOrder.([]any)[(len(values)-1)/2:len(values)/2+1])
}

func extreme(order string) function {
	return func(s *Scope, values []any) (any, error) {
		inOrder, err := sorted(s, []any{values, order})
		if err != nil || len(values) == 0 {
			return nil, err
		}
		return inOrder.([]any)[0], nil
	}
}

func join(s *Scope, args []any) (any, error) {
	items, listErr := listOf(args[0])
	glue, err := textOf(append(slices.Clip(args), "")[1])
	texts := make([]string, len(items))
	for i := 0; err == nil && i < len(items); i++ {
		texts[i], err = textOf(items[i])
		err = cmp.Or(err, s.event.spend(sizeOf(texts[i])+sizeOf(glue)))
	}
	if err = cmp.Or(listErr, err); err != nil {
		return nil, err
	}
	return strings.Join(texts, glue), nil
}

package expression

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"
	"time"
)

// operators give nil if an operand is nil, so that a comparison of their result is false.
var operators = map[string]function{
	"+":  binaryOperator(0, add),
	"-":  binaryOperator(0, subtract),
	"*":  binaryOperator(2, operation(exact.Mul).of),
	"/":  binaryOperator(5, trimmed(quotients.Quo).of),
	"%":  binaryOperator(5, operation(exact.Rem).of),
	"**": binaryOperator(5000, trimmed(power).of),
	"^":  binaryOperator(5000, trimmed(power).of),
	"..": numbersBetween,
}

func binaryOperator(steps int, apply func(left, right any) (any, error)) function {
	return func(s *Scope, args []any) (any, error) {
		if err := s.event.spend(steps + sizeOf(args[0]) + sizeOf(args[1])); err != nil || args[0] == nil || args[1] == nil {
			return nil, err
		}
		return apply(args[0], args[1])
	}
}

func add(left, right any) (any, error) {
	text, isText := left.(string)
	more, isMoreText := right.(string)
	span, isSpan := right.(time.Duration)
	moment, isMoment := left.(time.Time)
	other, isOtherSpan := left.(time.Duration)
	switch {
	case isText && isMoreText:
		return text + more, nil
	case isText, isMoreText:
		return nil, fmt.Errorf("%s and %s cannot be added; use string() or float()", kindOf(left), kindOf(right))
	case isSpan && isMoment:
		return moment.Add(span), nil
	case isSpan && isOtherSpan:
		return other + span, nil
	}
	return operation(exact.Add).of(left, right)
}

func subtract(left, right any) (any, error) {
	if span, ok := right.(time.Duration); ok {
		return add(left, -span)
	}
	to, isMoment := left.(time.Time)
	if from, ok := right.(time.Time); ok && isMoment {
		return to.Sub(from), nil
	}
	return operation(exact.Sub).of(left, right)
}

func numbersBetween(s *Scope, args []any) (any, error) {
	if args[0] == nil || args[1] == nil {
		return nil, nil
	}
	from, fromErr := intOf(args[0])
	to, toErr := intOf(args[1])
	if err := cmp.Or(fromErr, toErr, s.event.spend(max(to-from, 0))); err != nil {
		return nil, err
	}
	numbers := []any{}
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers, nil
}

type test func(e *Event, left, right any) (bool, error)

var comparisons = map[string]test{
	"==":         (*Event).equal,
	"!=":         func(e *Event, left, right any) (bool, error) { same, err := e.equal(left, right); return !same, err },
	"<":          ordered(func(order int) bool { return order < 0 }),
	"<=":         ordered(func(order int) bool { return order <= 0 }),
	">":          ordered(func(order int) bool { return order > 0 }),
	">=":         ordered(func(order int) bool { return order >= 0 }),
	"in":         (*Event).isIn,
	"contains":   ofTexts(strings.Contains),
	"startsWith": ofTexts(strings.HasPrefix),
	"endsWith":   ofTexts(strings.HasSuffix),
	"matches":    matchesGivenPattern,
}

// comparison is false of an absent field, negated or not.
func comparison(holds test, negated bool) function {
	return func(s *Scope, args []any) (any, error) {
		if args[0] == nil || args[1] == nil {
			return false, nil
		}
		result, err := holds(s.event, args[0], args[1])
		return result != negated, err
	}
}

func (e *Event) equal(left, right any) (bool, error) {
	if err := e.spend(1); err != nil || kindOf(left) != kindOf(right) {
		return false, err
	}
	switch a := left.(type) {
	case nil, bool:
		return left == right, nil
	case []any:
		b := right.([]any)
		same := len(a) == len(b)
		for i := 0; same && i < len(a); i++ {
			same, _ = e.equal(a[i], b[i])
		}
		return same, e.spend(0)
	case map[string]any:
		// In order, so that the budget runs out alike on every run.
		b := right.(map[string]any)
		if err := e.spend(len(a) + len(b)); err != nil {
			return false, err
		}
		return e.equal([]any{keysOf(a), valuesOf(a)}, []any{keysOf(b), valuesOf(b)})
	}
	order, err := e.compare(left, right)
	return order == 0, err
}

func (e *Event) compare(left, right any) (int, error) {
	if err := e.spend(1 + min(sizeOf(left), sizeOf(right))); err != nil {
		return 0, err
	}
	if kindOf(left) != kindOf(right) {
		return 0, fmt.Errorf("%s cannot be compared with %s", kindOf(left), kindOf(right))
	}
	switch a := left.(type) {
	case string:
		return cmp.Compare(a, right.(string)), nil
	case time.Time:
		return a.Compare(right.(time.Time)), nil
	case time.Duration:
		return cmp.Compare(a, right.(time.Duration)), nil
	}
	x, leftErr := numberOf(left)
	y, rightErr := numberOf(right)
	if err := cmp.Or(leftErr, rightErr); err != nil {
		return 0, err
	}
	return x.Cmp(y.Decimal), nil
}

func ordered(holds func(order int) bool) test {
	return func(e *Event, left, right any) (bool, error) {
		order, err := e.compare(left, right)
		return holds(order), err
	}
}

func (e *Event) isIn(value, whole any) (bool, error) {
	if object, ok := whole.(map[string]any); ok {
		key, err := textOf(value)
		_, has := object[key]
		return has, cmp.Or(err, e.spend(sizeOf(key)))
	}
	items, err := listOf(whole)
	for _, item := range items {
		if same, err := e.equal(value, item); same || err != nil {
			return same, err
		}
	}
	return false, err
}

func ofTexts(holds func(text, part string) bool) test {
	return func(e *Event, left, right any) (bool, error) {
		text, isText := left.(string)
		part, isPartText := right.(string)
		if !isText || !isPartText {
			return false, fmt.Errorf("two texts are needed, but these are %s and %s", kindOf(left), kindOf(right))
		}
		return holds(text, part), e.spend(sizeOf(text))
	}
}

type pattern struct {
	*regexp.Regexp
	// size is the length of its program, by which the time to match grows.
	size int
}

func compilePattern(source string) (pattern, error) {
	const mostBytes = 1000
	if len(source) > mostBytes {
		return pattern{}, errors.New("a pattern is over the limit of 1,000 bytes")
	}
	parsed, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return pattern{}, err
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return pattern{}, err
	}
	compiled, err := regexp.Compile(source)
	return pattern{compiled, len(program.Inst)}, err
}

func (p pattern) matches(e *Event, left, right any) (bool, error) {
	if err := e.spend(p.size * (1 + sizeOf(left))); err != nil {
		return false, err
	}
	return ofTexts(func(text, _ string) bool { return p.MatchString(text) })(e, left, right)
}

func matchesGivenPattern(e *Event, left, right any) (bool, error) {
	const stepsToCompile = 2000
	source, _ := right.(string)
	compiled, err := compilePattern(source)
	if err = cmp.Or(err, e.spend(stepsToCompile)); err != nil {
		return false, err
	}
	return compiled.matches(e, left, right)
}

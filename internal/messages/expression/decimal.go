package expression

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/cockroachdb/apd/v3"
)

const mostDigits = 100

var (
	// exact never rounds a sum or product of numbers within the limit.
	exact = contextOf(4*mostDigits, apd.RoundHalfUp)
	// quotients have the digits of IEEE's decimal128.
	quotients = contextOf(34, apd.RoundHalfUp)

	errDigits = errors.New("a number is over the limit of 100 digits on a side of its point")
)

func contextOf(precision uint32, rounding apd.Rounder) *apd.Context {
	context := apd.BaseContext.WithPrecision(precision)
	context.Rounding = rounding
	return context
}

// decimal is never changed. It is a struct, since expr would dereference a pointer.
type decimal struct{ *apd.Decimal }

// String has no exponent, and no minus before a zero.
func (d decimal) String() string {
	switch {
	case d.IsZero() && d.Exponent >= 0:
		return "0"
	case d.IsZero():
		return strings.TrimPrefix(d.Text('f'), "-")
	}
	return d.Text('f')
}

func wholeNumber(n int) decimal { return decimal{apd.New(int64(n), 0)} }

func secondsOf(d time.Duration) decimal {
	seconds := apd.New(d.Nanoseconds(), -9)
	seconds.Reduce(seconds)
	return decimal{seconds}
}

func bounded(d *apd.Decimal) (decimal, error) {
	if d.Form != apd.Finite || d.NumDigits()+int64(d.Exponent) > mostDigits || d.Exponent < -mostDigits {
		return decimal{}, errDigits
	}
	return decimal{d}, nil
}

func parseNumber(text string) (decimal, error) {
	if len(text) > 3*mostDigits {
		return decimal{}, errDigits
	}
	d, _, err := apd.NewFromString(strings.ReplaceAll(text, "_", ""))
	if err != nil || d.Form != apd.Finite {
		return decimal{}, fmt.Errorf("%.40q is not a number", text)
	}
	return bounded(d)
}

func numberOf(value any) (decimal, error) {
	switch v := value.(type) {
	case decimal:
		return v, nil
	case int:
		return wholeNumber(v), nil
	case json.Number:
		return parseNumber(string(v))
	case string:
		return decimal{}, fmt.Errorf("a number is needed, but this is the text %.40q; float() reads one from a text", v)
	}
	return decimal{}, fmt.Errorf("a number is needed, but this is %s", kindOf(value))
}

func intOf(value any) (int, error) {
	d, err := numberOf(value)
	if err != nil {
		return 0, err
	}
	n, err := d.Int64()
	if err != nil || n != int64(int32(n)) {
		return 0, fmt.Errorf("a small whole number is needed, but this is %.40s", d)
	}
	return int(n), nil
}

type operation func(result, x, y *apd.Decimal) (apd.Condition, error)

func (o operation) of(left, right any) (any, error) {
	x, err := numberOf(left)
	if err != nil {
		return nil, err
	}
	y, err := numberOf(right)
	if err != nil {
		return nil, err
	}
	result := new(apd.Decimal)
	if _, err := o(result, x.Decimal, y.Decimal); err != nil {
		return nil, err
	}
	return bounded(result)
}

// trimmed takes off the zeros with which an operation fills its precision.
func trimmed(o operation) operation {
	return func(result, x, y *apd.Decimal) (apd.Condition, error) {
		condition, err := o(result, x, y)
		result.Reduce(result)
		return condition, err
	}
}

func power(result, x, y *apd.Decimal) (apd.Condition, error) {
	if new(apd.Decimal).Abs(y).Cmp(apd.New(10*mostDigits, 0)) > 0 {
		return 0, errDigits
	}
	return quotients.Pow(result, x, y)
}

// rounding gives x so many digits after its point as y says.
func rounding(mode apd.Rounder) operation {
	context := contextOf(4*mostDigits, mode)
	return func(result, x, y *apd.Decimal) (apd.Condition, error) {
		digits, err := intOf(decimal{y})
		if err != nil || digits < 0 || digits > mostDigits {
			return 0, fmt.Errorf("%.40s is no number of digits to round to", y)
		}
		// Quantize alone would flush 0.001 to zero, whatever the mode.
		shifted := new(apd.Decimal).Set(x)
		shifted.Exponent += int32(digits)
		var whole, fraction apd.Decimal
		shifted.Modf(&whole, &fraction)
		half := new(apd.Decimal).Abs(&fraction).Cmp(apd.New(5, -1))
		if !fraction.IsZero() && mode.ShouldAddOne(&whole.Coeff, x.Negative, half) {
			if _, err := context.Add(&whole, &whole, apd.New(int64(x.Sign()), 0)); err != nil {
				return 0, err
			}
		}
		whole.Exponent -= int32(digits)
		return context.Quantize(result, &whole, int32(-digits))
	}
}

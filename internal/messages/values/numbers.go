package values

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/bojanz/currency"
	"github.com/cockroachdb/apd/v3"
	"golang.org/x/text/feature/plural"
)

const mostDigits = 100

var (
	decimalSyntax = regexp.MustCompile(`^[+-]?(\d+(\.\d+)?|\.\d+)([eE][+-]?\d{1,3})?$`)
	// halfAway has room for every digit that parseDecimal lets in.
	halfAway = &apd.Context{Precision: 4 * mostDigits, Rounding: apd.RoundHalfUp, MaxExponent: apd.MaxExponent, MinExponent: apd.MinExponent}
)

// decimal keeps its trailing zeros: 1.0 is not written as 1 is, and takes the plural.
type decimal struct{ *apd.Decimal }

func parseDecimal(text string) (decimal, error) {
	if !decimalSyntax.MatchString(text) {
		return decimal{}, fmt.Errorf("%.40q is not a number; write it as 1250.5 is, with a point and no grouping", text)
	}
	d, _, err := apd.NewFromString(text)
	if err != nil || (decimal{d}).power() >= mostDigits || d.Exponent < -mostDigits {
		return decimal{}, fmt.Errorf("%.40q is over the limit of %d digits on a side of the point", text, mostDigits)
	}
	return decimal{d}, nil
}

// power is the power of ten of the first digit.
func (d decimal) power() int { return int(d.NumDigits()) + int(d.Exponent) - 1 }

// shifted multiplies by a power of ten.
func (d decimal) shifted(power int32) decimal {
	out := new(apd.Decimal).Set(d.Decimal)
	out.Exponent += power
	return decimal{out}
}

// rounded has exactly so many digits after the point. Below zero digits, it is d.
func (d decimal) rounded(digits int) decimal {
	if digits < 0 {
		return d
	}
	out := new(apd.Decimal)
	// The context traps nothing.
	_, _ = halfAway.Quantize(out, d.Decimal, int32(-digits))
	return decimal{out}
}

func (d decimal) trimmed() decimal {
	out, _ := new(apd.Decimal).Reduce(d.Decimal)
	return decimal{out}
}

func (d decimal) isNegative() bool { return d.Sign() < 0 }

// parts are the digits on each side of the point.
func (d decimal) parts() (whole, fraction string) {
	whole, fraction, _ = strings.Cut(strings.TrimPrefix(d.Text('f'), "-"), ".")
	if d.IsZero() {
		whole = "0"
	}
	return whole, fraction
}

// plain has no exponent, and no minus before a zero.
func (d decimal) plain() string {
	text, fraction := d.parts()
	if fraction != "" {
		text += "." + fraction
	}
	if d.isNegative() {
		return "-" + text
	}
	return text
}

// isOne reports whether a noun after the number is singular, by CLDR.
func (l *locale) isOne(d decimal) bool {
	whole, fraction := d.parts()
	i, err := strconv.Atoi(whole)
	// None of the three languages looks at the fraction's digits, only at whether it has any.
	return err == nil && i < 2 && plural.Cardinal.MatchPlural(l.tag, i, len(fraction), 0, 0, 0) == plural.One
}

func (forms pluralForms) of(isOne bool) string {
	if isOne {
		return forms.One
	}
	return forms.Other
}

// inDigits writes a number, as money if a currency is given.
func (l *locale) inDigits(d decimal, code string) string {
	_, fraction := d.parts()
	formatter := currency.NewFormatter(l.money)
	formatter.MinDigits, formatter.MaxDigits = uint8(len(fraction)), uint8(len(fraction))
	if code != "" {
		// Both the number and the code have been checked.
		amount, _ := currency.NewAmount(d.plain(), code)
		return formatter.Format(amount)
	}
	// The library has the newest CLDR and no floats, so it writes plain numbers too.
	formatter.CurrencyDisplay = currency.DisplayNone
	amount, _ := currency.NewAmount(strings.TrimPrefix(d.plain(), "-"), "EUR")
	text := formatter.Format(amount)
	if l.PlainPoint != "" {
		text = strings.Replace(text, ".", l.PlainPoint, 1)
	}
	if d.isNegative() {
		return "-" + text
	}
	return text
}

// compact splits a large number into a small one and the pattern of its magnitude: 1.3 and "{0} billion".
func (l *locale) compact(d decimal, digits int) (decimal, string) {
	const greatest = 14
	for power := d.power(); ; power++ {
		m, isLarge := l.Magnitudes[min(power, greatest)]
		isLarge = isLarge && !d.IsZero()
		if !isLarge {
			m.Shift = 0
		}
		small := d.shifted(-m.Shift).rounded(digits)
		if digits < 0 {
			small = small.rounded(1).trimmed()
		}
		switch {
		case !small.IsZero() && small.power()+int(m.Shift) > power:
			// Rounding has carried, as from 999.95 thousand.
		case isLarge:
			return small, m.of(l.isOne(small))
		default:
			return small, "{0}"
		}
	}
}

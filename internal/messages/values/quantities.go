package values

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/bojanz/currency"
)

// quantity is a number or a range as it is written.
type quantity struct {
	text string
	// isOne is set if it takes a singular noun.
	isOne bool
	// isPlain is set if grammar can read that from the text, as it cannot from "minus one".
	isPlain bool
	inWords bool
	// noun is what it counts, if that is to be a word of its own: "kilometre".
	noun string
	// fixedForm replaces the noun, if grammar is not to inflect it.
	fixedForm string
}

// quantities writes a value that is no date or time. A duration, or money in words, can take several.
func (l *locale) quantities(s spec, link string) ([]quantity, error) {
	if s.isDuration() {
		return l.duration(s)
	}
	ends := make([]decimal, len(s.ends))
	for i, text := range s.ends {
		var err error
		if ends[i], err = parseDecimal(text); err != nil {
			return nil, err
		}
	}
	if s.currency != "" && s.format != asCompact && s.digits < 0 {
		digits, _ := currency.GetDigits(s.currency)
		s.digits = int(digits)
		if s.format == asWords {
			return l.moneyInWords(ends, s, link)
		}
	}
	q, err := l.quantity(ends, s, link)
	return []quantity{q}, err
}

func (l *locale) quantity(ends []decimal, s spec, link string) (q quantity, err error) {
	if q.noun, err = l.nounOf(s, ends[0]); err != nil {
		return q, err
	}
	unit := s.unit
	if q.noun != "" {
		s.currency, s.unit = "", ""
	}
	var last decimal
	var texts []string
	for _, end := range ends {
		var text string
		if text, last, err = l.write(end, s); err != nil {
			return q, err
		}
		texts = append(texts, text)
	}
	q.text, q.inWords, q.isOne = texts[len(texts)-1], s.format == asWords, l.isOne(last)
	if len(texts) == 2 && texts[0] != texts[1] {
		if _, inText := l.Ranges[link]; !inText && q.inWords {
			link = l.Links.Range
		}
		q.text, q.isOne = l.joinRange(texts[0], texts[1], link, false), false
	}
	_, fraction := last.parts()
	q.isPlain = len(ends) == 1 && !last.isNegative() && (s.format == asNumber || q.inWords && fraction == "")
	switch {
	case s.format == asPercent:
		q.text = fill(l.percent, q.text)
	case q.noun != "" && slices.Contains(l.FixedUnits, unit):
		q.fixedForm, q.isPlain = l.UnitNouns[unit].of(q.isOne), q.isPlain && q.isOne
	case s.unit != "":
		q.text = fill(strings.Replace(l.UnitSymbols[s.unit].of(q.isOne), "} ", "}"+cmp.Or(l.UnitSpace, " "), 1), q.text)
	}
	return q, nil
}

// nounOf is the word for a value's unit or currency, or "" if a symbol serves.
func (l *locale) nounOf(s spec, d decimal) (string, error) {
	const millions = 6
	isSpelled := s.format == asWords || s.width == long
	names := l.Currencies[s.currency]
	switch {
	case s.unit != "" && isSpelled:
		return l.UnitNouns[s.unit].One, nil
	case names != nil && (isSpelled || s.format == asCompact && s.width == "" && l.NamesCompactMoney && d.power() >= millions):
		return names[0], nil
	case s.currency != "" && isSpelled:
		return "", fmt.Errorf("the currency %s has no name in %s; write its noun, with the number as a mod", s.currency, l.tag)
	}
	return "", nil
}

var digitRun = regexp.MustCompile(`\d(.*\d)?`)

// write gives one number, and the value that it shows once it is rounded.
func (l *locale) write(d decimal, s spec) (text string, shown decimal, err error) {
	switch s.format {
	case asWords:
		shown = d.rounded(s.digits)
		text, err = l.speller.Cardinal(shown.plain())
		return text, shown, err
	case asCompact:
		small, pattern := l.compact(d, s.digits)
		if shown = d; pattern == "{0}" {
			shown = small
		}
		withMagnitude := func(digits string) string { return fill(pattern, digits) }
		return digitRun.ReplaceAllStringFunc(l.inDigits(small, s.currency), withMagnitude), shown, nil
	case asPercent:
		d = d.shifted(2)
	}
	shown = d.rounded(s.digits)
	return l.inDigits(shown, s.currency), shown, nil
}

// moneyInWords gives "twelve euros and fifty cents". A range, or a currency with no word for its hundredth, keeps its point.
func (l *locale) moneyInWords(ends []decimal, s spec, link string) ([]quantity, error) {
	for i := range ends {
		ends[i] = ends[i].rounded(s.digits)
	}
	whole, cents := ends[0].parts()
	if names := l.Currencies[s.currency]; len(names) == 2 && len(ends) == 1 && !ends[0].isNegative() {
		return l.counted([]string{whole, cents}, func(i int) (spec, string) { return spec{format: asWords, digits: -1}, names[i] })
	}
	for i := range ends {
		ends[i] = ends[i].trimmed()
	}
	s.digits = -1
	q, err := l.quantity(ends, s, link)
	return []quantity{q}, err
}

// counted writes the numbers that are given and not zero, each as describe says. If all are zero, it writes the first.
func (l *locale) counted(numbers []string, describe func(i int) (s spec, noun string)) ([]quantity, error) {
	var parts, zeros []quantity
	for i, text := range numbers {
		if text == "" {
			continue
		}
		d, err := parseDecimal(text)
		if err != nil {
			return nil, err
		}
		s, noun := describe(i)
		q, err := l.quantity([]decimal{d}, s, "")
		if err != nil {
			return nil, err
		}
		if noun != "" {
			q.noun = noun
		}
		if d.IsZero() {
			zeros = append(zeros, q)
		} else {
			parts = append(parts, q)
		}
	}
	if parts == nil {
		return zeros[:1], nil
	}
	return parts, nil
}

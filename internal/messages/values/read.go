package values

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bojanz/currency"

	"utter/internal/formats/graphs"
)

// Kind is the part that a value plays in a sentence.
type Kind int

// The kinds of values.
const (
	Count Kind = iota + 1
	Amount
	Moment
)

// Read finds the value that is written as a text, whatever its kind of spaces. It guesses, and keeps a guess
// only if writing it gives the text. The kind is 0 if none does.
func Read(text, lang string) (graphs.Node, Kind) {
	l, err := localeOf(lang)
	if err != nil {
		return graphs.Node{}, 0
	}
	text = plainSpaces(text)
	for _, guess := range slices.Concat(l.guessMoments(text), l.guessQuantities(text)) {
		if kind := l.kindIfWritten(guess, text); kind != 0 {
			return guess, kind
		}
	}
	return graphs.Node{}, 0
}

// IsMoment reports whether a node is a date or a time.
func IsMoment(node graphs.Node) bool { return spec{format: node.Feats[FormatName]}.isMoment() }

func plainSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

func (l *locale) kindIfWritten(node graphs.Node, wanted string) Kind {
	s, _, err := specOf(node)
	if err != nil {
		return 0
	}
	if s.isMoment() {
		if text, _, err := l.moment(s, ""); err == nil && plainSpaces(text) == wanted {
			return Moment
		}
		return 0
	}
	switch parts, err := l.quantities(s, ""); {
	case err != nil || len(parts) > 1 || parts[0].noun != "" || plainSpaces(parts[0].text) != wanted:
		return 0
	case s.currency != "" || s.unit != "" || s.format == asPercent:
		return Amount
	}
	return Count
}

func valueNode(lemma string, namesAndValues ...string) graphs.Node {
	node := graphs.Node{Lemma: lemma, Feats: map[string]string{}}
	for pair := range slices.Chunk(namesAndValues, 2) {
		if pair[1] != "" {
			node.Feats[pair[0]] = pair[1]
		}
	}
	return node
}

var digits = regexp.MustCompile(`\d+`)

// A date that names no year gets the first from here on that has its day and weekday. The calendar repeats after 28 years.
const firstYear, calendarCycle = 2027, 28

// A smaller number after a date is a count: "am 5. Mai 3 Lampen".
const earliestYear = 1000

func (l *locale) guessMoments(text string) (guesses []graphs.Node) {
	var numbers []int
	for _, found := range digits.FindAllString(text, 3) {
		n, _ := strconv.Atoi(found) // One that is too large fits no date.
		numbers = append(numbers, n)
	}
	if len(numbers) == 0 || len(numbers) > 2 || digits.FindString(text) == text {
		return nil
	}
	for month := time.January; month <= time.December; month++ {
		if strings.Contains(text, l.calendar.MonthWide(month)) {
			return l.guessDates(text, month, numbers)
		}
	}
	minute := append(numbers, 0)[1]
	for _, hour := range []int{numbers[0], (numbers[0] + 12) % 24} {
		guesses = append(guesses, valueNode(fmt.Sprintf("%02d:%02d", hour, minute), FormatName, asTime))
	}
	return guesses
}

func (l *locale) guessDates(text string, month time.Month, numbers []int) (guesses []graphs.Node) {
	from, to, year, weekday := firstYear, firstYear+calendarCycle, "No", ""
	if len(numbers) == 2 {
		if numbers[1] < earliestYear {
			return nil
		}
		from, to, year = numbers[1], numbers[1], ""
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		if strings.Contains(text, l.calendar.WeekdayWide(day)) {
			weekday = "Yes"
		}
	}
	for y := from; y <= to; y++ {
		date := fmt.Sprintf("%04d-%02d-%02d", y, month, numbers[0])
		guesses = append(guesses, valueNode(date, FormatName, asDate, yearName, year, weekdayName, weekday))
	}
	return guesses
}

var (
	currencyCode = regexp.MustCompile(`\b[A-Z]{3}\b`)
	lastMark     = regexp.MustCompile(`[.,](\d+)$`)
)

func (l *locale) guessQuantities(text string) (guesses []graphs.Node) {
	run := digitRun.FindString(text)
	if run == "" {
		return l.guessWords(text)
	}
	sign, rest := "", strings.TrimSpace(strings.Replace(text, run, "", 1))
	if unsigned, isNegative := strings.CutPrefix(rest, "-"); isNegative {
		sign, rest = "-", unsigned
	}
	whole := strings.Join(digits.FindAllString(run, -1), "")
	numbers := []string{whole}
	if fraction := lastMark.FindStringSubmatch(run); fraction != nil {
		numbers = append(numbers, strings.TrimSuffix(whole, fraction[1])+"."+fraction[1])
	}
	for _, number := range numbers {
		if d, err := parseDecimal(sign + number); err == nil {
			guesses = append(guesses, l.guessAmounts(d, rest)...)
		}
	}
	return guesses
}

// guessAmounts takes a number, and what is written around it.
func (l *locale) guessAmounts(d decimal, rest string) (guesses []graphs.Node) {
	switch rest {
	case "":
		return []graphs.Node{valueNode(d.plain(), FormatName, asNumber)}
	case "%":
		return []graphs.Node{valueNode(d.shifted(-2).plain(), FormatName, asPercent)}
	}
	for _, unit := range slices.Sorted(maps.Keys(l.UnitSymbols)) {
		// "7 days" is a noun and its count.
		if strings.HasSuffix(l.UnitSymbols[unit].Other, rest) && !strings.HasPrefix(rest, l.UnitNouns[unit].One) {
			guesses = append(guesses, valueNode(d.plain(), unitName, unit))
		}
	}
	_, fraction := d.parts()
	shown := strconv.Itoa(len(fraction))
	codes := []string{""}
	for _, code := range append(slices.Sorted(maps.Keys(l.Currencies)), currencyCode.FindString(rest)) {
		if symbol, _ := currency.GetSymbol(code, l.money); code != "" && strings.Contains(rest, symbol) {
			codes = append(codes, code)
			guesses = append(guesses, valueNode(d.plain(), currencyName, code), valueNode(d.plain(), currencyName, code, digitsName, shown))
		}
	}
	for _, power := range slices.Sorted(maps.Keys(l.Magnitudes)) {
		m := l.Magnitudes[power]
		if word := strings.TrimSpace(fill(m.One, "")); power != int(m.Shift) || !strings.Contains(rest, word) {
			continue
		}
		for _, code := range codes {
			for _, places := range []string{"", shown} {
				guesses = append(guesses, valueNode(d.shifted(m.Shift).plain(), FormatName, asCompact, currencyName, code, digitsName, places))
			}
		}
	}
	return guesses
}

// mostInWords is where text turns to digits.
const mostInWords = 100

// guessWords leaves out 1, whose word is also an article or a pronoun.
func (l *locale) guessWords(text string) []graphs.Node {
	for n := 2; n <= mostInWords; n++ {
		if words, err := l.speller.Cardinal(strconv.Itoa(n)); err == nil && words == text {
			return []graphs.Node{valueNode(strconv.Itoa(n), FormatName, asWords)}
		}
	}
	return nil
}

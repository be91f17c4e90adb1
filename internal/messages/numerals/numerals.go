// Package numerals spells numbers out, by rules that are data.
package numerals

import (
	"embed"
	"errors"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
)

//go:embed data
var data embed.FS

const mostDigits = 15

var (
	errTooLarge   = errors.New("a number in words has at most 15 digits before its point")
	errNotOrdinal = errors.New("an ordinal is a whole number that is not negative")
)

// Speller spells the numbers of one language and region. It is safe for concurrent use.
type Speller struct {
	sections sections
	rules    map[string][]rule
}

// For is the speller of a language, or nil if it has none.
func For(tag language.Tag) *Speller {
	var texts []string
	for ; !tag.IsRoot(); tag = tag.Parent() {
		if text, err := data.ReadFile("data/" + tag.String() + ".txt"); err == nil {
			texts = append(texts, string(text))
		}
	}
	if texts == nil {
		return nil
	}
	s := &Speller{sections{}, map[string][]rule{}}
	for _, text := range slices.Backward(texts) {
		s.sections.read(text)
	}
	for name, entries := range s.sections {
		s.rules[name] = rulesOf(entries)
	}
	return s
}

// Cardinal spells a plain decimal, such as "-12.05".
func (s *Speller) Cardinal(decimal string) (string, error) {
	unsigned, negative := strings.CutPrefix(decimal, "-")
	whole, fraction, _ := strings.Cut(unsigned, ".")
	n, err := strconv.ParseUint(whole, 10, 64)
	if err != nil || len(whole) > mostDigits {
		return "", errTooLarge
	}
	words := []string{s.apply("cardinal", n)}
	if negative {
		words = slices.Insert(words, 0, s.sections["signs"]["minus"])
	}
	if fraction != "" {
		words = append(words, s.sections["signs"]["point"])
	}
	for _, digit := range fraction {
		words = append(words, s.apply("cardinal", uint64(digit-'0')))
	}
	return strings.Join(words, " "), nil
}

// Ordinal is the citation form, which grammar declines: "dritte", "premier".
func (s *Speller) Ordinal(decimal string) (string, error) {
	if strings.ContainsAny(decimal, "-.") {
		return "", errNotOrdinal
	}
	cardinal, err := s.Cardinal(decimal)
	if err != nil {
		return "", err
	}
	return withEnding(cardinal, s.sections["ordinal-endings"]), nil
}

// Feminine is a cardinal as it stands before a feminine noun: "vingt et une".
func (s *Speller) Feminine(cardinal string) string {
	return withEnding(cardinal, s.sections["feminine-endings"])
}

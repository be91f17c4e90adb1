package numerals

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A data file has sections, such as [cardinal], of entries "key: text" that are parted by semicolons. "_" is a space.
// A region's file replaces single entries of its language's. The rules are in the manner of ICU's rule-based number format:
//
//	200: << cent[ >>|s]
//
// This serves from 200 up to the next rule. It divides by the greatest power of ten in its key, or by what follows a slash.
// << says the quotient, >> the remainder and == the number; each may name another section: >unit>.
// What is in brackets needs a remainder, and what follows the bar is said when there is none.
type sections map[string]map[string]string

func (s sections) read(text string) {
	var current map[string]string
	for line := range strings.Lines(text) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			name := strings.Trim(line, "[]")
			if s[name] == nil {
				s[name] = map[string]string{}
			}
			current = s[name]
		default:
			for entry := range strings.SplitSeq(line, ";") {
				key, value, _ := strings.Cut(entry, ":")
				key, divisor, _ := strings.Cut(unescaped(key), "/")
				current[key] = unescaped(value)
				if current[key+"/"] = divisor; divisor == "" {
					delete(current, key+"/")
				}
			}
		}
	}
}

func unescaped(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "_", " ") }

type rule struct {
	from, divisor uint64
	text          string
}

// rulesOf sorts those entries of a section whose keys are numbers.
func rulesOf(entries map[string]string) (rules []rule) {
	for key := range maps.Keys(entries) {
		from, err := strconv.ParseUint(key, 10, 64)
		if err != nil {
			continue
		}
		divisor, _ := strconv.ParseUint(cmp.Or(entries[key+"/"], "1"+strings.Repeat("0", len(key)-1)), 10, 64)
		rules = append(rules, rule{from, divisor, entries[key]})
	}
	slices.SortFunc(rules, func(a, b rule) int { return cmp.Compare(a.from, b.from) })
	return rules
}

var (
	optionalPart = regexp.MustCompile(`\[[^]]*]`)
	substitution = regexp.MustCompile(`<\w*<|>\w*>|=\w*=`)
)

func (s *Speller) apply(section string, n uint64) string {
	rules := s.rules[section]
	at, exact := slices.BinarySearchFunc(rules, n, func(r rule, n uint64) int { return cmp.Compare(r.from, n) })
	if !exact {
		at--
	}
	r := rules[at]
	text := optionalPart.ReplaceAllStringFunc(r.text, func(part string) string {
		with, without, _ := strings.Cut(part[1:len(part)-1], "|")
		if n%r.divisor == 0 {
			return without
		}
		return with
	})
	return substitution.ReplaceAllStringFunc(text, func(mark string) string {
		part := n
		switch mark[0] {
		case '<':
			part = n / r.divisor
		case '>':
			part = n % r.divisor
		}
		return s.apply(cmp.Or(mark[1:len(mark)-1], section), part)
	})
}

// withEnding replaces the longest ending that a table has. "^" in a key stands for the start of the text.
func withEnding(text string, endings map[string]string) string {
	marked := "^" + text
	for at := range len(marked) + 1 {
		if ending, ok := endings[marked[at:]]; ok {
			return strings.TrimPrefix(marked[:at], "^") + ending
		}
	}
	return text
}

package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Script turns a lemma into a form. It is their Levenshtein alignment with the
// longest unchanged run left out, so that one script fits many lemmas: four
// fields parted by tabs, which are the start to cut, the start to add, the end
// to cut and the end to add.
type Script string

// Unchanged is the script of a form that equals its lemma.
const Unchanged Script = "\t\t\t"

// NewScript compares a lemma and a form, ignoring case.
func NewScript(lemma, form string) Script {
	from, to := []rune(strings.ToLower(lemma)), []rune(strings.ToLower(form))
	i, j, kept := longestKeptRun(from, to)
	return Script(string(from[:i]) + "\t" + string(to[:j]) + "\t" + string(from[i+kept:]) + "\t" + string(to[j+kept:]))
}

// longestKeptRun follows a cheapest alignment from the start, matching as early as it can.
func longestKeptRun(from, to []rune) (fromAt, toAt, length int) {
	cost := make([][]int, len(from)+1)
	for i := len(from); i >= 0; i-- {
		cost[i] = make([]int, len(to)+1)
		for j := len(to); j >= 0; j-- {
			switch {
			case i == len(from) || j == len(to):
				cost[i][j] = len(from) - i + len(to) - j
			case from[i] == to[j]:
				cost[i][j] = cost[i+1][j+1]
			default:
				cost[i][j] = 1 + min(cost[i+1][j+1], cost[i+1][j], cost[i][j+1])
			}
		}
	}
	for i, j, run := 0, 0, 0; i < len(from) && j < len(to); {
		switch {
		case from[i] == to[j]:
			i, j, run = i+1, j+1, run+1
			if run > length {
				fromAt, toAt, length = i-run, j-run, run
			}
		case cost[i][j] == 1+cost[i+1][j+1]:
			i, j, run = i+1, j+1, 0
		case cost[i][j] == 1+cost[i][j+1]:
			j, run = j+1, 0
		default:
			i, run = i+1, 0
		}
	}
	return fromAt, toAt, length
}

// Apply edits a lemma and keeps its capitals. It fails if the lemma does not
// have what the script cuts, or if nothing would be left.
func (s Script) Apply(lemma string) (string, bool) {
	if s == Unchanged {
		return lemma, true
	}
	cutStart, rest, _ := strings.Cut(string(s), "\t")
	addStart, rest, _ := strings.Cut(rest, "\t")
	cutEnd, addEnd, _ := strings.Cut(rest, "\t")
	end := len(lemma) - len(cutEnd)
	if end < len(cutStart) || !strings.EqualFold(lemma[:len(cutStart)], cutStart) || !strings.EqualFold(lemma[end:], cutEnd) {
		return "", false
	}
	form := addStart + lemma[len(cutStart):end] + addEnd
	if Capitalized(lemma) && lemma != "I" {
		form = Capitalize(form)
	}
	return form, form != ""
}

// Capitalized reports whether a word starts with a capital.
func Capitalized(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

// Capitalize raises the first letter.
func Capitalize(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	if !unicode.IsLower(first) {
		return word
	}
	return string(unicode.ToTitle(first)) + word[size:]
}

package graphs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// SpelledAs finds word among the known words, in any letter case.
func SpelledAs(word string, known []string) (string, bool) {
	if slices.Contains(known, word) {
		return word, true
	}
	word = strings.TrimSpace(word)
	for _, candidate := range known {
		if strings.EqualFold(candidate, word) {
			return candidate, true
		}
	}
	return "", false
}

// Suggestion ends a message about an unknown word: with the nearest known word
// if it looks like a slip of the pen, and else with all of them.
func Suggestion(word string, known []string) string {
	const longestSlip = 40
	nearest, least := "", 1+min(2, len(word)/2)
	if len(word) <= longestSlip {
		for _, candidate := range known {
			if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); d < least {
				nearest, least = candidate, d
			}
		}
	}
	if nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "use one of " + strings.Join(known, ", ")
}

// Tidy composes accents and leaves one space between words. No-break spaces stay.
func Tidy(text string) string {
	if strings.ContainsAny(text, " \t\r\n") {
		words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) })
		text = strings.Join(words, " ")
	}
	return norm.NFC.String(text)
}

package segment

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Clean gives a line in NFC, without the characters that no one sees.
func Clean(line string) string {
	return strings.TrimSpace(norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || strings.ContainsRune("\u00ad\u200b\u200e\u200f\u2060\ufeff", r) {
			return -1
		}
		return r
	}, line)))
}

var plainMarks = strings.NewReplacer("’", "'", "‘", "'", "‚", "'", "ʼ", "'", "´", "'", "“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`,
	"``", `"`, "''", `"`, "…", "...", "\u2010", "-", "\u2011", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ")

// Plain writes quotes, apostrophes and spaces as a typewriter does, since a treebank may have only one kind.
func Plain(form string) string { return plainMarks.Replace(form) }

// Key is a form as the models know it: plain, in lower case, and with 0 for each digit.
func Key(form string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return unicode.ToLower(r)
	}, Plain(form))
}

// IsEmoji reports whether a token is a picture.
func IsEmoji(form string) bool {
	first, _ := utf8.DecodeRuneInString(form)
	return first >= 0x1F000 && first <= 0x1FAFF || first >= 0x2300 && first <= 0x2BFF && unicode.Is(unicode.So, first) ||
		strings.ContainsRune(form, '\ufe0f')
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func endsInMark(form string) bool {
	last, _ := utf8.DecodeLastRuneInString(form)
	return !isAlphanumeric(last)
}

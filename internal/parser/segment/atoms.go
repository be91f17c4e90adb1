package segment

import (
	"regexp"
	"strings"
	"unicode"
)

// atom is a stretch of text that is never split. One that stands alone is never joined either.
type atom struct {
	from, to    int
	standsAlone bool
}

var (
	address = regexp.MustCompile(`(?:(?i:https?://|www\.|mailto:)|[\pL\d][\pL\d._%+-]*@)[^\s<>"“”„«»]*[\pL\d/=]|` +
		`[\pL\d][\pL\d_-]+(?:\.[a-z\d-]+)*\.[a-z]{2,6}\b(?:/[^\s<>"“”„«»]*[\pL\d/=])?`)
	alphanumerics = regexp.MustCompile(`[\pL\d]+(?:[-/_.][\pL\d]+)*`)
	codeParts     = regexp.MustCompile(`\pL+|\d+`)
	measure       = regexp.MustCompile(`^[\d./-]+\pL+$`)
	// The alternatives are a date or a telephone number, a number or a time, a word, a flag, and any character with its modifiers.
	plainAtom = regexp.MustCompile(`\d+(?:[-/]\d+){2,}|\d+(?:[.,:]\d+)*|[^\PL\x{2bc}][\pL\pM]*|[\x{1F1E6}-\x{1F1FF}]{2}|` +
		`.(?:[\pM\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]|\x{200d}.)*`)
)

// atomsOf cuts a run of text with no space in it.
func atomsOf(chunk string) (atoms []atom) {
	if !strings.ContainsFunc(chunk, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return []atom{{0, len(chunk), false}}
	}
	// around makes atoms of the matches that are wanted, and hands on the text between them.
	around := func(pattern *regexp.Regexp, wanted func(string) bool, between func(from, to int)) func(from, to int) {
		return func(from, to int) {
			done := from
			for _, match := range pattern.FindAllStringIndex(chunk[from:to], -1) {
				if start, end := from+match[0], from+match[1]; wanted(chunk[start:end]) {
					between(done, start)
					atoms, done = append(atoms, atom{start, end, true}), end
				}
			}
			between(done, to)
		}
	}
	plain := func(from, to int) {
		for _, match := range plainAtom.FindAllStringIndex(chunk[from:to], -1) {
			atoms = append(atoms, atom{from + match[0], from + match[1], IsEmoji(chunk[from+match[0] : from+match[1]])})
		}
	}
	around(address, func(string) bool { return true }, around(alphanumerics, isCode, plain))(0, len(chunk))
	return atoms
}

// IsAddress reports whether a token is a URL, an e-mail address or a file's name.
func IsAddress(form string) bool {
	return strings.ContainsAny(form, ".@:") && address.FindString(form) == form
}

// isCode finds "A-17/b" and "x7f3k9", but not "5GB", "10h30" or "30-day".
func isCode(text string) bool {
	if !strings.ContainsAny(text, "0123456789") || !strings.ContainsFunc(text, unicode.IsLetter) || measure.MatchString(text) {
		return false
	}
	parts := codeParts.FindAllString(text, -1)
	if len(parts) > 3 && !strings.ContainsAny(text, "-/.") {
		return true
	}
	for _, part := range parts {
		if len(part) > 1 && part != strings.ToUpper(part) {
			return false
		}
	}
	return text != strings.ToLower(text)
}

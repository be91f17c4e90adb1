package ngram

import (
	_ "embed"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var (
	//go:embed abbreviations.txt
	abbreviationList string
	//go:embed prefixes.txt
	prefixList string

	// abbreviations keep their full stop, and prefixes their hyphen.
	abbreviations, prefixes = setOf(abbreviationList), setOf(prefixList)

	clitics  = []string{"n't", "'s", "'m", "'d", "'ll", "'re", "'ve"}
	elisions = setOf("c d j l m n s t qu jusqu lorsqu puisqu")
	// fused gives the length of a word's first token.
	fused = map[string]int{"cannot": 3, "gonna": 3, "wanna": 3, "gotta": 3}

	plainQuotes = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "\ufeff", "", "\u00ad", "")
	address     = regexp.MustCompile(`^(https?://|www\.|[\w.+-]+@)\S*[\w/]`)
	// dashedNumber is a telephone number or a date, and not a range.
	dashedNumber = regexp.MustCompile(`^(\d+(-\d+){2,}|\d{3}-\d{4})\b`)
	initials     = regexp.MustCompile(`^(\pL{1,2}\.)*\pL$`)
	measure      = regexp.MustCompile(`^([\d.,:]+)(am|pm|k|[kcm]?m|[km]?g|[kmg]b|lbs?|ft|mph|hrs?|mins?)$`)
)

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// Tokenize splits a sentence as the English Web Treebank does, in lower case:
// "ca n't", "it 's", "well - known", "$ 5", with "u.s." and "1,200.50" whole.
// It also splits a French elision: "l' eau".
func Tokenize(line string) []string {
	line = strings.ToLower(line)
	if strings.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf }) {
		line = norm.NFC.String(plainQuotes.Replace(line))
	}
	tokens := make([]string, 0, len(line)/4+1)
	for chunk := range strings.FieldsSeq(line) {
		for chunk != "" {
			first, _ := utf8.DecodeRuneInString(chunk)
			var end int
			if inWord(first) {
				end = wordEnd(chunk)
				tokens = appendWord(tokens, chunk[:end])
			} else {
				end = punctuationEnd(chunk, first)
				tokens = append(tokens, chunk[:end])
			}
			chunk = chunk[end:]
		}
	}
	// An abbreviation's full stop may end the sentence too.
	if last := len(tokens) - 1; last > 0 && endsInOnePeriod(tokens[last]) {
		if first, _ := utf8.DecodeRuneInString(tokens[last]); inWord(first) {
			tokens = append(tokens[:last], strings.TrimSuffix(tokens[last], "."), ".")
		}
	}
	return tokens
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }

func wordEnd(chunk string) int {
	// The patterns see a bounded stretch, so that a huge chunk takes linear time.
	head := chunk[:min(len(chunk), 300)]
	if strings.Contains(head, "@") || strings.HasPrefix(head, "http") || strings.HasPrefix(head, "www.") {
		if found := address.FindString(head); found != "" {
			return len(found)
		}
	}
	if unicode.IsDigit(rune(chunk[0])) {
		if found := dashedNumber.FindString(head); found != "" {
			return len(found)
		}
	}
	var before rune
	for i, r := range chunk {
		if !inWord(r) {
			after, _ := utf8.DecodeRuneInString(chunk[min(i+1, len(chunk)):])
			switch word := chunk[:i]; {
			case inWord(after) && joins(word, before, r, after):
			case r == '.' && after != '.' && (abbreviations[word] || initials.MatchString(word)):
				return i + 1
			default:
				return i
			}
		}
		before = r
	}
	return len(chunk)
}

// joins says whether a mark between two letters or digits is part of the word.
func joins(word string, before, mark, after rune) bool {
	switch mark {
	case '.', '\'', '&', '_':
		return true
	case ',', ':', '/':
		return unicode.IsDigit(before) && unicode.IsDigit(after)
	case '-':
		return prefixes[word]
	}
	return false
}

// punctuationEnd keeps runs whole: "...", "--", "?!".
func punctuationEnd(chunk string, first rune) int {
	run := ""
	switch first {
	case '.', '?', '!':
		run = ".?!"
	case '-', '*', '=', '_', '+', '~', '#', '$', '<', '>':
		run = string(first)
	case '\'':
		// A possessive after a bracket or an abbreviation.
		if after, _ := utf8.DecodeRuneInString(chunk[min(2, len(chunk)):]); strings.HasPrefix(chunk, "'s") && !inWord(after) {
			return len("'s")
		}
	}
	_, width := utf8.DecodeRuneInString(chunk)
	return max(width, len(chunk)-len(strings.TrimLeft(chunk, run)))
}

func appendWord(tokens []string, word string) []string {
	if cut := fused[word]; cut > 0 {
		return append(tokens, word[:cut], word[cut:])
	}
	if unicode.IsDigit(rune(word[0])) {
		if parts := measure.FindStringSubmatch(word); parts != nil {
			return append(tokens, parts[1:]...)
		}
	}
	if before, after, found := strings.Cut(word, "'"); found {
		for _, clitic := range clitics {
			if host, ok := strings.CutSuffix(word, clitic); ok && host != "" {
				return append(tokens, host, clitic)
			}
		}
		if elisions[before] && after != "" {
			return append(tokens, word[:len(before)+1], after)
		}
	}
	return append(tokens, word)
}

func endsInOnePeriod(token string) bool {
	return len(token) > 1 && strings.HasSuffix(token, ".") && !strings.HasSuffix(token, "..")
}

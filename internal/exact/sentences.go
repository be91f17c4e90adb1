package exact

import (
	"regexp"
	"slices"
	"strings"

	"utter/internal/messages"
)

var (
	sentenceEnd = regexp.MustCompile(`[.?!:…]["'’”“»«)\]\x{a0}\x{202f}]*\s+`)
	letters     = regexp.MustCompile(`[\pL\pN]+`)
)

// wantedSentences cuts the first of a message's accepted texts into as many sentences as were said, unless those are accepted
// as they are. It is nil if the text has too few.
func wantedSentences(accepted, said []string) (wanted []string) {
	if slices.ContainsFunc(accepted, func(text string) bool { return messages.SameText(text, strings.Join(said, " ")) }) {
		return said
	}
	rest := accepted[0]
	for _, sentence := range said[:len(said)-1] {
		var ends []int
		for _, found := range sentenceEnd.FindAllStringIndex(rest, -1) {
			ends = append(ends, found[1])
		}
		// A fragment ends with no mark.
		if !sentenceEnd.MatchString(sentence + " ") {
			for at, r := range rest {
				if r == ' ' {
					ends = append(ends, at+1)
				}
			}
		}
		if ends == nil {
			return nil
		}
		end := slices.MinFunc(ends, func(a, b int) int { return unshared(rest[:a], sentence) - unshared(rest[:b], sentence) })
		wanted, rest = append(wanted, strings.TrimSpace(rest[:end])), rest[end:]
	}
	return append(wanted, rest)
}

// unshared counts the words that one text has more often than the other.
func unshared(a, b string) (count int) {
	balance := map[string]int{}
	for sign, text := range map[int]string{1: a, -1: b} {
		for _, word := range letters.FindAllString(strings.ToLower(text), -1) {
			balance[word] += sign
		}
	}
	for _, surplus := range balance {
		count += max(surplus, -surplus)
	}
	return count
}

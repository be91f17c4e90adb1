package english

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

func (g *generator) startsWithVowelSound(n *tree.Node) bool {
	for _, key := range []string{n.Lemma, wordlist.FirstWord(n.Lemma)} {
		if sound := g.words.User.Get(key, lexicon.Sound); sound != "" {
			return sound == "vowel"
		}
	}
	text := strings.TrimLeftFunc(norm.NFD.String(n.Form), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if text == "" {
		return false
	}
	if startsWithDigit(text) {
		return numberStartsWithVowel(text)
	}
	word := text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter))]
	if isSpelledOut(word, g.words) {
		return strings.ContainsRune("aefhilmnorsx", unicode.ToLower(rune(word[0])))
	}
	lower := strings.ToLower(text)
	for end := min(len(lower), 6); end > 1; end-- {
		if wordlist.In(lower[:end], lists.VowelSound, lists.ConsonantSound) {
			return lists.VowelSound.Has(lower[:end])
		}
	}
	return isVowel(lower[0])
}

// numberStartsWithVowel finds eight, eleven and eighteen, also as thousands and in years.
func numberStartsWithVowel(text string) bool {
	digits := text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
	teen := strings.HasPrefix(digits, "11") || strings.HasPrefix(digits, "18")
	return digits[0] == '8' || teen && (len(digits)%3 == 2 || len(digits) == 4)
}

// isSpelledOut reports whether a word is read letter by letter: SSH, X-ray, mRNA.
func isSpelledOut(word string, words *lexicon.Lexicon) bool {
	lower := strings.ToLower(word)
	switch {
	case word == "" || word[0] > unicode.MaxASCII:
		return false
	case len(word) == 1, !strings.ContainsAny(lower, "aeiouy"):
		return true
	case unicode.IsUpper(rune(word[1])) && unicode.IsLower(rune(word[0])):
		return !isVowel(word[0])
	}
	capitals := word[:len(word)-len(strings.TrimLeftFunc(word, unicode.IsUpper))]
	if len(capitals) < 2 || lists.SpokenAcronyms.Has(capitals) {
		return false
	}
	// Capitals that spell an everyday word are shouting: a FREE gift.
	seen := grammar.SeenTags(words, lower)
	if len(lower) > 3 && seen != nil && seen[0] != upos.Propn && (isVowel(lower[1]) || isVowel(lower[2])) {
		return false
	}
	if len(capitals) <= 3 || !isPronounceable(lower) {
		return true
	}
	// HTML and UNHCR, but not UNESCO.
	return !isVowel(lower[1]) && (!strings.HasPrefix(lower, "un") || len(capitals) == 4 && !isVowel(lower[3]))
}

// isPronounceable looks for vowels and consonants that take turns, as in NAFTA.
func isPronounceable(word string) bool {
	run := 0
	for i := range len(word) {
		if run++; i > 0 && isVowel(word[i]) != isVowel(word[i-1]) {
			run = 1
		}
		if run > 2 {
			return false
		}
	}
	return true
}

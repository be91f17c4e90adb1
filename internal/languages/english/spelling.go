package english

import (
	"strings"

	"utter/internal/languages/wordlist"
)

func isVowel(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }

func endsInConsonantAnd(word string, letter byte) bool {
	n := len(word)
	return n > 1 && word[n-1] == letter && (!isVowel(word[n-2]) || strings.HasSuffix(word[:n-1], "qu"))
}

// withS spells the regular plural.
func withS(word string) string {
	switch {
	case wordlist.EndsWith(word, "s", "x", "z", "ch", "sh"):
		return word + "es"
	case endsInConsonantAnd(word, 'y'):
		return word[:len(word)-1] + "ies"
	}
	return word + "s"
}

func thirdPerson(verb string) string {
	switch {
	case wordlist.EndsWith(verb, "go", "do", "echo", "veto"):
		return verb + "es"
	case strings.EqualFold(verb, "have"):
		return "has"
	case verb == "quiz":
		return "quizzes"
	}
	return withS(verb)
}

// withSuffix spells -ed, -ing, -er or -est.
func withSuffix(word, suffix string) string {
	n := len(word)
	switch {
	case suffix == "ing" && strings.HasSuffix(word, "ie"):
		return word[:n-2] + "ying"
	case suffix == "ing" && (wordlist.EndsWith(word, "ee", "oe", "ye") || n <= 2):
		return word + suffix
	case strings.HasSuffix(word, "e"):
		return word[:n-1] + suffix
	case suffix != "ing" && endsInConsonantAnd(word, 'y'):
		return word[:n-1] + "i" + suffix
	case strings.HasSuffix(word, "ic") && (suffix == "ed" || suffix == "ing"):
		return word + "k" + suffix
	case doublesLastLetter(word):
		return word + word[n-1:] + suffix
	}
	return word + suffix
}

// doublesLastLetter finds a stressed short vowel before one consonant: stop, admit.
func doublesLastLetter(word string) bool {
	word = strings.ReplaceAll(word[strings.LastIndexByte(word, '-')+1:], "qu", "kw")
	n := len(word)
	if lists.Doubling.Has(strings.ReplaceAll(word, "kw", "qu")) {
		return true
	}
	if n < 2 || strings.IndexByte("bdfgklmnprstvz", word[n-1]) < 0 || !isVowel(word[n-2]) || n > 2 && isVowel(word[n-3]) {
		return false
	}
	for cut := 2; cut < n-2; cut++ {
		if lists.VerbPrefixes.Has(word[:cut]) && wordlist.In(word[cut:], lists.Verbs, lists.Doubling) {
			return doublesLastLetter(word[cut:])
		}
	}
	return syllables(word) == 1
}

// syllables counts runs of vowels, but for a silent e.
func syllables(word string) int {
	count, inVowel := 0, false
	for i := range len(word) {
		vowel := isVowel(word[i]) || word[i] == 'y' && i > 0
		if vowel && !inVowel {
			count++
		}
		inVowel = vowel
	}
	if count > 1 && endsInConsonantAnd(word, 'e') && !endsInConsonantAnd(word[:len(word)-1], 'l') {
		count--
	}
	return count
}

func ordinal(number string) string {
	if last := number[len(number)-1]; last >= '0' && last <= '9' {
		if len(number) > 1 && number[len(number)-2] == '1' || last == '0' || last > '3' {
			return number + "th"
		}
		return number + []string{"st", "nd", "rd"}[last-'1']
	}
	start := strings.LastIndexAny(number, " -") + 1
	if irregular := lists.Ordinals.Field(strings.ToLower(number[start:]), 0); irregular != "" {
		return number[:start] + irregular
	}
	if stem, ok := strings.CutSuffix(number, "y"); ok {
		return stem + "ieth"
	}
	return number + "th"
}

package english

import (
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/wordlist"
)

// respellings map the words of one region to another's.
type respellings map[string]string

func (r respellings) respell(word string) string {
	for prefix, stem := range stemsOf(word, lists.WordPrefixes) {
		if other, ok := r[stem]; ok {
			return prefix + other
		}
	}
	return word
}

// add pairs two lemmas, with their forms and derivatives.
func (r respellings) add(from, to string) {
	r[from], r[withS(from)] = to, withS(to)
	for _, suffix := range []string{"ed", "ing", "er", "est", "able", "ish", "y"} {
		from, to := withSuffix(from, suffix), withSuffix(to, suffix)
		r[from], r[withS(from)] = to, withS(to)
	}
	for _, suffix := range []string{"ly", "ful", "fully", "less", "ness", "hood", "hoods", "some"} {
		r[from+suffix] = to + suffix
	}
	r[withSuffix(from, "ably")] = withSuffix(to, "ably")
}

// stemsOf yields a word with no prefix cut off, and then with each that it could have.
func stemsOf(word string, prefixes wordlist.List) iter.Seq2[string, string] {
	const longestPrefix = 7
	return func(yield func(prefix, stem string) bool) {
		for cut := range min(len(word), longestPrefix+1) {
			if (cut == 0 || prefixes.Has(word[:cut])) && !yield(word[:cut], word[cut:]) {
				return
			}
		}
	}
}

type pairedWords struct{ toBritish, toAmerican respellings }

func pairWords(list wordlist.List) func() pairedWords {
	return sync.OnceValue(func() pairedWords {
		words := pairedWords{respellings{}, respellings{}}
		for american := range list.Words() {
			words.toBritish.add(american, list.Field(american, 0))
			words.toAmerican.add(list.Field(american, 0), american)
		}
		return words
	})
}

var commonwealthWords, britishWords = pairWords(lists.CommonwealthWords), pairWords(lists.BritishWords)

var runOfLetters = regexp.MustCompile(`\pL+`)

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// respellWords changes each word of a text that its lemma has in small letters. The text keeps its capitals.
func respellWords(text, lemma string, change func(lower string) string) string {
	// Any other sign is that of an address, a file or a name in a program.
	isSign := func(r rune) bool { return isNoLetter(r) && !strings.ContainsRune(" -'’", r) }
	if strings.ContainsFunc(lemma, isSign) || lists.FixedPhrases.Has(lemma) {
		return text
	}
	if !strings.ContainsFunc(text, isNoLetter) && lemma == strings.ToLower(lemma) {
		return inSameCase(text, change)
	}
	typed, i := strings.FieldsFunc(lemma, isNoLetter), -1
	return runOfLetters.ReplaceAllStringFunc(text, func(word string) string {
		if i++; i < len(typed) && typed[i] != strings.ToLower(typed[i]) {
			return word
		}
		return inSameCase(word, change)
	})
}

func inSameCase(word string, change func(lower string) string) string {
	switch lower := strings.ToLower(word); word {
	case lower:
		return change(lower)
	case strings.ToUpper(word):
		return strings.ToUpper(change(lower))
	case lexicon.Capitalize(lower):
		return lexicon.Capitalize(change(lower))
	}
	return word
}

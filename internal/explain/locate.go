package explain

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"utter/schemas"
)

// locate finds the words in the sentence's text. It goes by the sentence's own words, which house style may have respelt.
func locate(words []Word, sentence *schemas.Sentence) {
	rest, at := sentence.Text, 0
	for i := 0; i < min(len(words), len(sentence.Words)); {
		said := sentence.Words[i]
		written, start := cmp.Or(said.Token, said.Form), at
		if before, after, found := strings.Cut(rest, written); found {
			start += utf8.RuneCountInString(before)
			rest, at = after, start+utf8.RuneCountInString(written)
		}
		for next := min(i+max(said.TokenSpan, 1), len(words)); i < next; i++ {
			words[i].Start, words[i].End = start, at
		}
	}
}

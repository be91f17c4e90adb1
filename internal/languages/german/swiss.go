package german

import (
	"strings"
	"unicode/utf8"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
)

// Standard implements grammar.Speller. It gives ß back to a word that is typed the Swiss way, where the lexicon knows it better so.
func (g *generator) Standard(lemma string) string {
	if !strings.Contains(lemma, "ss") || g.words.User.Has(lemma) {
		return lemma
	}
	words := strings.Split(lemma, " ")
	for i, word := range words {
		words[i] = g.withSharpS(word)
	}
	return strings.Join(words, " ")
}

// withSharpS goes by the longest end of a word that is known, since that gives a compound its gender and its forms.
func (g *generator) withSharpS(word string) string {
	const shortest, longest = 4, 40
	isNoun := lexicon.Capitalized(word)
	for at := max(len(word)-longest, 0); at <= len(word)-shortest && strings.Contains(word[at:], "ss"); at++ {
		if !utf8.RuneStart(word[at]) {
			continue
		}
		end := word[at:]
		if listed := lists.SwissWords.Field(strings.ToLower(end), 0); listed != "" && isNoun {
			return word[:at] + end[:1] + listed[1:]
		}
		best, familiarity := end, g.familiarity(end, isNoun)
		for _, other := range sharpSpellings(end) {
			if f := g.familiarity(other, isNoun); f > familiarity {
				best, familiarity = other, f
			}
		}
		if familiarity > 0 {
			return word[:at] + best
		}
	}
	return word
}

// sharpSpellings has ß for each ss of a word in turn, and then for all.
func sharpSpellings(word string) (spellings []string) {
	for at := range len(word) {
		if strings.HasPrefix(word[at:], "ss") {
			spellings = append(spellings, word[:at]+"ß"+word[at+len("ss"):])
		}
	}
	return append(spellings, strings.ReplaceAll(word, "ss", "ß"))
}

// familiarity ranks the sources that may have a word. The treebank is last, since some of its texts are Swiss.
func (g *generator) familiarity(word string, isNoun bool) int {
	if isNoun {
		word = lexicon.Capitalize(word)
	}
	switch {
	case g.words.User.Has(word):
		return 4
	case g.words.About(word).IsOwn():
		return 3
	case lists.Numbers.Has(word) || lists.Prepositions.Has(word) || g.words.Has(word, thirdForm):
		return 2
	case g.words.Tags[word] != "":
		return 1
	}
	return 0
}

// Regional implements grammar.Speller.
func (g *generator) Regional(n, _ *tree.Node, spelling grammar.Spelling) (lemma, form string) {
	if spelling != grammar.Swiss {
		return n.Lemma, n.Form
	}
	return withoutSharpS(n.Lemma), withoutSharpS(n.Form)
}

func withoutSharpS(word string) string {
	word = strings.ReplaceAll(word, "ẞ", "SS")
	// Capital Upper leaves ß as it is.
	if word == strings.ToUpper(word) {
		return strings.ReplaceAll(word, "ß", "SS")
	}
	return strings.ReplaceAll(word, "ß", "ss")
}

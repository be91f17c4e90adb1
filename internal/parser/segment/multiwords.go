package segment

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
)

// Multiword has a token's words in lower case. An optional one is sometimes a single word.
type Multiword struct {
	Words    []string
	Optional bool
}

// Choice is a way to read a token as words. Cost is the margin by which it lost.
type Choice struct {
	Words []string
	Cost  float32
}

// Words gives the one or two ways to read a token of a sentence, the best first.
func (m *Model) Words(tokens []Token, at int) []Choice {
	form := tokens[at].Form
	whole := []string{form}
	multiword, ok := m.Multiwords[Key(form)]
	if !ok {
		return []Choice{{Words: m.withoutClitic(form)}}
	}
	split := multiword.spelledLike(form)
	if !multiword.Optional {
		return []Choice{{Words: split}}
	}
	ranked := m.Splits.Rank(m.splitFacts(tokens, at), answers)
	if ranked[0].Label == no {
		split, whole = whole, split
	}
	return []Choice{{split, 0}, {whole, ranked[0].Score - ranked[1].Score}}
}

func (m *Model) withoutClitic(form string) []string {
	letters := []rune(form)
	for _, clitic := range m.Clitics {
		if host := len(letters) - len([]rune(clitic)); host > 0 && Key(string(letters[host:])) == clitic {
			return []string{string(letters[:host]), string(letters[host:])}
		}
	}
	return []string{form}
}

// spelledLike cuts the words from the token itself if they spell it, as those of "Don’t" do.
func (w Multiword) spelledLike(form string) []string {
	words, letters := slices.Clone(w.Words), []rune(form)
	if joined := strings.Join(words, ""); joined == Key(form) && len([]rune(joined)) == len(letters) {
		for i, word := range words {
			length := len([]rune(word))
			words[i], letters = string(letters[:length]), letters[length:]
		}
	} else if lexicon.Capitalized(form) && len(words) > 0 {
		words[0] = lexicon.Capitalize(words[0])
	}
	return words
}

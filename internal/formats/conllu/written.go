package conllu

import (
	"slices"
	"strings"
)

// NoSpaceAfter marks, in MISC, a token that the next one follows at once.
const NoSpaceAfter = "SpaceAfter=No"

// Written is a token of the text: one word, or the words of a multiword token.
type Written struct {
	Form  string
	Glued bool
	Words []Token
}

// Written lists the sentence's tokens.
func (s *Sentence) Written() (tokens []Written) {
	multiwords := s.Multiwords
	for i := 0; i < len(s.Tokens); {
		form, misc, end := s.Tokens[i].Form, s.Tokens[i].Misc, i+1
		if len(multiwords) > 0 && multiwords[0].First == end {
			form, misc, end, multiwords = multiwords[0].Form, multiwords[0].Misc, multiwords[0].Last, multiwords[1:]
		}
		tokens, i = append(tokens, Written{form, slices.Contains(strings.Split(misc, "|"), NoSpaceAfter), s.Tokens[i:end]}), end
	}
	return tokens
}

// Spell gives the text of tokens, and where each starts in it.
func Spell(tokens []Written) (text string, starts []int) {
	var out strings.Builder
	for i, token := range tokens {
		if i > 0 && !tokens[i-1].Glued {
			out.WriteByte(' ')
		}
		starts = append(starts, out.Len())
		out.WriteString(token.Form)
	}
	return out.String(), starts
}

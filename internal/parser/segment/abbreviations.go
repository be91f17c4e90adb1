package segment

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// businessAbbreviations are common in letters and bills, and too rare in an encyclopedia to be found there.
var businessAbbreviations = map[string]string{
	"en": "acct appt approx apt asst attn ave blvd dept est excl ext incl misc pkg qty rd ref ste tel",
	"de": "abs abt anz bsp bspw bzgl bzw ca einschl evtl exkl ggf hr inkl lt max mind mio mrd mtl mwst nr std stk str tel ust usw vsl zzgl",
	"fr": "apr art av avr bd boul cf déc dép env févr hab janv juil max min mme nov oct qté réf tél",
}

// isAbbreviated finds the stop inside a line that belongs to a word which the treebank has too seldom to learn from.
// The word is a known abbreviation, or is short and unknown and has lower case after it.
func (m *Model) isAbbreviated(chunks []Token, chunk int, atoms []atom, at int) bool {
	text := chunks[chunk].Form
	word, rest := text[atoms[at].from:atoms[at].to], text[atoms[at].to:]
	if !strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "..") || rest == "." && chunk+1 == len(chunks) || m.Kinds[Key(word)] != "" {
		return false
	}
	next, _ := utf8.DecodeRuneInString(formAt(chunks, chunk+1))
	isShort := len(word) <= longestUnknown && !strings.ContainsFunc(word, isNoLetter)
	return m.Abbreviations[Key(word)] && (m.kind(word) == "" || !unicode.IsUpper(next)) ||
		isShort && rest == "." && unicode.IsLower(next) && m.kind(word) == ""
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// Stops counts how often raw text has a stop after each short word.
type Stops map[string]*stopCount

type stopCount struct{ all, stopped, inside int }

const longestAbbreviation, longestUnknown = 6, 4

// Count takes the lower-case tokens of one sentence.
func (s Stops) Count(tokens []string) {
	for i, token := range tokens {
		word, hasStop := strings.CutSuffix(token, ".")
		if word == "" || len(word) > longestAbbreviation || strings.ContainsFunc(word, isNoLetter) {
			continue
		}
		if s[word] == nil {
			s[strings.Clone(word)] = &stopCount{}
		}
		count := s[word]
		if count.all++; hasStop || i+1 < len(tokens) && tokens[i+1] == "." {
			if count.stopped++; i+2 < len(tokens) {
				count.inside++
			}
		}
	}
}

// Abbreviations are the words that mostly have a stop, and not only at the end of a sentence, with those listed for a language.
func (s Stops) Abbreviations(lang string) map[string]bool {
	found := map[string]bool{}
	for word := range strings.FieldsSeq(businessAbbreviations[lang]) {
		found[word] = true
	}
	for word, count := range s {
		if count.inside >= 2 && count.stopped*4 >= count.all*3 {
			found[word] = true
		}
	}
	return found
}

// Package segment cuts a line of text into sentences, tokens and words, as a treebank does.
//
// Addresses, codes, numbers and emoji are found by rule. Three classifiers decide the rest: which neighbours
// with no space between them are one token, where a sentence ends, and whether "des" is one word or two.
package segment

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"utter/internal/languages/lexicon"
	"utter/internal/learners/learn"
	"utter/internal/parser/morphology"
)

// Model is what was learned of a treebank's habits.
type Model struct {
	Joins, Ends, Splits *learn.Classifier
	// Multiwords maps the Key of a multiword token to its words.
	Multiwords map[string]Multiword
	// Clitics are split from any word that ends in them, the longest first.
	Clitics []string
	// Wholes are the words with an apostrophe inside that is no elision: "quelqu'un".
	Wholes map[string]bool
	// Kinds has the commonest UD tag of each frequent word.
	Kinds map[string]string
	// Abbreviations are the words that raw text mostly has a stop after, and those listed for the language.
	Abbreviations map[string]bool
	// SpacedNumbers is set if "20 000" is one token.
	SpacedNumbers bool

	analyzer *morphology.Analyzer
}

// Prepare checks a stored model, and gives it its lexicon.
func (m *Model) Prepare(analyzer *morphology.Analyzer) error {
	if m == nil {
		return errors.New("the tokenizer is missing")
	}
	m.analyzer = analyzer
	return cmp.Or(m.Joins.Prepare(joinAtoms), m.Ends.Prepare(endAtoms), m.Splits.Prepare(splitAtoms))
}

// Token is the stretch of its line from From to To.
type Token struct {
	Form     string
	From, To int
}

// MaxTokenBytes bounds a run of text with no space in it.
const MaxTokenBytes = 2048

// Tokens cuts a line that Clean has passed.
func (m *Model) Tokens(line string) (tokens []Token, err error) {
	chunks := chunksOf(line)
	for i, chunk := range chunks {
		if len(chunk.Form) > MaxTokenBytes {
			return nil, fmt.Errorf("%.20q… runs for %d bytes with no space; the limit is %d", chunk.Form, len(chunk.Form), MaxTokenBytes)
		}
		atoms, from := atomsOf(chunk.Form), 0
		for at, a := range atoms {
			if canJoin(atoms, at) && m.joins(chunks, i, atoms, at) {
				continue
			}
			tokens = m.appendToken(tokens, line, chunk.From+from, chunk.From+a.to)
			from = a.to
		}
	}
	return tokens, nil
}

func canJoin(atoms []atom, at int) bool {
	return at+1 < len(atoms) && !atoms[at].standsAlone && !atoms[at+1].standsAlone
}

// joins decides the gap after an atom of a chunk.
func (m *Model) joins(chunks []Token, chunk int, atoms []atom, at int) bool {
	for first := max(at-1, 0); first <= at && first+2 < len(atoms); first++ {
		if m.Wholes[Key(chunks[chunk].Form[atoms[first].from:atoms[first+2].to])] {
			return true
		}
	}
	return m.isAbbreviated(chunks, chunk, atoms, at) || m.Joins.Best(m.joinFacts(chunks, chunk, atoms, at), answers) == yes
}

func chunksOf(line string) (chunks []Token) {
	at := 0
	for chunk := range strings.FieldsSeq(line) {
		at += strings.Index(line[at:], chunk)
		chunks, at = append(chunks, Token{chunk, at, at + len(chunk)}), at+len(chunk)
	}
	return chunks
}

var spacedNumber = regexp.MustCompile(`^\d{1,3}( \d{3}){1,5}([.,]\d+)?$`)

// appendToken joins the groups of a number's digits, always if a no-break space parts them.
func (m *Model) appendToken(tokens []Token, line string, from, to int) []Token {
	if last := len(tokens) - 1; last >= 0 && unicode.IsDigit(rune(line[from])) {
		whole := line[tokens[last].From:to]
		if (m.SpacedNumbers || !strings.Contains(whole, " ")) && spacedNumber.MatchString(Plain(whole)) {
			tokens, from = tokens[:last], tokens[last].From
		}
	}
	return append(tokens, Token{line[from:to], from, to})
}

// Sentences parts a line's tokens. An emoji stays with the sentence before it.
func (m *Model) Sentences(tokens []Token) (sentences [][]Token) {
	var words []Token
	var places []int
	for at, token := range tokens {
		if !IsEmoji(token.Form) {
			words, places = append(words, token), append(places, at)
		}
	}
	first, done := 0, 0
	for at := range words {
		if canEnd(words, at) && m.Ends.Best(m.endFacts(words, first, at), answers) == yes {
			sentences, first, done = append(sentences, tokens[done:places[at+1]]), at+1, places[at+1]
		}
	}
	return append(sentences, tokens[done:])
}

func canEnd(tokens []Token, at int) bool {
	return at+1 < len(tokens) && tokens[at].To < tokens[at+1].From && (endsInMark(tokens[at].Form) || lexicon.Capitalized(tokens[at+1].Form))
}

const no, yes = "no", "yes"

// answers has first what a classifier that has learned nothing says.
var answers = []string{no, yes}

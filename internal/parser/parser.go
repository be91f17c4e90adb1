// Package parser turns raw text into Universal Dependencies: it tokenizes, tags, lemmatizes and parses.
package parser

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/learners/wordvec"
	"utter/internal/parser/morphology"
	"utter/internal/parser/network"
	"utter/internal/parser/segment"
)

// formatVersion is raised when a stored parser would be misread: when a field, a feature's name or the network's wiring changes.
const formatVersion = 1

// Parser is stored as it stands, and is safe for concurrent use once it is prepared.
type Parser struct {
	Version   int
	Segmenter *segment.Model
	Vectors   wordvec.Vectors
	// Features and Relations are in the order of the network's numbers.
	Features, Relations []string
	// Single has the relations that a head hardly ever has twice.
	Single  map[string]bool
	Tags    tagSet
	Network *network.Network
	Lemmas  lemmatizer

	analyzer *morphology.Analyzer
	numbers  map[string]int32
}

// CheckVersion refuses a stored parser that this code would misread.
func CheckVersion(found int) error {
	if found != formatVersion {
		return fmt.Errorf("found parser version %d, expected %d; a later one needs a later release of utter", found, formatVersion)
	}
	return nil
}

// Prepare checks a stored parser, and gives it the lexicon of its model.
func (p *Parser) Prepare(lang string, words *lexicon.Lexicon) error {
	p.analyzer = morphology.New(lang, words)
	if err := cmp.Or(CheckVersion(p.Version), p.Segmenter.Prepare(p.analyzer), p.Vectors.Check(), p.Network.Prepare()); err != nil {
		return err
	}
	if len(p.Features) != p.Network.Features || len(p.Relations) != p.Network.Relations || len(p.Relations) < 2 {
		return errors.New("the parser's features and relations do not fit its network")
	}
	p.numberFeatures()
	return p.Tags.prepare(p.Network.Attributes)
}

const (
	// MaxWords is the length of the longest sentence that is parsed. The search takes time in the cube of it.
	MaxWords = 250
	// MaxAnalyses is the most that one sentence gets.
	MaxAnalyses = 32
)

// Options say how to parse. The zero value gives the best analysis of each sentence.
type Options struct {
	// Analyses is how many each sentence gets at most.
	Analyses int
	// SentencePerLine takes each line for one sentence.
	SentencePerLine bool
	// StraightApostrophes makes "d'eau" of "d’eau", in the text and its words. The packs read and write only the straight one.
	StraightApostrophes bool
}

// Analysis is one reading of a sentence. Its Text is in NFC and without invisible characters, and Line is its line of the input.
type Analysis struct {
	*conllu.Sentence
	// Score is about the natural logarithm of its probability, less a cost if it is much like a better one.
	Score float32
}

// Error is a line or a sentence that was refused.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

var (
	lineBreaks      = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")
	curlyApostrophe = regexp.MustCompile(`([\pL\pN])[’ʼ]([\pL\pN])`)
)

// Parse yields the analyses of each sentence, best first, or an *Error in their place, after which it goes on.
// A line break always ends a sentence. No two analyses differ only in where their punctuation hangs.
func (p *Parser) Parse(text string, o Options) iter.Seq2[[]Analysis, error] {
	return func(yield func([]Analysis, error) bool) {
		number := 0
		for line := range strings.Lines(lineBreaks.Replace(text)) {
			number++
			for analyses, err := range p.parseLine(line, o) {
				for _, a := range analyses {
					a.Line = number
				}
				if err != nil {
					err = &Error{number, err}
				}
				if !yield(analyses, err) {
					return
				}
			}
		}
	}
}

func (p *Parser) parseLine(raw string, o Options) iter.Seq2[[]Analysis, error] {
	return func(yield func([]Analysis, error) bool) {
		line := segment.Clean(raw)
		if o.StraightApostrophes {
			line = curlyApostrophe.ReplaceAllString(line, "$1'$2")
		}
		tokens, err := p.Segmenter.Tokens(line)
		if !utf8.ValidString(raw) {
			err = errors.New("the text is not UTF-8")
		}
		if err != nil {
			yield(nil, err)
		}
		if err != nil || tokens == nil {
			return
		}
		sentences := [][]segment.Token{tokens}
		if !o.SentencePerLine {
			sentences = p.Segmenter.Sentences(tokens)
		}
		for _, s := range sentences {
			if !yield(p.parseTokens(line, s, min(max(o.Analyses, 1), MaxAnalyses))) {
				return
			}
		}
	}
}

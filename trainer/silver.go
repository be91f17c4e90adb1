package trainer

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/learners/neural"
	"utter/internal/learners/ngram"
	"utter/internal/parser"
	"utter/models"
)

// Shorter lines are mostly headings, and longer ones are parsed worse.
const shortestParsed, longestParsed = 6, 32

// parsedText has the parser's trees for SRParsed lines of the texts.
func (t *training) parsedText(model *models.Model, treebank []*conllu.Sentence) ([]*conllu.Sentence, error) {
	if t.SRParsed == 0 {
		return nil, nil
	}
	p, err := model.Parser()
	if err != nil {
		return nil, err
	}
	lines, err := likeliestLines(t.Texts, treebank, t.SRParsed)
	if err != nil {
		return nil, err
	}
	return parseLines(p, lines, ticker(t.phase("parsing the text", 1).task())), nil
}

// likeliestLines picks the lines of the texts whose words are most like the treebank's, and unlike the texts' own.
// That is the method of Moore and Lewis (2010), with single words.
func likeliestLines(paths []string, treebank []*conllu.Sentence, count int) ([]string, error) {
	inTreebank, inText := map[string]int{}, map[string]int{}
	for _, s := range treebank {
		for _, token := range s.Tokens {
			inTreebank[strings.ToLower(token.Form)]++
		}
	}
	type line struct {
		text string
		fit  float32
	}
	var lines []line
	err := eachLine(paths, func(text string) (bool, error) {
		tokens := ngram.Tokenize(text)
		for _, token := range tokens {
			inText[token]++
		}
		if shortestParsed <= len(tokens) && len(tokens) <= longestParsed {
			lines = append(lines, line{text: text})
		}
		return true, nil
	})
	for i := range lines {
		tokens := ngram.Tokenize(lines[i].text)
		for _, token := range tokens {
			// The 100 keeps a word that both hardly have from counting as the treebank's.
			lines[i].fit += neural.Log((float32(inTreebank[token])+0.3)/float32(inText[token]+100)) / float32(len(tokens))
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.fit, a.fit) })
	lines = slices.Compact(lines)
	return each(lines[:min(len(lines), count)], func(l line) string { return l.text }), err
}

// parseLines leaves out a line that the parser refuses.
func parseLines(p *parser.Parser, lines []string, tick func(total int)) []*conllu.Sentence {
	sentences, workers := make([]*conllu.Sentence, len(lines)), runtime.GOMAXPROCS(0)
	tasks := make([]func() error, workers)
	for first := range tasks {
		tasks[first] = func() error {
			for i := first; i < len(lines); i += workers {
				for analyses, err := range p.Parse(lines[i], parser.Options{SentencePerLine: true, StraightApostrophes: true}) {
					if err == nil {
						sentences[i] = analyses[0].Sentence
					}
				}
				if first == 0 {
					tick((len(lines) + workers - 1) / workers)
				}
			}
			return nil
		}
	}
	// No task fails.
	_ = inParallel(tasks...)
	return slices.DeleteFunc(sentences, func(s *conllu.Sentence) bool { return s == nil })
}

package parser

import (
	"cmp"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/parser/score"
)

// RawText is a treebank's text, with a line for each sentence or for each paragraph.
func RawText(treebank []*conllu.Sentence, sentencePerLine bool) string {
	var text strings.Builder
	for i, s := range treebank {
		switch {
		case i == 0:
		case sentencePerLine || s.OpensParagraph:
			text.WriteByte('\n')
		default:
			text.WriteByte(' ')
		}
		spelled, _ := conllu.Spell(s.Written())
		text.WriteString(cmp.Or(s.Text, spelled))
	}
	return text.String()
}

// Evaluate parses a treebank's raw text, and scores the best analyses against its trees.
func (p *Parser) Evaluate(treebank []*conllu.Sentence, sentencePerLine bool) (score.Scores, error) {
	var parsed []*conllu.Sentence
	for analyses, err := range p.Parse(RawText(treebank, sentencePerLine), Options{SentencePerLine: sentencePerLine}) {
		if err != nil {
			return score.Scores{}, err
		}
		parsed = append(parsed, analyses[0].Sentence)
	}
	return score.Compare(treebank, parsed)
}

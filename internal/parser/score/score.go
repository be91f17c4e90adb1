// Package score compares parses of raw text with a treebank, as the scorer of the CoNLL 2018 shared task does.
package score

import (
	"errors"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/dep"
	"utter/internal/parser/segment"
)

// Scores are F1, in percent. Feats has only the universal features, and LAS ignores the subtypes of relations.
type Scores struct {
	Tokens    float64 `json:"tokens"`
	Sentences float64 `json:"sentences"`
	Words     float64 `json:"words"`
	UPOS      float64 `json:"upos"`
	Feats     float64 `json:"feats"`
	Lemmas    float64 `json:"lemmas"`
	UAS       float64 `json:"uas"`
	LAS       float64 `json:"las"`
}

// span counts the bytes of a text that are not spaces.
type span struct{ from, to int }

type word struct {
	conllu.Token
	span
	inMultiword bool
	// head is an index into the document's words, or -1.
	head int
}

type document struct {
	text              strings.Builder
	tokens, sentences []span
	words             []word
}

func withoutSpaces(form string) string {
	return strings.Join(strings.Fields(segment.Clean(form)), "")
}

func read(sentences []*conllu.Sentence) *document {
	d := &document{}
	for _, s := range sentences {
		start, first := d.text.Len(), len(d.words)
		for _, token := range s.Written() {
			from := d.text.Len()
			d.text.WriteString(withoutSpaces(token.Form))
			d.tokens = append(d.tokens, span{from, d.text.Len()})
			for _, t := range token.Words {
				w := word{t, span{from, d.text.Len()}, len(token.Words) > 1, first + t.Head - 1}
				if t.Head == 0 {
					w.head = -1
				}
				d.words = append(d.words, w)
			}
		}
		d.sentences = append(d.sentences, span{start, d.text.Len()})
	}
	return d
}

func f1(right, gold, found int) float64 { return 200 * float64(right) / float64(max(gold+found, 1)) }

func spanF1(gold, found []span) float64 {
	isGold, right := map[span]bool{}, 0
	for _, s := range gold {
		isGold[s] = true
	}
	for _, s := range found {
		if isGold[s] {
			right++
		}
	}
	return f1(right, len(gold), len(found))
}

var scoredFeatures = strings.Fields(`PronType NumType Poss Reflex Foreign Abbr Gender Animacy Number Case Definite Degree VerbForm Mood
	Tense Aspect Voice Evident Polarity Person Polite`)

func universal(feats string) []string {
	return slices.Sorted(slices.Values(slices.DeleteFunc(strings.Split(feats, "|"), func(feature string) bool {
		name, _, _ := strings.Cut(feature, "=")
		return !slices.Contains(scoredFeatures, name)
	})))
}

// Compare needs both to have the same text, spaces aside.
func Compare(treebank, parsed []*conllu.Sentence) (Scores, error) {
	gold, found := read(treebank), read(parsed)
	if gold.text.String() != found.text.String() {
		return Scores{}, errors.New("the parses do not have the treebank's text")
	}
	partners := align(gold.words, found.words)
	measure := func(agree func(g, f word) bool) float64 {
		right := 0
		for f, g := range partners {
			if agree(gold.words[g], found.words[f]) {
				right++
			}
		}
		return f1(right, len(gold.words), len(found.words))
	}
	sameHead := func(g, f word) bool {
		partner, ok := partners[f.head]
		return ok && partner == g.head || f.head < 0 && g.head < 0
	}
	return Scores{
		Tokens: spanF1(gold.tokens, found.tokens), Sentences: spanF1(gold.sentences, found.sentences),
		Words:  measure(func(_, _ word) bool { return true }),
		UPOS:   measure(func(g, f word) bool { return g.UPOS == f.UPOS }),
		Feats:  measure(func(g, f word) bool { return slices.Equal(universal(g.Feats), universal(f.Feats)) }),
		Lemmas: measure(func(g, f word) bool { return g.Lemma == "_" || g.Lemma == f.Lemma }),
		UAS:    measure(sameHead),
		LAS: measure(func(g, f word) bool {
			return sameHead(g, f) && dep.Relation(g.Rel).Base() == dep.Relation(f.Rel).Base()
		}),
	}, nil
}

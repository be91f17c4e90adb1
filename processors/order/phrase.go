package order

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/learners/inflect"
	"utter/internal/learners/learn"
	"utter/internal/learners/ngram"
)

// word is what the features need of a word, hashed once.
type word struct {
	lemma, form, class, tag uint64
	// first and last are its outer tokens in the language model.
	first, last ngram.Word
}

func newWord(language grammar.Language, scripts *inflect.Model, n *tree.Node) word {
	form := strings.ToLower(inflect.Alone(language, scripts, n))
	w := word{lemma: learn.Hash(n.Lower()), form: learn.Hash(form), class: learn.Hash(language.Words.Class(form)), tag: learn.Hash(n.Tag)}
	if lm := language.Words.LM; lm != nil {
		var space [4]ngram.Word
		tokens := lexicon.Tokens(lm, space[:0], form)
		w.first, w.last = tokens[0], tokens[len(tokens)-1]
	}
	return w
}

// phrase is the length and the two outer words at each end of an ordered phrase.
// The inner ones are nil if it has one word.
type phrase struct {
	size                        int
	first, second, penult, last *word
}

func phraseOf(w *word) phrase { return phrase{size: 1, first: w, last: w} }

func (p phrase) then(next phrase) phrase {
	if p.size == 0 {
		return next
	}
	joined := phrase{size: p.size + next.size, first: p.first, second: p.second, penult: next.penult, last: next.last}
	if p.size == 1 {
		joined.second = next.first
	}
	if next.size == 1 {
		joined.penult = p.last
	}
	return joined
}

// ending is the language model's state after the phrase.
func (p phrase) ending(lm *ngram.Model) (state ngram.State) {
	if p.penult != nil {
		_, state = lm.Score(state, p.penult.last)
	}
	_, state = lm.Score(state, p.last.last)
	return state
}

// opening is the log10 probability of the phrase's first words.
func (p phrase) opening(lm *ngram.Model, state ngram.State) float32 {
	total, state := lm.Score(state, p.first.first)
	if p.second != nil {
		next, _ := lm.Score(state, p.second.first)
		total += next
	}
	return total
}

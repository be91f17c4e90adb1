package lexicon

import (
	"math"
	"slices"
	"strings"

	"utter/internal/learners/ngram"
)

// Likelihood is the log10 probability of words in a row, wherever in a sentence.
func (l *Lexicon) Likelihood(words ...string) float32 {
	if l.LM == nil {
		return 0
	}
	var state ngram.State
	var total float32
	for _, word := range words {
		var p float32
		p, state = l.LM.Score(state, l.LM.Word(word))
		total += p
	}
	return total
}

// Affinity is how much likelier two words are together than apart, in log10.
func (l *Lexicon) Affinity(first, second string) float32 {
	if l.LM == nil {
		return 0
	}
	w := l.LM.Word(second)
	opening, state := l.LM.Score(ngram.State{}, l.LM.Word(first))
	after, _ := l.LM.Score(state, w)
	alone, _ := l.LM.Score(ngram.State{}, w)
	return opening + after - opening - alone
}

// InText reports whether the language model has a lower-case word.
func (l *Lexicon) InText(word string) bool { return l.LM != nil && l.LM.Word(word) != ngram.Unknown }

// Context is one form of a lemma, as the start of a phrase.
type Context struct {
	state  ngram.State
	weight float64
}

// Contexts lists the forms of a lower-case lemma, for After. It needs a language model.
func (l *Lexicon) Contexts(lemma string) []Context {
	forms := []string{lemma}
	if paradigm, ok := l.Forms[lemma]; ok {
		for _, script := range l.Paradigms[paradigm] {
			if form, ok := script.Apply(lemma); ok {
				forms = append(forms, form)
			}
		}
	}
	slices.Sort(forms)
	var contexts []Context
	for _, form := range slices.Compact(forms) {
		if word := l.LM.Word(form); word != ngram.Unknown || form == lemma {
			p, state := l.LM.Score(ngram.State{}, word)
			contexts = append(contexts, Context{state, exp10(p)})
		}
	}
	return contexts
}

// After is the log10 probability of a word after any form of a lemma.
func (l *Lexicon) After(contexts []Context, word string) float32 {
	var joint, total float64
	next := l.LM.Word(word)
	for _, c := range contexts {
		p, _ := l.LM.Score(c.state, next)
		joint, total = joint+c.weight*exp10(p), total+c.weight
	}
	return float32(math.Log10(joint / total))
}

func exp10(x float32) float64 { return math.Exp(float64(x) * math.Ln10) }

// Tokens splits a form into the words of a language model.
func Tokens(lm *ngram.Model, into []ngram.Word, lower string) []ngram.Word {
	if word := lm.Word(lower); word != ngram.Unknown {
		return append(into, word)
	}
	tokens := ngram.Tokenize(lower)
	if len(tokens) == 0 {
		return append(into, ngram.Unknown)
	}
	for _, token := range tokens {
		into = append(into, lm.Word(token))
	}
	return into
}

// LikeliestBefore ranks two or more options by how often the text has them before a phrase. lead is the first's over the second, in log10.
func (l *Lexicon) LikeliestBefore(phrase []string, options ...string) (best, second string, lead float32) {
	if l.LM == nil {
		return options[0], options[1], 0
	}
	highest, next := float32(math.Inf(-1)), float32(math.Inf(-1))
	for _, option := range options {
		if p := l.Likelihood(append(strings.Fields(option), phrase...)...); p > highest {
			best, second, highest, next = option, best, p, highest
		} else if p > next {
			second, next = option, p
		}
	}
	return best, second, highest - next
}

// Package recast rewrites a treebank's statements as what messages have and news lacks: sentences that speak to
// the reader, commands, questions, addresses, codes, and lines with no last stop. Their trees follow from the originals'.
package recast

import (
	"math/rand/v2"
	"slices"
	"sync"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/parser/morphology"
)

// Recaster knows one language. With no rules for it, it only drops stops.
type Recaster struct {
	analyzer  *morphology.Analyzer
	rules     rules
	nounVerbs func() map[lexicon.Trait][]string
}

type rules struct {
	// harmonize evens out what a language's treebanks do differently.
	harmonize func(t *conllu.Token)
	// clause rewrites the main clause, and phrase a noun's phrase. Each reports whether it could.
	clause func(d *draft, c clause) bool
	phrase func(d *draft, noun *word) bool
	// lacksValues is set if the treebanks have few addresses, amounts and codes.
	lacksValues bool
	// moreDraws is how often each sentence is tried again, where few fit the rules.
	moreDraws int
}

var languages = map[string]rules{
	"en": {clause: englishClause, phrase: englishPhrase, moreDraws: 1},
	"de": {clause: germanClause, phrase: germanPhrase, lacksValues: true, harmonize: harmonizeGerman},
	"fr": {clause: frenchClause, phrase: frenchPhrase, lacksValues: true},
}

// New takes verbs' forms from the analyzer's lexicon.
func New(lang string, analyzer *morphology.Analyzer) Recaster {
	return Recaster{analyzer, languages[lang], sync.OnceValue(func() map[lexicon.Trait][]string { return nounVerbs(analyzer.Words) })}
}

// Harmonized is a copy of a sentence, with the features that the language's other treebanks would give it.
func (r Recaster) Harmonized(s *conllu.Sentence) *conllu.Sentence {
	own := *s
	own.Tokens = slices.Clone(s.Tokens)
	for i := 0; i < len(own.Tokens) && r.rules.harmonize != nil; i++ {
		r.rules.harmonize(&own.Tokens[i])
	}
	return &own
}

// longest is the length past which a recast sentence is no longer like a message.
const longest = 22

// Draw recasts a random part of the sentences.
func (r Recaster) Draw(sentences []*conllu.Sentence, random *rand.Rand) (recast []*conllu.Sentence) {
	for _, s := range slices.Repeat(sentences, 1+r.rules.moreDraws) {
		d := r.newDraft(s, random)
		changed := r.rules.clause != nil && d.chance(75) && r.rewrite(d)
		if last := d.words[len(d.words)-1]; last.Form == "." && last.is(dep.Punct) && d.chance(8) {
			changed = d.remove(last) && (changed || r.rules.clause == nil)
		}
		if changed && len(d.words) <= longest && !d.broken {
			recast = append(recast, d.sentence())
		}
	}
	return recast
}

func (r Recaster) rewrite(d *draft) (changed bool) {
	c, ok := d.mainClause()
	if !ok {
		return false
	}
	if d.chance(70) {
		if changed = r.rules.clause(d, c); !changed {
			return false
		}
	}
	for _, w := range slices.Clone(d.words) {
		if !slices.Contains(d.words, w) {
			continue
		}
		if w.UPOS == string(upos.Noun) && d.chance(30) && r.rules.phrase(d, w) || r.rules.lacksValues && d.putValue(w) {
			changed = true
		}
	}
	return changed
}

package parser

import (
	"math/rand/v2"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/learners/learn"
	"utter/internal/parser/network"
)

// lessons turns sentences into the network's examples.
type lessons struct {
	*Parser
	// words counts those of the treebanks.
	words int
	// hidden is how often each feature is left out of an example, in thousandths.
	hidden []int
	forms  map[string]knownForm
	tags   map[tag][]int
}

type knownForm struct {
	network.Word
	mayBeHinted bool
}

// newLessons chooses the parser's features.
func newLessons(p *Parser, treebanks, recast [][]*conllu.Sentence) *lessons {
	l := &lessons{Parser: p, forms: map[string]knownForm{}, tags: map[tag][]int{}}
	counts, forms, recastForms := map[string]int{}, map[string]int{}, map[string]int{}
	for i, treebank := range treebanks {
		for _, s := range treebank {
			l.words += len(s.Tokens)
			for _, w := range wordsOf(s) {
				forms[w.Form]++
				counts[hintFeature+w.UPOS]++
				for _, feature := range w.features(i) {
					counts[feature]++
				}
			}
		}
	}
	// A recast sentence is no further sight of its words, but for the few that recasting brings in.
	const broughtIn = 4
	for _, s := range slices.Concat(recast...) {
		for _, t := range s.Tokens {
			if recastForms[t.Form]++; recastForms[t.Form] >= broughtIn {
				forms[t.Form]++
			}
		}
	}
	for form, count := range forms {
		for _, feature := range p.describe(form).features {
			counts[feature] += count
		}
	}
	const mostFeatures = 20_000
	p.Features, l.hidden = []string{network.RootFeature: "root"}, []int{network.RootFeature: 0}
	for _, feature := range learn.ByCount(counts) {
		count := counts[feature]
		if len(p.Features) < mostFeatures && (count >= 6 || count >= 3 && strings.HasPrefix(feature, formFeature)) {
			p.Features, l.hidden = append(p.Features, feature), append(l.hidden, hiddenShare(feature, count))
		}
	}
	p.numberFeatures()
	return l
}

// hiddenShare is higher for a rare feature, so that the network learns to do without.
func hiddenShare(feature string, count int) int {
	switch {
	case strings.HasPrefix(feature, treebankFeature):
		return 0
	case strings.HasPrefix(feature, formFeature), strings.HasPrefix(feature, lemmaFeature):
		return 200 + 1500/(count+1)
	}
	return 120 + 1500/(count+1)
}

// These are in thousandths too.
const hiddenVectors, hintedWords = 120, 80

func (l *lessons) examples(sentences []*conllu.Sentence, treebank int, random *rand.Rand) []network.Example {
	examples := make([]network.Example, len(sentences))
	for i, s := range sentences {
		for _, w := range wordsOf(s) {
			known := l.form(w.Form)
			input := known.Word
			input.Features = slices.DeleteFunc(slices.Concat(input.Features, l.numbered(w.features(treebank))), func(feature int32) bool {
				return random.IntN(1000) < l.hidden[feature]
			})
			if random.IntN(1000) < hiddenVectors {
				input.Vector = nil
			}
			if known.mayBeHinted && random.IntN(1000) < hintedWords {
				input.Features = append(input.Features, l.numbered([]string{hintFeature + w.UPOS})...)
			}
			examples[i].Words, examples[i].Answers = append(examples[i].Words, input), append(examples[i].Answers, l.answer(w.Token))
		}
	}
	return examples
}

func (l *lessons) form(form string) knownForm {
	if _, ok := l.forms[form]; !ok {
		d := l.describe(form)
		l.forms[form] = knownForm{network.Word{Features: l.numbered(d.features), Vector: d.vector}, mayBeVerbOrNot(d.readings)}
	}
	return l.forms[form]
}

func (l *lessons) answer(t conllu.Token) network.Answer {
	own := tagOf(t)
	if l.tags[own] == nil {
		l.tags[own] = l.Tags.encode(own)
	}
	answer := network.Answer{Head: t.Head, Relation: rootRelation, Tag: l.tags[own]}
	if t.Head != 0 {
		answer.Relation = max(slices.Index(l.Relations, t.Rel), rootRelation)
	}
	return answer
}

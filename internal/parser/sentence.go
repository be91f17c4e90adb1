package parser

import (
	"cmp"
	"fmt"
	"slices"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/upos"
	"utter/internal/learners/learn"
	"utter/internal/parser/segment"
)

const (
	// A token's other reading as words is parsed too if it lost by less than doubt, for at most wordings readings of a sentence.
	doubt, wordings = 1, 3
	// marginWeight turns the tokenizer's margin into the network's units.
	marginWeight = 3
)

func (p *Parser) parseTokens(line string, tokens []segment.Token, count int) ([]Analysis, error) {
	text := line[tokens[0].From:tokens[len(tokens)-1].To]
	choices, costs, words := make([][]segment.Choice, len(tokens)), make([][]float32, len(tokens)), 0
	for i := range tokens {
		choices[i] = p.Segmenter.Words(tokens, i)
		for _, other := range choices[i][1:] {
			costs[i] = append(costs[i], other.Cost)
		}
		words += len(choices[i][0].Words)
	}
	if words > MaxWords {
		return nil, fmt.Errorf("the sentence %.30q… has %d words and marks; the limit is %d", text, words, MaxWords)
	}
	var all []Analysis
	for _, variant := range learn.Variants(costs, wordings, doubt) {
		ranks := make([]int, len(tokens))
		for _, swap := range variant.Swaps {
			ranks[swap.Decision] = swap.Rank
		}
		bare := &conllu.Sentence{Text: text}
		for i, token := range tokens {
			appendToken(bare, token.Form, choices[i][ranks[i]].Words, i+1 < len(tokens) && token.To == tokens[i+1].From)
		}
		for _, a := range p.analyzeAroundEmoji(bare, count) {
			all = append(all, Analysis{a.Sentence, a.Score - float32(marginWeight*variant.Cost)})
		}
	}
	slices.SortStableFunc(all, func(a, b Analysis) int { return cmp.Compare(b.Score, a.Score) })
	return all[:min(len(all), count)], nil
}

func appendToken(s *conllu.Sentence, form string, words []string, glued bool) {
	misc := ""
	if glued {
		misc = conllu.NoSpaceAfter
	}
	if len(words) > 1 {
		s.Multiwords = append(s.Multiwords, conllu.Multiword{First: len(s.Tokens) + 1, Last: len(s.Tokens) + len(words), Form: form, Misc: misc})
		misc = ""
	}
	for _, word := range words {
		s.Tokens = append(s.Tokens, conllu.Token{ID: len(s.Tokens) + 1, Form: word, Misc: misc})
	}
}

// analyzeAroundEmoji hides emoji from the network, which has seen none, and hangs them from the root as UD does.
func (p *Parser) analyzeAroundEmoji(bare *conllu.Sentence, count int) []Analysis {
	all := wordsOf(bare)
	words := slices.DeleteFunc(slices.Clone(all), func(w word) bool { return segment.IsEmoji(w.Form) })
	if len(words) == 0 {
		words = all[:1]
	}
	var analyses []Analysis
	for _, found := range p.search(words, count) {
		s := *bare
		s.Tokens, s.Multiwords = slices.Clone(s.Tokens), slices.Clone(s.Multiwords)
		root := words[slices.Index(found.heads[1:], 0)].ID
		for i, w := range words {
			t, label := &s.Tokens[w.ID-1], found.labels[i]
			t.UPOS, t.XPOS, t.Feats, t.Rel = string(label.UPOS), label.XPOS, string(label.Feats), label.relation
			if t.Lemma = p.Lemmas.lemma(p.analyzer, t.Form, label.tag); t.ID != root {
				t.Head = words[found.heads[i+1]-1].ID
			}
		}
		for i := range s.Tokens {
			if t := &s.Tokens[i]; segment.IsEmoji(t.Form) {
				if t.Lemma, t.UPOS, t.XPOS, t.Feats = t.Form, string(upos.Sym), "", ""; t.ID != root {
					t.Head, t.Rel = root, string(dep.Discourse)
				}
			}
		}
		analyses = append(analyses, Analysis{&s, found.score})
	}
	return analyses
}

package inflect

import (
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/languages/tree"
	"utter/internal/learners/learn"
)

// LearnTokens finds the pairs of words that a treebank mostly writes as one
// token of another spelling, such as Spanish "del".
func (m *Model) LearnTokens(sentences []*conllu.Sentence) {
	fused, pairs := map[string]map[string]int{}, map[string]int{}
	pair := func(s *conllu.Sentence, first int) string {
		return strings.ToLower(s.Tokens[first-1].Form + " " + s.Tokens[first].Form)
	}
	for _, s := range sentences {
		for first := 1; first < len(s.Tokens); first++ {
			pairs[pair(s, first)]++
		}
		for _, token := range s.Multiwords {
			if token.Last == token.First+1 && !strings.EqualFold(token.Form, strings.Replace(pair(s, token.First), " ", "", 1)) {
				count(fused, pair(s, token.First), strings.ToLower(token.Form))
			}
		}
	}
	m.Fused = map[string]string{}
	for words, counts := range fused {
		if token := learn.ByCount(counts)[0]; 2*counts[token] > pairs[words] {
			m.Fused[words] = token
		}
	}
}

func (m *Model) fuse(words []*tree.Node) {
	for i := 0; len(m.Fused) > 0 && i+1 < len(words); i++ {
		if token := m.Fused[strings.ToLower(words[i].Form+" "+words[i+1].Form)]; token != "" && !words[i].Literal() && !words[i+1].Literal() {
			words[i].Token, words[i].TokenSpan = token, 2
			i++
		}
	}
}

package german

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// pronominalAdverb gives "damit" and "worauf".
func pronominalAdverb(start, preposition string) string {
	if strings.IndexAny(preposition, "aeiouü") == 0 {
		start += "r"
	}
	return start + preposition
}

// Sandhi implements grammar.Inflector. It contracts a preposition with the article,
// or with a pronoun for a thing.
func (g *generator) Sandhi(words []*tree.Node) {
	for i, n := range words[:max(len(words)-1, 0)] {
		next := words[i+1]
		if n.POS != upos.Adp || n.Literal() || next.Literal() || n.BaseRel() != dep.Case && n.Rel != dep.Mark {
			continue
		}
		preposition := wordlist.LastWord(n.Form)
		token := ""
		switch {
		case next.POS == upos.Det && next.Lower() == "der":
			token = contraction(strings.ToLower(preposition+" "+next.Form), next.Parent)
		case n.Parent != next || !lists.MakesAdverb.Has(preposition) || next.POS != upos.Pron:
		case next.Mark(grammar.PronounRow) == "es" && next.Mention != tree.Relative && next.Mention != tree.Reflexive:
			token = pronominalAdverb("da", preposition)
		case next.Lower() == "was" && n.Added():
			token = pronominalAdverb("wo", preposition)
		}
		if token != "" {
			n.Token, n.TokenSpan = strings.TrimSuffix(n.Form, preposition)+token, 2
		}
	}
}

// contraction is "im" for "in dem", or "". An article that points keeps its form, and only speech has "aufs".
func contraction(pair string, noun *tree.Node) string {
	switch {
	case noun.Feat(feat.PronType) == feat.Dem:
		return ""
	case noun.Feat(feat.Style) == feat.Coll && lists.LooseContractions.Has(pair):
		return lists.LooseContractions.Field(pair, 0)
	}
	return lists.Contractions.Field(pair, 0)
}

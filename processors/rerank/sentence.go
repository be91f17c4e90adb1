package rerank

import (
	"slices"
	"strings"

	"utter/internal/languages/names/feat"
	"utter/internal/languages/tree"
	"utter/schemas"
)

func spoken(words []schemas.Word) []schemas.Word {
	for len(words) > 0 && words[len(words)-1].Mention == string(tree.Gap) {
		words = words[:len(words)-1]
	}
	return words
}

// written visits each written token; a multiword token stands for all its words.
func written(words []schemas.Word, visit func(form string, spaceAfter bool)) {
	words = spoken(words)
	for i := 0; i < len(words); i++ {
		form := words[i].Form
		if words[i].TokenSpan > 0 {
			form, i = words[i].Token, min(i+words[i].TokenSpan, len(words))-1
		}
		visit(form, !words[i].NoSpaceAfter && i+1 < len(words))
	}
}

func text(words []schemas.Word) string {
	var out strings.Builder
	written(words, func(form string, spaceAfter bool) {
		out.WriteString(form)
		if spaceAfter {
			out.WriteByte(' ')
		}
	})
	return out.String()
}

func tokens(words []schemas.Word) []string {
	out := make([]string, 0, len(words))
	written(words, func(form string, _ bool) { out = slices.AppendSeq(out, strings.FieldsSeq(form)) })
	return out
}

func sentence(in *schemas.Punctuated, words []schemas.Word, best schemas.Candidate) *schemas.Sentence {
	out := &schemas.Sentence{
		Header: in.Header, Text: best.Text, Tokens: tokens(words), Score: best.Score, NBest: []schemas.Candidate{best},
		NodeIDs: make([]string, len(in.Concepts)), Words: slices.Clone(spoken(words)),
	}
	for i, concept := range in.Concepts {
		out.NodeIDs[i] = concept.ID
	}
	for i, word := range out.Words {
		grammemes, _ := feat.Set(word.Feats).Cut()
		out.Words[i].Feats = schemas.Feats(grammemes)
		if word.MovedFrom >= len(out.Words) {
			out.Words[i].MovedFrom = schemas.None
		}
		if word.Guessed && !slices.Contains(out.Guessed, word.Lemma) {
			out.Guessed = append(out.Guessed, word.Lemma)
		}
	}
	return out
}

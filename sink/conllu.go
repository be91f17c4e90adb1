package sink

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/schemas"
)

// toCoNLLU puts the id of a word's source node, percent-encoded, in MISC as Node.
func toCoNLLU(s *schemas.Sentence) *conllu.Sentence {
	const noSpace = "SpaceAfter=No"
	out := &conllu.Sentence{ID: s.ID, Text: s.Text, Tokens: make([]conllu.Token, len(s.Words))}
	covered := 0 // the last word of the latest multiword token
	for i, word := range s.Words {
		if last := i + word.TokenSpan; word.TokenSpan > 1 && last <= len(s.Words) && i >= covered {
			multiword := conllu.Multiword{First: i + 1, Last: last, Form: word.Token}
			if s.Words[last-1].NoSpaceAfter {
				multiword.Misc = noSpace
			}
			out.Multiwords, covered = append(out.Multiwords, multiword), last
		}
		var misc []string
		if word.Node >= 0 && word.Node < len(s.NodeIDs) {
			misc = append(misc, "Node="+strings.ReplaceAll(url.QueryEscape(s.NodeIDs[word.Node]), "+", "%20"))
		}
		if word.NoSpaceAfter && i >= covered {
			misc = append(misc, noSpace)
		}
		rel := cmp.Or(word.Rel, "dep")
		if word.Head == schemas.None {
			rel = "root"
		}
		out.Tokens[i] = conllu.Token{
			ID: i + 1, Form: word.Form, Lemma: word.Lemma, UPOS: word.POS, XPOS: word.Tag, Feats: udFeats(word),
			Head: word.Head + 1, Rel: rel, Misc: strings.Join(misc, "|"),
		}
	}
	return out
}

// udFeats adds the case, and sorts as CoNLL-U does: ignoring letter case.
func udFeats(word schemas.Word) string {
	feats := word.Feats
	if word.Case != "" {
		feats = feats.With("Case", word.Case)
	}
	pairs := strings.Split(string(feats), "|")
	slices.SortFunc(pairs, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return strings.Join(pairs, "|")
}

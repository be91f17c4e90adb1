// Package exact pins the graph of a parsed sentence, or a message of a catalog, so that it gives a certain text.
package exact

import (
	"cmp"
	"strings"

	"utter/internal/control"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
	"utter/schemas"
	"utter/trainer/derive"
)

// mostNodes is the size past which a graph gets no pins, since each trial realizes all of it.
const mostNodes = 150

const mostTrials = 600

// Draft is the plain graph of a sentence, and the sentence as its goal.
func Draft(s *ud.Sentence, reading ud.Reading, lang string) (schemas.Graph, control.Goal, error) {
	in := derive.For(schemas.DialectGraph, ud.Normalized(s, reading), reading)
	record, _ := in.Record.(*schemas.SemGraph)
	if _, err := record.Normalize(); err != nil {
		return schemas.Graph{}, control.Goal{}, err
	}
	record.Lang = lang
	text, starts := textOf(s)
	goal := control.Goal{Text: text, At: map[string]int{}, Links: map[int][]string{}, Rewrites: true}
	if len(record.Nodes) <= mostNodes {
		goal.Trials = mostTrials
	}
	isNode := map[*ud.Token]bool{}
	for id, t := range in.Token {
		if t != nil {
			goal.At[id], isNode[t] = starts[t.ID-1], true
		}
	}
	for i, t := range in.Sentence.Words {
		if isLink(t) && !isNode[t] {
			goal.Links[starts[i]] = append(goal.Links[starts[i]], markerOf(t))
		}
	}
	return record.Graph(), goal, nil
}

func isLink(t *ud.Token) bool {
	return t.IsA(upos.Adp, upos.Sconj) || t.Is(dep.Case, dep.Mark) || t.Feat(feat.PronType).Lists(feat.Rel)
}

// markerOf spells out an elided word: "que" for "qu'".
func markerOf(t *ud.Token) string {
	if form := strings.ToLower(t.Form); !strings.ContainsAny(form, "'’") {
		return form
	}
	return t.Lower()
}

// textOf is the sentence's text, and the offset of each word. The words of a multiword token that
// does not spell them out all start with it. With no text of its own, a sentence has that of its words.
func textOf(s *ud.Sentence) (text string, starts []int) {
	text, starts = cmp.Or(s.Text, spelled(s)), make([]int, len(s.Words))
	at := 0
	for _, token := range writtenTokens(s) {
		if found := strings.Index(text[at:], token.form); found >= 0 {
			at += found
		} else {
			token.form = ""
		}
		inside := 0
		for _, t := range token.words {
			if starts[t.ID-1] = at; strings.HasPrefix(token.form[inside:], t.Form) {
				starts[t.ID-1], inside = at+inside, inside+len(t.Form)
			}
		}
		at += len(token.form)
	}
	return text, starts
}

type writtenToken struct {
	form, misc string
	words      []*ud.Token
}

func writtenTokens(s *ud.Sentence) (tokens []writtenToken) {
	multiwords := s.Multiwords
	for i := 0; i < len(s.Words); i += len(tokens[len(tokens)-1].words) {
		token := writtenToken{s.Words[i].Form, s.Words[i].Misc, s.Words[i : i+1]}
		if len(multiwords) > 0 && multiwords[0].First == i+1 {
			token, multiwords = writtenToken{multiwords[0].Form, multiwords[0].Misc, s.Words[i:multiwords[0].Last]}, multiwords[1:]
		}
		tokens = append(tokens, token)
	}
	return tokens
}

func spelled(s *ud.Sentence) string {
	var text strings.Builder
	for _, token := range writtenTokens(s) {
		if text.WriteString(token.form); schemas.Feats(token.misc).Get("SpaceAfter") != "No" {
			text.WriteByte(' ')
		}
	}
	return strings.TrimSpace(text.String())
}

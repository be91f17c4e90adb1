package style

import (
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// ChangesWords reports whether Set has anything to do.
func (s Style) ChangesWords() bool {
	return s.spelling != grammar.AsWritten || s.quotes != nil || s.tightMarks
}

// Set gives the words of a finished hypothesis with the style's spelling, quotes, apostrophes and spaces. It leaves out the gaps.
func (s Style) Set(language grammar.Language, words []schemas.Word) []schemas.Word {
	spoken := tree.New(words).Spoken()
	quoter := quoter{quotes: s.quotes, written: language.Quotes()}
	var closingQuotes []*tree.Node
	for i, n := range spoken {
		if _, next := tree.Neighbours(spoken, i); !isMark(n) {
			s.spell(language, n, next)
		} else if s.quotes != nil && quoter.replace(n) {
			closingQuotes = append(closingQuotes, n)
		} else if s.tightMarks && len(n.Form) == 1 && strings.ContainsAny(n.Form, ";!?") {
			n.Token, n.TokenSpan = "", 0
		}
	}
	// Only marks move, and no word hangs from one, so every index holds.
	spoken = s.stops.place(spoken, closingQuotes)
	out := make([]schemas.Word, len(spoken))
	for i, n := range spoken {
		out[i] = n.Record()
		out[i].Head, out[i].MovedFrom = words[n.Index].Head, words[n.Index].MovedFrom
	}
	return out
}

func isMark(n *tree.Node) bool { return n.Added() && n.POS == upos.Punct }

func (s Style) spell(language grammar.Language, n, next *tree.Node) {
	if n.POS == upos.Propn || n.Literal() || n.Has(feat.Foreign) {
		return
	}
	if speller, ok := language.Generator.(grammar.Speller); ok && s.spelling != grammar.AsWritten {
		if n.Token != "" {
			token := *n
			token.Form = n.Token
			_, n.Token = speller.Regional(&token, next, s.spelling)
		}
		n.Lemma, n.Form = speller.Regional(n, next, s.spelling)
	}
	if s.curlyApostrophes && !(strings.Contains(n.Lemma, "'") && language.Words.User.Has(n.Lemma)) {
		n.Form, n.Token = strings.ReplaceAll(n.Form, "'", "’"), strings.ReplaceAll(n.Token, "'", "’")
	}
}

package sink

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"utter/internal/formats/conllu"
	"utter/internal/formats/files"
	"utter/schemas"
)

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

func cleaned(text string) string {
	return norm.NFC.String(strings.ReplaceAll(files.OneLine(text), "\ufeff", " "))
}

// piecesOf splits a text at its spaces. A blank one is "_".
func piecesOf(text string) []string {
	if pieces := strings.Fields(cleaned(text)); len(pieces) > 0 {
		return pieces
	}
	return []string{"_"}
}

// spell sets the text, the multiword tokens and SpaceAfter. A word's own outer
// spaces count, such as the narrow one that a French "?" starts with.
func spell(out *conllu.Sentence, words []schemas.Word, first []int) {
	var text strings.Builder
	var lastMisc *string
	out.Multiwords = make([]conllu.Multiword, 0, len(words)) // lastMisc may point into it.
	for i := 0; i < len(words); {
		form, next := words[i].Form, min(i+max(words[i].TokenSpan, 1), len(words))
		rows := out.Tokens[first[i]:first[next]]
		var multiword *conllu.Multiword
		if words[i].TokenSpan > 0 {
			form, multiword = contract(words[i].Token, rows)
		}
		if form = cleaned(form); strings.TrimSpace(form) == "" {
			form = "_"
		}
		if before := text.String(); lastMisc != nil && !endsInSpace(before) && strings.TrimLeftFunc(form, isSpace) == form {
			*lastMisc = strings.TrimPrefix(*lastMisc+"|SpaceAfter=No", "|")
		}
		if text.WriteString(form); !words[next-1].NoSpaceAfter {
			text.WriteByte(' ')
		}
		last := &rows[len(rows)-1]
		if lastMisc = &last.Misc; multiword != nil {
			if out.Multiwords = append(out.Multiwords, *multiword); multiword.Last == last.ID {
				lastMisc = &out.Multiwords[len(out.Multiwords)-1].Misc
			}
		}
		i = next
	}
	out.Text = strings.TrimSpace(text.String())
}

func endsInSpace(text string) bool { return strings.TrimRightFunc(text, isSpace) != text }

// contract finds the one piece of a written token that stands for several rows, as "du" in
// "près du". If there is none, it gives the rows the token's pieces, or else leaves them apart.
func contract(token string, rows []conllu.Token) (written string, _ *conllu.Multiword) {
	pieces := piecesOf(token)
	if len(pieces) > len(rows) {
		var forms []string
		for _, row := range rows {
			forms = append(forms, row.Form)
		}
		return strings.Join(forms, " "), nil
	}
	at, extra := 0, len(rows)-len(pieces)
	for at < len(pieces)-1 && strings.EqualFold(pieces[at], rows[at].Form) {
		at++
	}
	for i, piece := range pieces {
		if i < at {
			rows[i].Form = piece
		} else if i > at || extra == 0 {
			rows[i+extra].Form = piece
		}
	}
	if extra == 0 {
		return token, nil
	}
	return token, &conllu.Multiword{First: rows[at].ID, Last: rows[at+extra].ID, Form: pieces[at]}
}

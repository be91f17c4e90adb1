package sink

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"utter/internal/formats/conllu"
	"utter/internal/formats/files"
	"utter/schemas"
)

// toCoNLLU makes a tree that UD's validator takes at level 2, but for its id. UD has no
// spaces in words, so "in spite of" becomes three, of which the first heads the others.
func toCoNLLU(s *schemas.Sentence) *conllu.Sentence {
	out := &conllu.Sentence{}
	// first has the index of each word's first row, and then the number of rows.
	first := []int{0}
	for _, word := range s.Words {
		first = append(first, first[len(first)-1]+len(piecesOf(word.Form)))
	}
	for i, word := range s.Words {
		head := 0
		if word.Head >= 0 && word.Head < len(s.Words) {
			head = first[word.Head] + 1
		}
		out.Tokens = append(out.Tokens, rowsOf(word, first[i]+1, head, s.NodeIDs)...)
	}
	spell(out, s.Words, first)
	return out
}

func rowsOf(word schemas.Word, id, head int, nodeIDs []string) []conllu.Token {
	var node []string
	if word.Node >= 0 && word.Node < len(nodeIDs) {
		node = []string{"Node=" + percentEncoded(nodeIDs[word.Node], isMiscSyntax)}
	}
	forms, lemmas := piecesOf(word.Form), piecesOf(word.Lemma)
	if len(lemmas) != len(forms) {
		lemmas = append([]string{strings.Join(lemmas, " ")}, make([]string, len(forms))...)
	}
	rows := make([]conllu.Token, len(forms))
	for i := range rows {
		rows[i] = conllu.Token{
			ID: id + i, Form: forms[i], Lemma: lemmas[i], UPOS: conllu.UniversalTag(word.POS), Head: id, Rel: "flat", Misc: strings.Join(node, "|"),
		}
		if slices.Contains([]string{"ADP", "SCONJ", "CCONJ", "ADV"}, word.POS) {
			rows[i].Rel = "fixed"
		}
	}
	universal, private := splitFeats(word)
	rows[0].XPOS, rows[0].Feats = strings.Join(piecesOf(word.Tag), "_"), strings.Join(universal, "|")
	rows[0].Head, rows[0].Rel, rows[0].Misc = head, conllu.UniversalRelation(word.Rel), strings.Join(append(node, private...), "|")
	if head == 0 {
		rows[0].Rel = "root"
	}
	return rows
}

// splitFeats parts the features that UD has from our own, which go to MISC.
func splitFeats(word schemas.Word) (universal, private []string) {
	feats := word.Feats
	if word.Case != "" {
		feats = feats.With("Case", word.Case)
	}
	for name, value := range feats.All() {
		if spelled, ok := conllu.UniversalValue(name, value); ok {
			universal = append(universal, name+"="+spelled)
		} else if name != "Node" && !strings.Contains(name, "SpaceAfter") {
			private = append(private, percentEncoded(name, isMiscSyntax)+"="+percentEncoded(value, isMiscSyntax))
		}
	}
	slices.SortFunc(universal, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return universal, private
}

func isMiscSyntax(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-+._,[]", r)
}

// percentEncoded escapes the runes that are picked, and those that no line may hold.
func percentEncoded(text string, picked func(rune) bool) string {
	var out strings.Builder
	for _, r := range text {
		switch plain := string(r); {
		case r == ' ':
			out.WriteString("%20")
		case picked(r) || isSpace(r) || files.OneLine(plain) != plain:
			out.WriteString(url.QueryEscape(plain))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

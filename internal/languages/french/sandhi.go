package french

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// startsWithVowel goes by the sound: "l'homme", but "le héros".
func (p *Pack) startsWithVowel(n *tree.Node) bool {
	if sound := p.words.User.Get(n.Lemma, lexicon.Sound); sound != "" {
		return sound == "vowel"
	}
	word := strings.ToLower(cmp.Or(n.Form, n.Lemma))
	first, _ := utf8.DecodeRuneInString(word)
	switch first {
	case 'h':
		for end := range word + " " {
			if in(word[:end], "aspirate") {
				return false
			}
		}
		return true
	case 'y':
		return word == "y" || word == "yeux" || strings.HasPrefix(word, "yv")
	}
	return strings.ContainsRune("aàâeéèêëiîïoôœuùû", first) && word != "onze" && word != "onzième" && word != "oui"
}

// Sandhi implements grammar.Pack: elision, the forms before a vowel, the hyphen
// of an inverted pronoun, and then contraction.
func (p *Pack) Sandhi(words []*tree.Node) {
	for i := len(words) - 1; i >= 0; i-- {
		n := words[i]
		before, after := tree.Neighbours(words, i)
		if n.Literal() {
			continue
		}
		n.Form = fullForm(n)
		follows := n.POS == "PRON" && before != nil && n.Case != "" && (n.Has(inverted) || n.Case == nominative && isFinite(before) && (n.Parent == before || n.Parent == before.Parent && before.POS == "AUX" && before.Children == nil))
		if after != nil && after.POS != "PUNCT" && (!follows || after.Has(inverted)) && p.startsWithVowel(after) {
			n.Form = beforeVowel(n, after)
		}
		if follows {
			last, _ := utf8.DecodeLastRuneInString(before.Form)
			needsT := n.Case == nominative && strings.ContainsRune("aec", last) && strings.IndexAny(n.Form, "ieo") == 0
			n.Form = pick(needsT, "-t-", "-") + n.Form
		}
	}
	for i, n := range words[:max(len(words)-1, 0)] {
		next := words[i+1]
		if n.Literal() || next.Literal() || next.POS != "DET" && next.Lower() != "lequel" {
			continue
		}
		preposition := n.Form[strings.LastIndexAny(n.Form, " '")+1:]
		if token := field("contractions", strings.ToLower(preposition+" "+next.Form), 0); token != "" {
			n.Token, n.TokenSpan = strings.TrimSuffix(n.Form, preposition)+token, 2
		}
	}
}

// fullForm undoes what a learned script took over from one neighbourhood in the treebank.
func fullForm(n *tree.Node) string {
	if n.POS != "PRON" && n.POS != "DET" {
		return n.Form
	}
	form := n.Form
	if n.Case != "" && len(form) > 1 {
		form = strings.TrimPrefix(strings.TrimPrefix(form, "-t-"), "-")
	}
	if stem, elided := strings.CutSuffix(form, "'"); elided && len(stem) <= 2 {
		return stem + pick(stem == "l" && cmp.Or(n.Feat("Gender"), strings.TrimSuffix(n.Feat(agreement), singular)) == feminine, "a", "e")
	}
	return form
}

func beforeVowel(n, next *tree.Node) string {
	last := wordlist.LastWord(n.Form)
	switch word := strings.ToLower(last); {
	case n.POS == "NOUN" || n.POS == "PROPN" || n.POS == "X":
	case word == "si":
		return pick(next.Form == "il" || next.Form == "ils", strings.TrimSuffix(n.Form, "i")+"'", n.Form)
	case word == "ce":
		return pick(n.POS == "DET", n.Form+"t", pick(next.Has(inflection) || next.Form == "en", n.Form[:len(n.Form)-1]+"'", n.Form))
	case word == "du" && n.POS == "DET":
		return "de l'"
	case in(word, "elided") && unicode.IsLetter(rune(last[len(last)-1])):
		return n.Form[:len(n.Form)-1] + "'"
	case in(word, "before-vowel") && (n.POS != "ADJ" || n.Parent == next):
		return field("before-vowel", word, 0)
	}
	return n.Form
}

// Joins implements grammar.Pack.
func (p *Pack) Joins(left, right *tree.Node) bool {
	return !left.Literal() && left.POS != "PUNCT" && strings.HasSuffix(left.Form, "'") ||
		!right.Literal() && len(right.Form) > 1 && right.Form[0] == '-' && (right.POS == "PRON" || right.POS == "ADV")
}

// Quotes implements grammar.Pack.
func (p *Pack) Quotes() (opening, closing string) { return "«", "»" }

// Typeset implements grammar.Typesetter. It sets no-break spaces before the tall marks and inside guillemets.
func (p *Pack) Typeset(words []*tree.Node) {
	const noBreak = "\u00a0"
	for i, n := range words {
		before, after := tree.Neighbours(words, i)
		switch {
		case n.Literal():
		case n.Form == "«" && after != nil:
			n.Token, n.TokenSpan, n.NoSpaceAfter = n.Form+noBreak, 1, true
		case before != nil && (n.Form == "»" || len(n.Form) == 1 && strings.ContainsAny(n.Form, "?!:;%")):
			n.Token, n.TokenSpan, before.NoSpaceAfter = noBreak+n.Form, 1, true
		}
	}
}

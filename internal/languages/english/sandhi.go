package english

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
)

// Sandhi implements grammar.Pack.
func (p *Pack) Sandhi(words []*tree.Node) {
	for i, n := range words {
		before, after := tree.Neighbours(words, i)
		switch {
		case n.Literal():
		case n.Added() && n.Lemma == "a" && n.Rel == "det":
			n.Form = pick(after != nil && p.startsWithVowelSound(after), "an", "a")
		case n.Tag == "POS" && before != nil && strings.HasSuffix(before.Form, "s") && before.Feat("Number") == "Plur":
			n.Form = "'"
		case n.Added() && n.Lemma == "not" && before != nil && contracts(n.Parent) && isOperator(before, n.Parent):
			contractNegation(before, n)
		case before != nil && n.Lemma == "we" && before.Added() && before.Lemma == "let":
			n.Form = pick(contracts(n.Parent) || !n.Parent.Has("Polarity"), "'s", "us")
		case before != nil && takesClitic(before, n, after):
			n.Form = field("clitics", n.Form, 0)
		}
	}
}

func contracts(verb *tree.Node) bool { return verb.Has("Contract") }

// isOperator reports whether a word is the finite auxiliary or "be" of a clause.
func isOperator(n, verb *tree.Node) bool {
	isFirst := n.Parent == verb && n.Feat(auxPlace) == "1" || n == verb && (n.Lower() == "be" || n.POS == "AUX")
	return isFirst && !n.Literal() && (isFiniteTag(n.Tag) || n.Lemma == "do")
}

func isFiniteTag(tag string) bool { return tag == "MD" || tag == "VBZ" || tag == "VBP" || tag == "VBD" }

func contractNegation(operator, not *tree.Node) {
	switch {
	case operator.Form == "'m" || operator.Form == "may" || operator.Form == "ought":
		return
	case operator.Form == "am" && not.Parent.VerbPosition != inverted:
		return
	case operator.Form == "am":
		operator.Form = "are"
	case in(operator.Form, "negative-stems"):
		operator.Form = field("negative-stems", operator.Form, 0)
	}
	not.Form = "n't"
}

func takesClitic(host, n, after *tree.Node) bool {
	verb := pick(n.Has(auxPlace), n.Parent, n)
	if !contracts(verb) || !isOperator(n, verb) || !in(n.Form, "clitics") || after == nil || host.Literal() || host.Parent != verb {
		return false
	}
	if after.Added() && after.Lemma == "not" && n.Form != "am" {
		return false
	}
	if word := host.Lower(); word == "here" || in(word, "question-words") {
		return n.Form == "is" || word == "who"
	}
	return host.POS == "PRON" && (host.Case == nominative && !host.Has("Poss") || host.Tag == "EX" && n.Form != "are" || host.Lower() == "that" && n.Form != "are")
}

// Joins implements grammar.Pack.
func (p *Pack) Joins(left, right *tree.Node) bool {
	if right.Literal() {
		return false
	}
	switch form := strings.ToLower(right.Form); form {
	case "n't", "'s", "'m", "'re", "'ve", "'d", "'ll", "’s", "n’t":
		return true
	case "not":
		return strings.EqualFold(left.Form, "can") && left.Tag == "MD" && left.Parent == right.Parent
	}
	return right.Tag == "POS"
}

func (p *Pack) startsWithVowelSound(n *tree.Node) bool {
	for _, key := range []string{n.Lemma, firstWord(n.Lemma)} {
		if sound := p.words.User.Get(key, lexicon.Sound); sound != "" {
			return sound == "vowel"
		}
	}
	text := strings.TrimLeftFunc(norm.NFD.String(n.Form), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if text == "" {
		return false
	}
	if startsWithDigit(text) {
		return numberStartsWithVowel(text)
	}
	word := text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter))]
	if isSpelledOut(word, p.words) {
		return strings.ContainsRune("aefhilmnorsx", unicode.ToLower(rune(word[0])))
	}
	lower := strings.ToLower(text)
	for end := min(len(lower), 6); end > 1; end-- {
		if in(lower[:end], "vowel-sound", "consonant-sound") {
			return in(lower[:end], "vowel-sound")
		}
	}
	return isVowel(lower[0])
}

// numberStartsWithVowel finds eight, eleven and eighteen, also as thousands and in years.
func numberStartsWithVowel(text string) bool {
	digits := text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
	teen := strings.HasPrefix(digits, "11") || strings.HasPrefix(digits, "18")
	return digits[0] == '8' || teen && (len(digits)%3 == 2 || len(digits) == 4)
}

// isSpelledOut reports whether a word is read letter by letter: SSH, X-ray, mRNA.
func isSpelledOut(word string, words *lexicon.Lexicon) bool {
	lower := strings.ToLower(word)
	switch {
	case word == "" || word[0] > unicode.MaxASCII:
		return false
	case len(word) == 1, !strings.ContainsAny(lower, "aeiouy"):
		return true
	case unicode.IsUpper(rune(word[1])) && unicode.IsLower(rune(word[0])):
		return !isVowel(word[0])
	}
	capitals := word[:len(word)-len(strings.TrimLeftFunc(word, unicode.IsUpper))]
	if len(capitals) < 2 || in(capitals, "spoken-acronyms") {
		return false
	}
	// Capitals that spell an everyday word are shouting: a FREE gift.
	if tags := words.Tags[lower]; len(lower) > 3 && tags != "" && !strings.HasPrefix(tags, "PROPN") && syllables(lower) > 0 && (isVowel(lower[1]) || isVowel(lower[2])) {
		return false
	}
	return len(capitals) <= 3 || !isVowel(lower[1]) && !strings.HasPrefix(lower, "un") || len(capitals) == 4 && !isVowel(lower[3]) && !isVowel(lower[1]) || !isPronounceable(lower)
}

// isPronounceable looks for vowels and consonants that take turns, as in NAFTA.
func isPronounceable(word string) bool {
	run := 0
	for i := range len(word) {
		if run++; i > 0 && isVowel(word[i]) != isVowel(word[i-1]) {
			run = 1
		}
		if run > 2 {
			return false
		}
	}
	return true
}

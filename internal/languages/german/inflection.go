package german

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// The values of declension.
const (
	strong = "strong"
	weak   = "weak"
	mixed  = "mixed"
)

// Inflect implements grammar.Pack.
func (p *Pack) Inflect(n *tree.Node) (form string, known bool) {
	word, column := n.Lower(), n.Feat(agreement)
	switch {
	case n.Rel == correlate:
		return pronominalAdverb("da", word), true
	case n.Rel == "mark" && strings.HasSuffix(word, " zu"):
		return strings.TrimSuffix(word, " zu"), true
	case n.Has(inflection):
		form, known = p.conjugate(n)
		if n.Has(declension) {
			form += adjectiveEnding(n)
		}
		return form, known
	case n.POS == "PRON" && in(word, "declined-pronouns"):
		return field("declined-pronouns", word, caseColumn(n.Case)), true
	case (word == "der" || word == "das") && n.POS != "PROPN" && n.POS != "NOUN":
		isPronoun := n.POS == "PRON" || n.Rel != "det" && n.POS != "DET"
		return field("endings", pick(isPronoun, "pronoun.", "article.")+cmp.Or(column, neuter), caseColumn(n.Case)), true
	case n.Has(person):
		return pronounForm(n), true
	case n.POS == "NOUN" || n.POS == "PROPN" && n.Feat("NumType") != "Ord":
		return p.nounForm(n)
	case column != "" && in(word, "determiners"):
		return determinerForm(n), true
	case column != "" && (n.POS == "ADJ" || n.Feat("NumType") == "Ord" || in(word, "quantifiers")):
		return p.declineAdjective(n), true
	case n.Feat("NumType") == "Ord":
		return ordinal(n.Lemma) + pick(isDigits(n.Lemma), "", "e"), true
	case n.Feat("Degree") == "Sup":
		return "am " + p.graded(n) + "en", true
	}
	return p.graded(n), true
}

func determinerForm(n *tree.Node) string {
	word := n.Lower()
	stem, class := field("determiners", word, 0), field("determiners", word, 1)
	column, at := n.Feat(agreement), caseColumn(n.Case)
	switch standsAlone := n.BaseRel() != "det" && n.Rel != "nummod" && n.Rel != "dep" && n.Rel != "amod"; {
	case class == "same":
		return field("endings", "article."+column, at) + stem + field("endings", "weak."+column, at)
	case stem == "all" && !standsAlone && n.Parent.Find(func(other *tree.Node) bool { return other.Lower() == "der" && other.Rel == "det" }) != nil:
		return stem
	case stem == "dies" && standsAlone && column == neuter && at < 2 && word == "dies":
		return stem
	case class == "ein" && !standsAlone:
		return possessive(stem, n)
	case stem == "ein" && column == neuter && at < 2:
		return "eins"
	}
	return pick(stem == "euer", "eur", stem) + field("endings", "dieser."+column, at)
}

func adjectiveEnding(n *tree.Node) string {
	return field("endings", cmp.Or(n.Feat(declension), strong)+"."+n.Feat(agreement), caseColumn(n.Case))
}

func isDigits(word string) bool { return word != "" && strings.Trim(word, "0123456789.") == "" }

func ordinal(number string) string {
	switch {
	case isDigits(number):
		return strings.TrimSuffix(number, ".") + "."
	case in(number, "ordinals"):
		return field("ordinals", number, 0)
	case in(number, "numbers") && !hasAnySuffix(number, "zig", "ßig", "hundert", "tausend"):
		return number + "t"
	}
	return pick(in(number, "numbers"), number+"st", number)
}

func hasAnySuffix(word string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(word, suffix) {
			return true
		}
	}
	return false
}

func (p *Pack) declineAdjective(n *tree.Node) string {
	stem := p.graded(n)
	if n.Feat("NumType") == "Ord" {
		stem = ordinal(stem)
	}
	last, _ := lastRune(stem)
	switch word := n.Lower(); {
	case !unicode.IsLetter(last) || in(word, "invariable") || strings.HasSuffix(stem, "er") && (lexicon.Capitalized(stem) || isDigits(stem[:1])):
		return stem
	case word == "viel" && stem == "mehr", word == "wenig" && stem == "weniger":
		return stem
	case stem == n.Lemma:
		stem = attributiveStem(stem)
	}
	return stem + adjectiveEnding(n)
}

func lastRune(word string) (rune, bool) {
	runes := []rune(lexicon.Suffix(word, 1))
	if len(runes) == 0 {
		return 0, false
	}
	return runes[0], true
}

var declinedAlready = regexp.MustCompile(`...(ig|lich|isch|end|los|bar)e[mnrs]$`)

// attributiveStem is what an ending is added to: "dunkl", "teur", "hoh", "leis".
func attributiveStem(word string) string {
	switch {
	case in(word, "adjective-stems"):
		return field("adjective-stems", word, 0)
	case strings.HasSuffix(word, "hoch"):
		return strings.TrimSuffix(word, "ch") + "h"
	case strings.HasSuffix(word, "el") && !hasAnySuffix(word, "iel", "llel", "fidel"):
		return strings.TrimSuffix(word, "el") + "l"
	case declinedAlready.MatchString(word):
		return word[:strings.LastIndexByte(word, 'e')]
	case hasAnySuffix(word, "euer", "auer"):
		return strings.TrimSuffix(word, "er") + "r"
	}
	return strings.TrimSuffix(word, "e")
}

// graded is an adjective's stem in its degree.
func (p *Pack) graded(n *tree.Node) string {
	degree, word := n.Feat("Degree"), n.Lemma
	if degree != "Cmp" && degree != "Sup" || n.POS != "ADJ" && n.POS != "ADV" && n.POS != "DET" || in(word, "graded-already") {
		return word
	}
	own := p.words.User.Get(word, pick(degree == "Cmp", lexicon.Comparative, lexicon.Superlative))
	if own = cmp.Or(own, field("degrees", word, pick(degree == "Cmp", 0, 1))); own != "" {
		if at := strings.LastIndex(own, "st"); degree == "Sup" && at > 0 {
			own = wordlist.LastWord(own[:at+2])
		}
		return own
	}
	if degree == "Cmp" {
		return attributiveStem(word) + "er"
	}
	return word + pick(hasAnySuffix(word, "d", "t", "s", "ß", "z", "x", "sch", "eu", "au") && !hasAnySuffix(word, "isch", "end", "iert", "tet"), "est", "st")
}

func pronominalAdverb(start, preposition string) string {
	return start + pick(strings.ContainsRune("aeiouü", []rune(preposition + " ")[0]), "r", "") + preposition
}

// Sandhi implements grammar.Pack. It contracts a preposition with the article,
// or with a pronoun for a thing.
func (p *Pack) Sandhi(words []*tree.Node) {
	for i, n := range words[:max(len(words)-1, 0)] {
		next := words[i+1]
		if n.POS != "ADP" || n.Literal() || next.Literal() || n.BaseRel() != "case" && n.Rel != "mark" {
			continue
		}
		preposition := wordlist.LastWord(n.Form)
		token := ""
		switch {
		case next.POS == "DET" && next.Lower() == "der":
			token = field("contractions", strings.ToLower(preposition+" "+next.Form), 0)
		case n.Parent != next || !in(preposition, "makes-adverb") || next.POS != "PRON":
		case next.Feat(person) == "es" && next.Mention != tree.Relative && next.Mention != tree.Reflexive:
			token = pronominalAdverb("da", preposition)
		case next.Lower() == "was" && n.Added():
			token = pronominalAdverb("wo", preposition)
		}
		if token != "" {
			n.Token, n.TokenSpan = strings.TrimSuffix(n.Form, preposition)+token, 2
		}
	}
}

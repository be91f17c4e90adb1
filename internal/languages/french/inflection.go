package french

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Inflect implements grammar.Pack.
func (p *Pack) Inflect(n *tree.Node) (form string, known bool) {
	switch word := n.Lower(); {
	case n.Has(inflection):
		return p.conjugate(n)
	case n.Has(person) && n.Mention != tree.Relative:
		return pronounForm(n), true
	case in(word, "inflected") && (n.POS == "DET" || n.POS == "PRON" && word != "ce" && word != "le" || n.POS == "ADJ" && word == "tout" || n.POS == "NUM"):
		return determinerForm(word, n), true
	case n.Feat("NumType") == "Ord" && (n.POS == "NUM" || strings.Trim(word, "0123456789") == ""):
		return ordinal(n), true
	case n.POS == "NOUN":
		return p.nounForm(n)
	case n.POS == "ADJ" || n.POS == "DET" && n.Has(agreement) && p.words.Has(word, adjective):
		return p.adjectiveForm(graded(n), n.Feat(agreement)), true
	}
	return strings.NewReplacer("' ", "'", "jusque à", "jusqu'à").Replace(graded(n)), true
}

func graded(n *tree.Node) string {
	if degree := n.Feat("Degree"); degree == "Cmp" || degree == "Sup" {
		return cmp.Or(field("degrees", n.Lemma, 0), n.Lemma)
	}
	return n.Lemma
}

func ordinal(n *tree.Node) string {
	isFeminine := strings.HasPrefix(n.Feat(agreement), feminine)
	switch word := n.Lemma; {
	case word == "1":
		return pick(isFeminine, "1re", "1er")
	case word == "un":
		return pick(isFeminine, "première", "premier")
	case strings.Trim(word, "0123456789") == "":
		return word + "e"
	case in(word, "numbers"):
		return strings.NewReplacer("cinq", "cinqu", "neuf", "neuv").Replace(strings.TrimSuffix(word, "e")) + "ième"
	}
	return n.Lemma
}

// replaceSuffix applies the rule of a list for the longest end of a word that it has.
func replaceSuffix(word, list, otherwise string) string {
	for at := range word {
		if in(word[at:], list) {
			return word[:at] + field(list, word[at:], 0)
		}
	}
	return word + otherwise
}

func (p *Pack) pluralOf(word string) (form string, known bool) {
	if form = field("plurals", word, 0); form != "" {
		return form, true
	}
	if form, ok := p.words.Form(word, plural); ok {
		return form, true
	}
	if last, _ := utf8.DecodeLastRuneInString(word); !unicode.IsLower(last) || in(word, "symbols") {
		return word, true
	}
	return replaceSuffix(word, "plural-endings", "s"), false
}

func (p *Pack) adjectiveForm(word, features string) string {
	last, _ := utf8.DecodeLastRuneInString(word)
	if features == "" || features == masculine+singular || !unicode.IsLower(last) || in(word, "invariable") || strings.Contains(word, " ") {
		return word
	}
	if strings.HasPrefix(features, masculine) {
		form, _ := p.pluralOf(word)
		return form
	}
	form, ok := p.words.Form(word, feminineForm)
	if !ok {
		form = replaceSuffix(word, "feminine-endings", "e")
	}
	return form + pick(strings.HasSuffix(features, plural) && !strings.HasSuffix(form, "s"), "s", "")
}

// gender also reports whether it is more than a guess. A lemma of several words has that of its first.
func (p *Pack) gender(n *tree.Node) (gender string, known bool) {
	word := wordlist.FirstWord(n.Lower())
	stated := cmp.Or(n.Feat("Gender"), p.words.User.Get(n.Lemma, lexicon.Gender), field("first-names", word, 0), field("countries", word, 0))
	switch {
	case stated != "":
		return pick(stated == feminine, feminine, masculine), true
	case n.POS != "NOUN" && n.POS != "PROPN" || date.MatchString(n.Lemma):
		return pick(strings.HasPrefix(word, "elle") || strings.HasPrefix(word, "celle"), feminine, masculine), true
	}
	first, _, _ := strings.Cut(word, "-")
	if gender = cmp.Or(p.listedGender(word), p.listedGender(first)); gender != "" {
		return gender, true
	}
	for at := range word {
		if in(word[at:], "gender-endings") {
			return field("gender-endings", word[at:], 0), false
		}
	}
	return masculine, false
}

func (p *Pack) listedGender(word string) string {
	return cmp.Or(field("genders", word, 0), pick(p.words.Has(word, masculine), masculine, pick(p.words.Has(word, feminine), feminine, "")))
}

// nounForm inflects the words of a lemma up to its first preposition: "cartes bancaires", "dates de livraison".
func (p *Pack) nounForm(n *tree.Node) (form string, known bool) {
	_, known = p.gender(n)
	parts := strings.Split(n.Lemma, " ")
	if n.Feat("Gender") == feminine && p.listedGender(strings.ToLower(parts[0])) == masculine {
		if own, ok := p.words.Form(parts[0], feminineNoun); ok {
			parts[0] = own
		}
	}
	if n.Feat("Number") != plural || in(n.Lower(), "plural-nouns") {
		return strings.Join(parts, " "), known
	}
	if own := p.words.User.Get(n.Lemma, lexicon.Plural); own != "" {
		return own, true
	}
	for i, part := range parts {
		if i > 0 && (len(part) <= 3 || !p.words.Has(part, adjective) && !p.words.Has(strings.TrimSuffix(part, "e"), adjective)) {
			break
		}
		var listed bool
		parts[i], listed = p.pluralOf(part)
		known = known && (listed || i > 0)
	}
	return strings.Join(parts, " "), known
}

var persons = []string{"1Sing", "2Sing", "3Sing", "1Plur", "2Plur", "3Plur"}

func (p *Pack) conjugate(n *tree.Node) (form string, known bool) {
	verb, rest, _ := strings.Cut(pick(n.Has("Existential") && grammar.IsVerb(n), "avoir", n.Lemma), " ")
	tense, slot := n.Feat(inflection), n.Feat(inflection)
	at := 0
	if isFinite(n) {
		slot, at = tense+cmp.Or(n.Feat(agreement), "3Sing"), max(slices.Index(persons, cmp.Or(n.Feat(agreement), "3Sing")), 0)
	}
	form, known = p.words.Form(verb, slot)
	own := p.words.User.Get(n.Lemma, map[string]string{participle: lexicon.Participle, presentParticiple: lexicon.Gerund, present + "3Sing": lexicon.Present}[slot])
	switch core := field("core-verbs", verb+"."+tense, at); {
	case tense == infinitive:
		form, known = verb, true
	case own != "" || core != "":
		form, known = cmp.Or(own, core), true
	case !known:
		form = regularForm(verb, tense, at)
	}
	if features := n.Feat(agreement); tense == participle && form != "été" && features != "" && features != masculine+singular {
		form = pick(form == "dû", "du", form) + pick(strings.HasPrefix(features, feminine), "e", "")
		form += pick(strings.HasSuffix(features, plural) && !strings.HasSuffix(form, "s"), "s", "")
	}
	return strings.TrimSpace(form + " " + rest), known
}

// regularForm conjugates a verb like "parler" or "finir".
func regularForm(verb, tense string, at int) string {
	if len(verb) < 3 || !strings.HasSuffix(verb, "er") && !strings.HasSuffix(verb, "ir") {
		return verb
	}
	stem, ending := verb[:len(verb)-2], field("endings", verb[len(verb)-2:]+"."+tense, at)
	if strings.IndexAny(ending, "aâo") == 0 {
		stem = replaceSuffix(stem, "soft-stems", "")
	}
	return stem + ending
}

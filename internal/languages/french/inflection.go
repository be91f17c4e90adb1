package french

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

// Inflect implements grammar.Inflector.
func (g *generator) Inflect(n *tree.Node) (form string, known bool) {
	switch word := n.Lower(); {
	case n.Marked(grammar.Inflection):
		return g.conjugation(n)
	case n.IsWord("on") && n.Feat(feat.Style) == feat.Arch && n.Case == feat.Nom && !n.Marked(romance.Inverted):
		return "l'on", true
	case romance.IsPersonal(n):
		return spellPronoun(n), true
	case inflectsLikeDeterminer(n):
		return spellDeterminer(word, n), true
	case n.IsOrdinal() && (n.POS == upos.Num || strings.Trim(word, "0123456789") == ""):
		return spellOrdinal(n), true
	case n.POS == upos.Noun:
		return g.spellNoun(n)
	case n.POS == upos.Adj, n.POS == upos.Det && n.Marked(grammar.Agreement) && g.words.Has(word, adjective):
		return g.spellAdjective(comparative(n), n), true
	}
	if n.IsA(upos.Propn, upos.X) {
		return n.Lemma, true
	}
	return elidedInside.ReplaceAllString(strings.ReplaceAll(comparative(n), "' ", "'"), "$1'$2"), true
}

// elidedInside finds the "jusque en" of a marker of several words.
var elidedInside = regexp.MustCompile(`\b(d|jusqu|qu)e ([aàeéèiou])`)

// inflectsLikeDeterminer also finds "celui" and "tout", but not the pronouns "ce" and "le".
func inflectsLikeDeterminer(n *tree.Node) bool {
	isPronoun := n.POS == upos.Pron && !n.IsWord("ce", "le")
	return lists.Inflected.Has(n.Lower()) && (n.IsA(upos.Det, upos.Num) || isPronoun || n.POS == upos.Adj && n.IsWord("tout"))
}

// comparative is the "meilleur" of a graded "bon", or else the lemma.
func comparative(n *tree.Node) string {
	if n.IsGraded() {
		return cmp.Or(lists.Degrees.Field(n.Lemma, 0), n.Lemma)
	}
	return n.Lemma
}

var (
	firstOrdinals = map[string][2]string{"1": {"1er", "1re"}, "un": {"premier", "première"}}
	ordinalStems  = strings.NewReplacer("cinq", "cinqu", "neuf", "neuv")
)

func spellOrdinal(n *tree.Node) string {
	switch first, isFirst := firstOrdinals[n.Lemma]; {
	case isFirst && romance.IsFeminine(n):
		return first[1]
	case isFirst:
		return first[0]
	case strings.Trim(n.Lemma, "0123456789") == "":
		return n.Lemma + "e"
	case lists.Numbers.Has(n.Lemma):
		return ordinalStems.Replace(strings.TrimSuffix(n.Lemma, "e")) + "ième"
	}
	return n.Lemma
}

// replaceSuffix applies the rule of a list for the longest end of a word that it has.
func replaceSuffix(word string, rules wordlist.List, otherwise string) string {
	for at := range word {
		if rules.Has(word[at:]) {
			return word[:at] + rules.Field(word[at:], 0)
		}
	}
	return word + otherwise
}

func endsInLetter(word string) bool {
	last, _ := utf8.DecodeLastRuneInString(word)
	return unicode.IsLower(last)
}

// inNumber gives the feminine form of an adjective, or a participle, the -s of the plural that it agrees with.
func inNumber(form string, n *tree.Node) string {
	if romance.IsMany(n) && !strings.HasSuffix(form, "s") {
		return form + "s"
	}
	return form
}

func (g *generator) pluralOf(word string) (form string, known bool) {
	if form = lists.Plurals.Field(word, 0); form != "" {
		return form, true
	}
	if start, noun, isCompound := cutLast(word, "-"); isCompound && lists.EarlyAdjectives.Has(start[strings.LastIndexByte(start, '-')+1:]) {
		// "petits-enfants", "arrière-grands-pères"
		form, known = g.pluralOf(noun)
		return replaceSuffix(start, lists.PluralEndings, "s") + "-" + form, known
	}
	// A colour that does not agree is a noun with a plural: "des oranges".
	if form, ok := g.words.Form(word, pluralForm); ok &&
		(form != word || wordlist.EndsWith(word, "s", "x", "z") || strings.Contains(word, "-")) {
		return form, true
	}
	if !endsInLetter(word) || lists.Symbols.Has(word) {
		return word, true
	}
	return replaceSuffix(word, lists.PluralEndings, "s"), false
}

func (g *generator) spellAdjective(word string, n *tree.Node) string {
	switch {
	case !endsInLetter(word), lists.Invariable.Has(word), strings.Contains(word, " "):
	case romance.IsFeminine(n):
		form, listed := g.words.Form(word, feminineForm)
		if !listed {
			form = replaceSuffix(word, lists.FeminineEndings, "e")
		}
		return inNumber(form, n)
	case romance.IsMany(n):
		word, _ = g.pluralOf(word)
	}
	return word
}

// spellNoun inflects the words of a lemma up to its first preposition: "cartes bancaires", "dates de livraison".
func (g *generator) spellNoun(n *tree.Node) (form string, known bool) {
	_, known = g.genderOf(n)
	parts := strings.Split(n.Lemma, " ")
	if n.Feat(feat.Gender) == feat.Fem && g.dictionaryGender(strings.ToLower(parts[0])) == feat.Masc {
		if own := lists.Feminines.Field(strings.ToLower(parts[0]), 0); own != "" {
			parts[0] = own
		} else if own, ok := g.words.Form(parts[0], feminineNoun); ok {
			parts[0] = own
		}
	}
	if !n.IsPlural() || lists.PluralNouns.Has(n.Lower()) {
		return strings.Join(parts, " "), known
	}
	if own := g.words.User.Get(n.Lemma, lexicon.Plural); own != "" {
		return own, true
	}
	for i, part := range parts {
		if i > 0 && !g.isAgreeingPart(part) {
			break
		}
		var listed bool
		parts[i], listed = g.pluralOf(part)
		known = known && (listed || i > 0)
	}
	return strings.Join(parts, " "), known
}

func (g *generator) isAgreeingPart(word string) bool {
	return len(word) > len("par") && (g.words.Has(word, adjective) || g.words.Has(strings.TrimSuffix(word, "e"), adjective))
}

func cutLast(word, separator string) (before, after string, found bool) {
	at := strings.LastIndex(word, separator)
	return word[:max(at, 0)], word[at+1:], at > 0
}

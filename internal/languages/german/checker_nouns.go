package german

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/wordlist"
)

// withoutEnding takes an adjective's ending off a word.
func withoutEnding(word string) string {
	if len(word) > 2 && word[len(word)-2] == 'e' && strings.IndexByte("mnrs", word[len(word)-1]) >= 0 {
		return word[:len(word)-2]
	}
	return strings.TrimSuffix(word, "e")
}

// lastWords leaves out the words before a noun, if they differ only in their endings: "der Deutschen Bahn", "Herrn Meier".
func lastWords(written, cited string) (_, _ string) {
	for {
		first, rest, ok := strings.Cut(written, " ")
		citedFirst, citedRest, citedOK := strings.Cut(cited, " ")
		if !ok || !citedOK || withoutEnding(first) != withoutEnding(citedFirst) && first != citedFirst+"n" {
			return written, cited
		}
		written, cited = rest, citedRest
	}
}

// AsNoun implements grammar.Checker.
func (c checker) AsNoun(w readback.Word, number readback.Signs) readback.Signs {
	written, cited := lastWords(w.Written, w.Cited)
	if number == readback.Sing && written == cited {
		return readback.Cases
	}
	is := func(form, ending string) bool {
		got, wanted := lastWords(w.Written, readback.Spelling(form))
		return form != "" && got == wanted+ending
	}
	read := c.singularCases
	if number == readback.Plur {
		read = c.pluralCases
	}
	cases := read(w, written, cited, is)
	if cases != readback.Cases && withoutEnding(written) == withoutEnding(cited) {
		if _, last, _ := c.facts.splitCompound(w.Lemma); c.facts.isAdjectival(w.Lemma, last) {
			if number == readback.Sing {
				return readback.Cases &^ readback.Nom.If(wordlist.EndsWith(written, "em", "en"))
			}
			return readback.Cases.If(!wordlist.EndsWith(written, "em", "es"))
		}
	}
	return cases
}

func (c checker) singularCases(w readback.Word, written, cited string, is func(form, ending string) bool) readback.Signs {
	const oblique = readback.Acc | readback.Dat | readback.Gen
	switch {
	case written == cited || !strings.HasPrefix(written, cited[:min(len(cited), 1)]):
		return 0
	case readback.Adds(written, cited, "s", "es", "'"):
		return readback.Gen
	case is(c.facts.compoundForm(w.Lemma, obliqueForm), ""), cited == "herr" && written == "herrn":
		return oblique
	case is(c.facts.compoundForm(w.Lemma, genitiveForm), ""):
		return readback.Gen
	}
	// "im Laufe", "zu Hause"
	return readback.Dat.If(written == cited+"e" && (w.Stated.Has(feat.Style) || lists.OldDatives.Has(w.Lemma) || cited == "haus"))
}

func (c checker) pluralCases(w readback.Word, written, cited string, is func(form, ending string) bool) (cases readback.Signs) {
	forms := []string{
		c.Words.User.Get(w.Lemma, lexicon.Plural), lists.Plurals.Field(strings.ToLower(w.Lemma), 0),
		lists.OtherPlurals.Field(strings.ToLower(w.Lemma), 0), c.facts.compoundForm(w.Lemma, plural),
	}
	isUnit := wordlist.In(strings.ToLower(w.Lemma), lists.Units, lists.Symbols)
	for _, form := range forms {
		if takesN := wordlist.EndsWith(form, "e", "er", "el"); is(form, "") {
			cases |= readback.Cases &^ readback.Dat.If(takesN && !isUnit)
		} else if takesN && is(form, "n") {
			cases |= readback.Dat
		}
	}
	if cases != 0 {
		return cases
	}
	isUnlisted := !slices.ContainsFunc(forms, func(form string) bool { return form != "" })
	staysAsCited := isUnit || lists.PluralNouns.Has(strings.ToLower(w.Lemma)) || c.Words.About(w.Lemma).Is(lexicon.PluralOnly)
	return readback.Cases.If(staysAsCited && readback.Adds(written, cited, "", "n") ||
		isUnlisted && (readback.Adds(written, cited, "e", "n", "en", "nen", "s", "se", "sen") ||
			written == cited && (w.Class == upos.Propn || wordlist.EndsWith(cited, "s", ".", "er", "el", "en", "lein"))))
}

// AsModifier implements grammar.Checker.
func (c checker) AsModifier(w readback.Word) (signs readback.Signs) {
	isGraded := w.Stated.Has(feat.Degree, feat.NumType)
	if w.Written == w.Cited && !isGraded {
		return readback.Pos
	}
	written, word := w.Written, strings.ToLower(w.Lemma)
	if !strings.HasPrefix(w.Cited, "am ") {
		written = strings.TrimPrefix(written, "am ")
	}
	declines := func(stem string) bool {
		stem = readback.Spelling(stem)
		return stem != "" && (readback.Adds(written, stem, adjectiveSuffixes...) || written+"e" == stem)
	}
	for _, stem := range stemsOf(w.Cited) {
		signs |= readback.Pos.If(declines(stem)) | readback.Cmp.If(declines(stem+"er")) |
			readback.Sup.If(declines(stem+"st") || declines(stem+"est"))
	}
	usersSuperlative := strings.TrimSuffix(wordlist.LastWord(c.Words.User.Get(w.Lemma, lexicon.Superlative)), "en")
	signs |= readback.Cmp.If(declines(lists.Degrees.Field(word, 0)) || declines(c.Words.User.Get(w.Lemma, lexicon.Comparative)))
	signs |= readback.Sup.If(declines(lists.Degrees.Field(word, 1)) || declines(withoutEnding(usersSuperlative)) || declines(usersSuperlative))
	agrees := w.Rel == dep.Amod || w.Rel == dep.Nummod || w.Rel.Base() == dep.Det || w.Stated.Has(feat.Definite, feat.NumType)
	isBare := !agrees && (w.Class == upos.Adj || w.Class == upos.Adv)
	switch {
	case isBare && written != w.Cited:
		// With nothing to agree with, "schneller" is a comparative.
		signs &^= readback.Pos
	case w.Rel == dep.Amod && written == w.Cited+"er" && !lists.Quantifiers.Has(word) && w.Lemma == word && !isDigits(word[:1]):
		signs &^= readback.Cmp
	}
	if signs.Has(readback.Pos) && lists.GradedAlready.Has(word) {
		signs |= readback.Cmp | readback.Sup
	}
	isOrdinal := written == w.Cited+"." || declines(lists.Ordinals.Field(word, 0)) ||
		lists.Numbers.Has(word) && (declines(word+"t") || declines(word+"st"))
	return signs | readback.Ord.If(isOrdinal) | readback.Sing.If(written != w.Cited && wordlist.EndsWith(written, "em", "es"))
}

// stemsOf lists what may stand before an adjective's ending: "dunkl", "teur", "hoh", "ander".
func stemsOf(lemma string) []string {
	stems := []string{lemma, withoutEnding(lemma)}
	switch {
	case strings.HasSuffix(lemma, "hoch"):
		return append(stems, strings.TrimSuffix(lemma, "ch")+"h")
	case wordlist.EndsWith(lemma, "el", "er"):
		return append(stems, lemma[:len(lemma)-2]+lemma[len(lemma)-1:])
	}
	return stems
}

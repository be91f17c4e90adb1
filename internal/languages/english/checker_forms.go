package english

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/wordlist"
)

// baseForms are the readings of a verb as it is cited.
var baseForms = []readback.Signs{
	readback.Inf | readback.Imp | readback.Sub, readback.Pres | readback.First | readback.Second, readback.Pres | readback.Plur,
}

// undoes reports whether taking a suffix off a word, and the changes of spelling that come with it, leaves a lemma.
func undoes(word, suffix, lemma string) bool {
	stem, ok := strings.CutSuffix(word, suffix)
	if !ok || stem == "" {
		return false
	}
	switch start, last := stem[:len(stem)-1], stem[len(stem)-1:]; {
	case stem == lemma:
		return suffix[0] != 'e' || last != "e"
	case stem+"e" == lemma, last == "i" && start+"y" == lemma, last == "y" && start+"ie" == lemma:
		return true
	default:
		return start == lemma && (strings.HasSuffix(start, last) || last == "k" && strings.HasSuffix(start, "c"))
	}
}

func undoesS(word, lemma string) bool { return word == lemma+"s" || undoes(word, "es", lemma) }

// changedWord narrows a lemma of several words to the one that is written otherwise: "point" in "points of sale".
func changedWord(w readback.Word) readback.Word {
	for {
		at := strings.IndexAny(w.Cited, " -") + 1
		if at == 0 || at == len(w.Cited) || !strings.HasPrefix(w.Written, w.Cited[:at]) {
			break
		}
		w.Written, w.Cited = w.Written[at:], w.Cited[at:]
	}
	if at := strings.IndexAny(w.Cited, " -"); at > 0 && strings.HasSuffix(w.Written, w.Cited[at:]) {
		w.Written, w.Cited = strings.TrimSuffix(w.Written, w.Cited[at:]), w.Cited[:at]
	}
	return w
}

// isListed reports whether a list's field is the word's form, under any start that the two share: "overpaid", "bookshelves".
func isListed(w readback.Word, list wordlist.List, field int, mayStart func(start, rest string) bool) bool {
	for at := 0; at < len(w.Cited) && at < len(w.Written) && w.Cited[:at] == w.Written[:at]; at++ {
		if list.Field(w.Cited[at:], field) == w.Written[at:] && (at == 0 || mayStart(w.Cited[:at], w.Cited[at:])) {
			return true
		}
	}
	return false
}

func isVerbPrefix(start, _ string) bool {
	return lists.VerbPrefixes.Has(start) || strings.HasSuffix(start, "-")
}

// isStated reports whether the user's lexicon has the form, for the whole lemma or for the word of it that changes.
func (c checker) isStated(whole, part readback.Word, key string) bool {
	user := c.Words.User
	return len(user) > 0 && (whole.Is(user.Get(whole.Lemma, key)) || part.Is(user.Get(part.Cited, key)) ||
		part.Is(user.Get(wordlist.FirstWord(whole.Lemma), key)) || part.Is(user.Get(wordlist.LastWord(whole.Lemma), key)))
}

func (c checker) isInLexicon(w readback.Word, tag string) bool {
	form, _ := c.Words.Form(w.Cited, tag)
	return w.Is(form)
}

// isStyled finds the "persons" and "learnt" that Style asks for.
func isStyled(w readback.Word) bool {
	return w.Stated.Has(feat.Style) && w.Is(lists.OtherForms.Field(w.Cited, 2))
}

// AsVerb implements grammar.Checker.
func (c checker) AsVerb(whole readback.Word) (found []readback.Signs) {
	if whole.Particle != "" {
		return nil
	}
	w, first := changedWord(whole), wordlist.FirstWord(whole.Cited)
	if w.Written == w.Cited {
		w.Written, w.Cited = first, first
	}
	if w.Written == w.Cited {
		found = slices.Clip(baseForms)
	}
	if undoesS(w.Written, w.Cited) || c.isStated(whole, w, lexicon.Present) || w.Cited == "have" && w.Written == "has" {
		return append(found, readback.Pres|readback.Third|readback.Sing)
	}
	if undoes(w.Written, "ing", w.Cited) || c.isStated(whole, w, lexicon.Gerund) ||
		w.Written != w.Cited && strings.HasSuffix(w.Written, "ing") && c.isInLexicon(w, "VBG") {
		return append(found, readback.Ger)
	}
	if forms := c.pastForms(whole, w); forms != 0 {
		return append(found, forms)
	}
	return found
}

func (c checker) pastForms(whole, w readback.Word) readback.Signs {
	isChanged := w.Written != w.Cited
	if undoes(w.Written, "ed", w.Cited) || c.isStated(whole, w, lexicon.Past) {
		return readback.Past | readback.Part
	}
	isParticiple := isListed(w, lists.Verbs, 1, isVerbPrefix) || c.isStated(whole, w, lexicon.Participle) ||
		isChanged && (isStyled(w) || w.Is(lists.AgentlessParticiples.Field(w.Cited, 0)))
	forms := readback.Past.If(isListed(w, lists.Verbs, 0, isVerbPrefix)) | readback.Part.If(isParticiple)
	if forms == 0 && isChanged && strings.HasSuffix(w.Written, "ed") && (c.isInLexicon(w, "VBD") || c.isInLexicon(w, "VBN")) {
		return readback.Past | readback.Part
	}
	return forms
}

// AsNoun implements grammar.Checker.
func (c checker) AsNoun(whole readback.Word, number readback.Signs) readback.Signs {
	if number == readback.Sing {
		return readback.Cases.If(whole.Written == whole.Cited)
	}
	w := changedWord(whole)
	if undoesS(w.Written, w.Cited) {
		return readback.Cases
	}
	isCompound := func(_, rest string) bool { return lists.PluralEndings.Has(rest) }
	if c.isStated(whole, w, lexicon.Plural) || whole.Is(lists.Plurals.Field(whole.Cited, 0)) || isListed(w, lists.Plurals, 0, isCompound) {
		return readback.Cases
	}
	if w.Written == w.Cited {
		return readback.Cases.If(c.mayBePluralAsCited(whole))
	}
	isGreek := strings.HasSuffix(w.Cited, "is") && w.Written == strings.TrimSuffix(w.Cited, "is")+"es"
	return readback.Cases.If(isGreek || isStyled(w) || c.isInLexicon(w, "NNS") || c.isInLexicon(w, "NNPS"))
}

// mayBePluralAsCited finds "scissors", "kg", "the sheep of Wales" and the "Chelsea" of "Chelsea are".
func (c checker) mayBePluralAsCited(w readback.Word) bool {
	if w.Class == upos.Propn {
		return true
	}
	head := c.headOf(w.Lemma)
	word := readback.Word{Written: readback.Spelling(head), Cited: readback.Spelling(head)}
	isUnchanging := wordlist.In(word.Cited, lists.Mass, lists.SamePlural) || lists.Quantifiers.Has(w.Cited)
	return isUnchanging || word.Is(lists.Plurals.Field(word.Cited, 0)) || c.facts.isPluralAlready(word.Cited) || isUnitSymbol(head) ||
		strings.HasSuffix(head, ".") || c.isInLexicon(word, "NNS") && (strings.HasSuffix(word.Cited, "s") || !c.Words.InText(word.Cited+"s"))
}

// headOf is the word of a noun that shows its number: the last, or the one before a preposition.
func (c checker) headOf(noun string) (head string) {
	for part := range strings.FieldsFuncSeq(noun, func(r rune) bool { return r == ' ' || r == '-' }) {
		if head != "" && !strings.HasSuffix(noun, part) && (part == "per" || slices.Contains(c.Words.Compounding.Links, part)) {
			break
		}
		head = part
	}
	return head
}

// AsModifier implements grammar.Checker.
func (c checker) AsModifier(w readback.Word) (signs readback.Signs) {
	if w.Written == w.Cited && !w.Stated.Has(feat.Degree) {
		return readback.Pos
	}
	is := func(key, suffix string, field int) bool {
		return undoes(w.Written, suffix, w.Cited) || w.Is(lists.Degrees.Field(w.Cited, field)) || c.isStated(w, w, key)
	}
	return readback.Pos.If(w.Written == w.Cited) | readback.Ord.If(isOrdinalOf(changedWord(w))) |
		readback.Cmp.If(is(lexicon.Comparative, "er", 0) || isStyled(w)) | readback.Sup.If(is(lexicon.Superlative, "est", 1))
}

func isOrdinalOf(w readback.Word) bool {
	if last := w.Cited[len(w.Cited)-1:]; startsWithDigit(last) {
		return readback.Adds(w.Written, w.Cited, "st", "nd", "rd", "th")
	}
	return w.Is(cmp.Or(lists.Ordinals.Field(w.Cited, 0), w.Cited+"th")) || undoes(w.Written, "eth", w.Cited)
}

package german

import (
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/readback"
	"utter/internal/languages/wordlist"
)

const (
	ichOrEr  = readback.First | readback.Third | readback.Sing
	du       = readback.Second | readback.Sing
	wirOrSie = readback.First | readback.Third | readback.Plur
	ihr      = readback.Second | readback.Plur
)

// afterStem has what each ending says after the stem of the infinitive.
var afterStem = map[string][]readback.Signs{
	"":    {readback.Imp | du, readback.Pres | readback.First | readback.Sing},
	"e":   {readback.Imp | du, readback.Pres | readback.First | readback.Sing, readback.Sub | ichOrEr},
	"st":  {readback.Pres | du},
	"est": {readback.Pres | readback.Sub | du},
	"t":   {readback.Pres | readback.Second | readback.Third | readback.Sing, readback.Pres | readback.Imp | readback.Sub | ihr},
	"et":  {readback.Pres | readback.Third | readback.Sing, readback.Pres | readback.Imp | readback.Sub | ihr},
}

// afterPast has the persons of each ending after a past or a second subjunctive.
var afterPast = map[string]readback.Signs{"": ichOrEr, "st": du, "est": du, "n": wirOrSie, "en": wirOrSie, "t": ihr, "et": ihr}

var adjectiveSuffixes = []string{"", "e", "em", "en", "er", "es"}

// AsVerb implements grammar.Checker. It tries each start that the word shares with its lemma as a prefix.
func (c checker) AsVerb(w readback.Word) (found []readback.Signs) {
	if !strings.HasSuffix(w.Cited, "n") && readback.Adds(w.Written, w.Cited, adjectiveSuffixes...) {
		// What is no infinitive has only one form.
		return []readback.Signs{readback.VerbForms}
	}
	found = c.asUsersVerb(w)
	word, lemma, lower := w.Written, w.Cited, strings.ToLower(w.Lemma)
	if w.Particle != "" {
		word, lemma, lower = withoutSpaces(w.Particle+word), withoutSpaces(lemma), withoutSpaces(lower)
	}
	found = c.asWeakVerb(found, word, lemma, lower)
	// A verb that the lexicon has whole is not read as another with a prefix, unless the user gives it one.
	isWhole := c.Words.Has(lower, thirdForm) && !c.Words.User.StatesPrefix(w.Lemma)
	for at := 0; at <= len(lemma)-len("tun") && at < len(word) && word[:at] == lemma[:at] && len(lower) == len(lemma); at++ {
		if at == 0 || !isWhole {
			found = c.asListedVerb(found, word[at:], lower[at:], at > 0)
		}
		if rest, isFused := strings.CutPrefix(word[at:], "zu"); isFused && at > 0 && strings.TrimSpace(rest) == lemma[at:] {
			found = append(found, readback.Inf|readback.Link)
		}
		if rest, ok := strings.CutPrefix(word[at:], "ge"); ok && isWeakParticiple(rest, lemma[at:]) {
			found = append(found, readback.Part)
		}
	}
	return found
}

func withoutSpaces(text string) string { return strings.ReplaceAll(text, " ", "") }

func bareStem(infinitive string) string {
	return strings.TrimSuffix(strings.TrimSuffix(infinitive, "n"), "e")
}

func isWeakParticiple(word, infinitive string) bool {
	rest, ok := strings.CutPrefix(word, bareStem(infinitive))
	return ok && readback.Adds(strings.TrimPrefix(rest, "e"), "t", adjectiveSuffixes...)
}

func (c checker) asWeakVerb(found []readback.Signs, word, lemma, lower string) []readback.Signs {
	stem := bareStem(lemma)
	ending, isRegular := strings.CutPrefix(word, stem)
	switch {
	case word == lemma:
		// "hat reparieren lassen"
		isParticipleToo := lists.BareInfinitive.Has(lemma)
		return append(found, readback.Inf|readback.Part.If(isParticipleToo), readback.Pres|readback.Sub|readback.Imp|wirOrSie)
	case readback.Adds(word, lemma+"d", adjectiveSuffixes...), readback.Adds(word, stem+"end", adjectiveSuffixes...):
		return append(found, readback.Ger)
	case strings.HasSuffix(stem, "el") && word == strings.TrimSuffix(stem, "el")+"le":
		return append(found, afterStem["e"]...)
	case !isRegular:
		return found
	}
	found = append(found, afterStem[ending]...)
	// The "te" of "leite" is no past.
	if rest, isPast := strings.CutPrefix(strings.TrimPrefix(ending, "e"), "te"); isPast && afterPast[rest] != 0 {
		found = append(found, readback.Past|readback.Cnd|afterPast[rest])
	}
	if isWeakParticiple(word, lemma) && !c.Words.Has(lower, engine.PastParticiple) && mayLackGe(lemma) {
		found = append(found, readback.Part)
	}
	return found
}

// mayLackGe finds the verbs whose participle has no "ge": "storniert", "abbestellt".
func mayLackGe(verb string) bool {
	const longestPrefix = 6
	for at := range len(verb) {
		for end := at + 2; end < min(at+longestPrefix+1, len(verb)-len("en")); end++ {
			if lists.Inseparable.Has(verb[at:end]) {
				return true
			}
		}
	}
	return strings.HasSuffix(verb, "ieren")
}

// listedVerb has the forms that a list or the lexicon gives a verb, without its separable prefix.
type listedVerb struct{ prefix, first, second, third, past, participle, unreal string }

func (c checker) lookUp(lemma string) (v listedVerb, ok bool) {
	if lists.CoreVerbs.Has(lemma) {
		at := func(i int) string { return readback.Spelling(lists.CoreVerbs.Field(lemma, i)) }
		return listedVerb{"", at(0), at(1), at(2), at(3), at(4), at(5)}, true
	}
	if !c.Words.Has(lemma, thirdForm) {
		return v, false
	}
	form := func(tag string) string { form, _ := c.Words.Form(lemma, tag); return readback.Spelling(form) }
	prefix := form(prefixTag)
	participle := strings.TrimPrefix(form(engine.PastParticiple), prefix)
	return listedVerb{prefix, form(firstPerson), form(secondPerson), form(thirdForm), form(past), participle, form(unreal)}, true
}

func (c checker) asListedVerb(found []readback.Signs, word, lemma string, hasPrefix bool) []readback.Signs {
	if lemma == "sein" {
		found = append(found, c.Table().VerbForms(word, lemma)...)
	}
	v, ok := c.lookUp(lemma)
	if word, hasOwnPrefix := strings.CutPrefix(word, v.prefix); ok && hasOwnPrefix {
		found = v.read(found, word)
		// "bestellt" has lost the "ge" of "gestellt".
		if short, ok := strings.CutPrefix(v.participle, "ge"); ok && hasPrefix && readback.Adds(word, short, adjectiveSuffixes...) {
			found = append(found, readback.Part)
		}
	}
	if lists.StrongWithNoun.Has(lemma) {
		found = listedVerb{past: lists.StrongWithNoun.Field(lemma, 0), participle: lists.StrongWithNoun.Field(lemma, 1)}.read(found, word)
	}
	return found
}

func (v listedVerb) read(found []readback.Signs, word string) []readback.Signs {
	add := func(holds bool, signs readback.Signs) {
		if holds {
			found = append(found, signs)
		}
	}
	add(word == v.first, readback.Pres|readback.First|readback.Sing)
	add(word == v.second, readback.Pres|du)
	add(word == v.third, readback.Pres|readback.Third|readback.Sing)
	add(strings.Contains(word, "i") && (word+"t" == v.third || word == v.third && word+"st" == v.second), readback.Imp|du)
	add(v.participle != "" && readback.Adds(word, v.participle, adjectiveSuffixes...), readback.Part)
	for i, stem := range [...]string{v.past, v.unreal} {
		ending, ok := strings.CutPrefix(word, stem)
		add(ok && stem != "" && afterPast[ending] != 0, [...]readback.Signs{readback.Past, readback.Cnd}[i]|afterPast[ending])
	}
	return found
}

// asUsersVerb reads the user's forms, which may have their prefix after them or leave it out.
func (c checker) asUsersVerb(w readback.Word) (found []readback.Signs) {
	if len(c.Words.User) == 0 {
		return nil
	}
	own := func(key string) string { return wordlist.FirstWord(readback.Spelling(c.Words.User.Get(w.Lemma, key))) }
	v := listedVerb{third: own(lexicon.Present), past: own(lexicon.Past), participle: own(lexicon.Participle)}
	word := withoutSpaces(w.Particle + w.Written)
	for at := 0; at < len(word) && strings.HasPrefix(withoutSpaces(w.Cited), word[:at]); at++ {
		found = v.read(found, word[at:])
	}
	return found
}

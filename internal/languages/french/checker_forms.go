package french

import (
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/romance"
	"utter/internal/languages/wordlist"
)

var formSigns = map[string]readback.Signs{
	romance.Present: readback.Pres, romance.Imperfect: readback.Imperfect, romance.SimplePast: readback.Past, romance.Future: readback.Fut,
	romance.Conditional: readback.Cnd, romance.Subjunctive: readback.Sub, romance.Imperative: readback.Imp,
	engine.PresentParticiple: readback.Ger, engine.PastParticiple: readback.Part,
}

// signsOfTag reads a verb's tag in the lexicon: "Pres3Sing".
func signsOfTag(tag string) readback.Signs {
	at := strings.IndexAny(tag, "123")
	if at < 0 {
		return formSigns[tag]
	}
	return formSigns[tag[:at]] | readback.Named(tag[at:at+1]) | readback.Named(tag[at+1:])
}

// AsVerb implements grammar.Checker. Only the first word of a verb of several changes.
func (c checker) AsVerb(w readback.Word) (found []readback.Signs) {
	if user := c.Words.User; len(user) > 0 {
		isOwn := func(key string, endings ...string) bool {
			own := readback.Spelling(user.Get(w.Lemma, key))
			return own != "" && readback.Adds(wordlist.FirstWord(w.Written), wordlist.FirstWord(own), endings...)
		}
		if signs := readback.Pres.If(isOwn(lexicon.Present, "")) | readback.Ger.If(isOwn(lexicon.Gerund, "")) |
			readback.Part.If(isOwn(lexicon.Participle, "", "e", "s", "es")); signs != 0 {
			found = append(found, signs)
		}
	}
	verb, rest, _ := strings.Cut(w.Cited, " ")
	word, written, _ := strings.Cut(w.Written, " ")
	switch {
	case readback.Unelided(written+w.Particle) != readback.Unelided(rest):
		return nil
	case c.Table().HasVerb(verb):
		return append(found, c.Table().VerbForms(word, verb)...)
	case word == verb && (lists.Presentatives.Has(verb) || !wordlist.EndsWith(verb, "er", "ir") && !c.Words.Has(verb, engine.PastParticiple)):
		// "Voici" has one form, and so has what no rule can conjugate.
		return []readback.Signs{readback.VerbForms}
	case word == verb:
		found = append(found, readback.Inf)
	}
	for tag := range c.forms.Tags(verb, word) {
		if signs := signsOfTag(tag); signs != 0 {
			found = append(found, signs)
		}
	}
	if wordlist.EndsWith(word, "e", "s") {
		participle, _ := c.Words.Form(verb, engine.PastParticiple)
		if participle != "" && readback.Adds(word, strings.Replace(participle, "dû", "du", 1), "e", "s", "es") {
			found = append(found, readback.Part)
		}
	}
	return c.asRegularVerb(found, word, verb)
}

// regularEndings has, for the verbs in -er and in -ir, the cells of the lexicon that each ending stands in.
var regularEndings = map[string]map[string]string{
	"er": {
		"e": "Pres1Sing Pres3Sing Sub1Sing Sub3Sing Imp1Sing Imp2Sing Imp3Sing", "es": "Pres2Sing Sub2Sing", "ons": "Pres1Plur Imp1Plur",
		"ez": "Pres2Plur Imp2Plur", "ent": "Pres3Plur Sub3Plur Imp3Plur", "ais": "Impf1Sing Impf2Sing", "ait": "Impf3Sing",
		"ions": "Impf1Plur Sub1Plur", "iez": "Impf2Plur Sub2Plur", "aient": "Impf3Plur", "ai": "Past1Sing", "as": "Past2Sing", "a": "Past3Sing",
		"âmes": "Past1Plur", "âtes": "Past2Plur", "èrent": "Past3Plur", "ant": "PresPart", "é": "Part", "ée": "Part", "és": "Part", "ées": "Part",
	},
	"ir": {
		"is": "Pres1Sing Pres2Sing Past1Sing Past2Sing Imp1Sing Imp2Sing Part", "it": "Pres3Sing Past3Sing Imp3Sing",
		"îmes": "Past1Plur", "îtes": "Past2Plur", "irent": "Past3Plur", "i": "Part", "ie": "Part", "ies": "Part",
		"isse": "Sub1Sing Sub3Sing", "isses": "Sub2Sing", "issons": "Pres1Plur Imp1Plur", "issez": "Pres2Plur Imp2Plur",
		"issent": "Pres3Plur Sub3Plur Imp3Plur", "issais": "Impf1Sing Impf2Sing", "issait": "Impf3Sing", "issions": "Impf1Plur Sub1Plur",
		"issiez": "Impf2Plur Sub2Plur", "issaient": "Impf3Plur", "issant": "PresPart",
	},
}

// afterInfinitive has the same for the endings that follow the whole infinitive.
var afterInfinitive = map[string]string{
	"ai": "Fut1Sing", "as": "Fut2Sing", "a": "Fut3Sing", "ons": "Fut1Plur", "ez": "Fut2Plur", "ont": "Fut3Plur",
	"ais": "Cnd1Sing Cnd2Sing", "ait": "Cnd3Sing", "ions": "Cnd1Plur", "iez": "Cnd2Plur", "aient": "Cnd3Plur",
}

// asRegularVerb reads by rule the cells that the lexicon lacks.
func (c checker) asRegularVerb(found []readback.Signs, word, verb string) []readback.Signs {
	if len(verb) <= len("er") {
		return found
	}
	stem, class := verb[:len(verb)-2], verb[len(verb)-2:]
	cells := ""
	if ending, ok := strings.CutPrefix(word, verb); ok && regularEndings[class] != nil {
		cells = afterInfinitive[ending]
	}
	if strings.HasSuffix(stem, "c") && strings.HasPrefix(word, stem[:len(stem)-1]+"ç") {
		stem = stem[:len(stem)-1] + "ç"
	}
	if ending, ok := strings.CutPrefix(word, stem); ok && cells == "" {
		if cells = regularEndings[class][ending]; cells == "" && strings.HasSuffix(stem, "g") {
			cells = regularEndings[class][strings.TrimPrefix(ending, "e")]
		}
	}
	for cell := range strings.FieldsSeq(cells) {
		if !c.Words.Has(verb, cell) {
			found = append(found, signsOfTag(cell))
		}
	}
	return found
}

func (c checker) isListedAs(word, lemma, tag string) bool {
	form, _ := c.Words.Form(lemma, tag)
	return form == word
}

func (c checker) isPluralOf(word, lemma string) bool {
	if word == lemma {
		return wordlist.EndsWith(word, "s", "x", "z") || lists.Symbols.Has(word) ||
			strings.Contains(word, "-") && c.isListedAs(word, lemma, pluralForm)
	}
	if readback.Adds(word, lemma, "s", "x") || strings.HasSuffix(lemma, "al") && word == strings.TrimSuffix(lemma, "l")+"ux" ||
		lists.Plurals.Field(lemma, 0) == word || c.isListedAs(word, lemma, pluralForm) {
		return true
	}
	// "petits-enfants"
	start, noun, isCompound := cutLast(word, "-")
	citedStart, citedNoun, _ := cutLast(lemma, "-")
	return isCompound && readback.Adds(start, citedStart, "", "s", "x") && c.isPluralOf(noun, citedNoun)
}

// AsNoun implements grammar.Checker. The first word of a lemma shows its number, and those after it may agree.
func (c checker) AsNoun(w readback.Word, number readback.Signs) readback.Signs {
	if w.Written == w.Cited && (number == readback.Sing || w.Class == upos.Propn || lists.PluralNouns.Has(w.Cited)) ||
		number == readback.Plur && w.Is(c.Words.User.Get(w.Lemma, lexicon.Plural)) {
		return readback.Cases
	}
	words, cited := strings.Split(w.Written, " "), strings.Split(w.Cited, " ")
	if len(words) != len(cited) {
		return 0
	}
	for i, word := range words[1:] {
		if word != cited[i+1] && (number == readback.Sing || !c.isPluralOf(word, cited[i+1])) {
			return 0
		}
	}
	singulars := []string{cited[0]}
	if w.Stated.Get(feat.Gender) == feat.Fem {
		feminine, _ := c.Words.Form(cited[0], feminineNoun)
		singulars = append(singulars, feminine, lists.Feminines.Field(cited[0], 0))
	}
	for _, singular := range singulars {
		isSign := words[0] == singular && !endsInLetter(wordlist.FirstWord(w.Lemma))
		if singular != "" && (number == readback.Sing && words[0] == singular ||
			number == readback.Plur && (isSign || c.isPluralOf(words[0], singular))) {
			return readback.Cases
		}
	}
	return 0
}

// AsModifier implements grammar.Checker.
func (c checker) AsModifier(w readback.Word) (signs readback.Signs) {
	if w.Written == w.Cited {
		return readback.Pos
	}
	written, cited := readback.Unelided(w.Written), readback.Unelided(w.Cited)
	graded := lists.Degrees.Field(w.Cited, 0)
	return readback.Pos.If(written == cited || w.Cited == "si" && w.Written == "s'" || c.agrees(written, cited)) |
		(readback.Cmp | readback.Sup).If(graded != "" && (written == graded || c.agrees(written, graded))) |
		readback.Ord.If(isOrdinalOf(w.Written, w.Cited))
}

// feminineEnds pairs the end of a feminine with that of its masculine.
var feminineEnds = [][2]string{
	{"e", ""}, {"euse", "eux"}, {"ive", "if"}, {"lle", "l"}, {"nne", "n"}, {"ère", "er"}, {"trice", "teur"},
}

// agrees reports whether a word is an adjective's feminine, its plural, or its form before a vowel.
func (c checker) agrees(word, adjective string) bool {
	singular := strings.TrimSuffix(word, "s")
	if c.isListedAs(singular, adjective, feminineForm) || c.isListedAs(word, adjective, feminineForm) || c.isPluralOf(word, adjective) ||
		lists.BeforeVowel.Field(adjective, 0) == word {
		return true
	}
	for _, ends := range feminineEnds {
		if stem, ok := strings.CutSuffix(singular, ends[0]); ok && stem+ends[1] == adjective {
			return true
		}
	}
	return false
}

var cardinalStems = strings.NewReplacer("cinqu", "cinq", "neuv", "neuf")

func isOrdinalOf(word, number string) bool {
	stem, isSpelt := strings.CutSuffix(word, "ième")
	switch {
	case number == "un":
		return word == "premier" || word == "première"
	case isSpelt:
		return readback.Adds(number, cardinalStems.Replace(stem), "", "e") || readback.Adds(number, stem, "", "e")
	}
	return strings.Trim(number, "0123456789") == "" && readback.Adds(word, number, "e", "er", "re")
}

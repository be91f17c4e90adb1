package main

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
)

// shape says what a lower-case form can be.
type shape uint8

const (
	isParticiple shape = 1 << iota
	isInfinitive
	holdsZu
	isOtherClass
)

// germanForms takes in german-pos-dict. That has every compound and participle that can be made, so the text must attest them.
type germanForms struct {
	words        book
	attested     counts
	nouns, verbs lemmas
	shapes       map[string]shape
	// names counts each name's kinds and genders, as "VOR Fem".
	names tally[string]
}

func (g *germanForms) add(form, lemma string, tags []string) {
	has := func(tag string) bool { return slices.Contains(tags, tag) }
	isAttested := g.attested[form] > 0
	switch tags[0] {
	case "VER":
		g.addVerbForm(form, lemma, has)
	case "SUB":
		g.addNounForm(form, lemma, tags)
	case "EIG":
		if has("NOM") && form == lemma {
			g.names.note(lemma, tags[len(tags)-1]+" "+genderIn(tags))
		}
	case "PA1", "PA2":
		if has("PRD") && has("GRU") && isAttested && !isCapitalized(form) {
			g.words.add(form, adjective)
		}
	default:
		if class := map[string]string{"ADJ": adjective, "ADV": adverb}[tags[0]]; class != "" && (isAttested || form == lemma && len(form) < 16) {
			g.words.add(lemma, class)
		}
		// "erhalten" and "bekannt" are listed as adjectives too.
		if isAttested && tags[0] != "ZUS" && !(tags[0] == "ADJ" && has("PRD")) {
			g.shapes[form] |= isOtherClass
		}
	}
}

func (g *germanForms) addVerbForm(form, lemma string, has func(string) bool) {
	if has("EIZ") {
		g.words.add(lemma, verb).prefix = prefixBeforeZu(form, lemma)
	}
	if has("PA2") {
		e := g.words.add(lemma, verb)
		e.prefix = cmp.Or(e.prefix, prefixBeforeGe(form, lemma))
	}
	if has("INF") {
		g.words.add(lemma, verb)
	}
	// Text has few commands, and their forms are those of other words.
	if g.attested[form] == 0 || has("IMP") || has("1") || has("2") {
		return
	}
	g.verbs.add(form, lemma)
	for tag, s := range map[string]shape{"PA2": isParticiple, "INF": isInfinitive, "EIZ": holdsZu} {
		if has(tag) {
			g.shapes[form] |= s
		}
	}
}

// prefixBeforeZu finds the "hinzu" of "hinzuzufügen".
func prefixBeforeZu(form, lemma string) string {
	for at := len(lemma) - 1; at > 0; at-- {
		if form == lemma[:at]+"zu"+lemma[at:] {
			return lemma[:at]
		}
	}
	return ""
}

// prefixBeforeGe finds the "gut" of "gutgeschrieben".
func prefixBeforeGe(participle, lemma string) string {
	for at := 2; at < len(lemma); at++ {
		if strings.HasPrefix(participle, lemma[:at]+"ge"+lemma[at:at+1]) && !strings.HasPrefix(lemma[at:], "ge") {
			return lemma[:at]
		}
	}
	return ""
}

func (g *germanForms) addNounForm(form, lemma string, tags []string) {
	const timesToList = 2
	if g.attested[form] == 0 || slices.Contains(tags, "INF") || slices.Contains(tags, "ADJ") {
		return
	}
	g.nouns.add(form, lemma)
	if g.words[lemma] == nil && g.attested[form] >= timesToList {
		g.words.add(lemma, noun).gender = genderIn(tags)
	}
}

var germanPlaceKinds = []struct {
	tag   string
	trait lexicon.Trait
}{{"COU", lexicon.Country}, {"STD", lexicon.City}, {"GEB", lexicon.Region}, {"WAT", lexicon.River}, {"MOU", lexicon.Place}}

func (g *germanForms) addNames() {
	for lemma, c := range g.names {
		isCommonNoun := g.words[lemma].has(noun)
		if c.commonest("NAC ") != "" && !isCommonNoun && g.attested[lemma] > 0 {
			g.words.add(lemma, name)
		}
		for _, kind := range germanPlaceKinds {
			gender := c.commonest(kind.tag + " ")
			if gender == "" && c[kind.tag+" "] == 0 || isCommonNoun && kind.trait != lexicon.Country {
				continue
			}
			e := g.words.add(lemma, name)
			e.traits, e.gender = e.traits|kind.trait, cmp.Or(e.gender, gender)
			e.mark(lexicon.Article, e.gender == masculine || e.gender == feminine)
			break
		}
		isMale, isFemale := c["VOR "+masculine] > 0, c["VOR "+feminine] > 0
		// A noun whose plural the text lacks, such as the coin "Anna", gives way to the first name.
		isRareNoun := !isCommonNoun || g.attested[strings.TrimSuffix(lemma, "e")+"en"]+g.attested[lemma+"e"] < 5
		if e := g.words[lemma]; (isMale || isFemale) && isRareNoun && !e.is(lexicon.Country|lexicon.Region) {
			e = g.words.add(lemma, name)
			e.traits, e.gender = e.traits|lexicon.FirstName, when(isMale != isFemale, c.commonest("VOR "))
		}
	}
}

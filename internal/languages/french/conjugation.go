package french

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/romance"
	"utter/internal/languages/tree"
	"utter/internal/languages/wordlist"
)

var userKeys = map[string]string{
	engine.PastParticiple: lexicon.Participle, engine.PresentParticiple: lexicon.Gerund, romance.Present + "3Sing": lexicon.Present,
}

// split marks a verb of several words whose later ones stand apart.
const split tree.Mark = "Split"

// conjugation inflects the first word of a verb of several: "a lieu".
func (g *generator) conjugation(n *tree.Node) (form string, known bool) {
	verb, rest, _ := strings.Cut(n.Lemma, " ")
	if n.Has(feat.Existential) && n.IsWord("être") {
		verb, rest = "avoir", ""
	}
	if n.Marked(split) {
		rest = ""
	}
	tense := n.Mark(grammar.Inflection)
	cell, column := tense, 0
	if engine.IsFiniteForm(n) {
		column = engine.ColumnIndex(n.Mark(grammar.Agreement))
		cell += engine.Persons[column]
	}
	form, known = g.words.Form(verb, cell)
	switch own := cmp.Or(g.words.User.Get(n.Lemma, userKeys[cell]), lists.CoreVerbs.Field(verb+"."+tense, column)); {
	case tense == engine.Infinitive, lists.Presentatives.Has(verb):
		form, known = verb, true
	case own != "":
		form, known = own, true
	case !known:
		form = regularForm(verb, tense, column)
	}
	if tense == engine.PastParticiple {
		form = agreeingParticiple(form, n)
	}
	return strings.TrimSpace(form + " " + rest), known
}

func agreeingParticiple(form string, n *tree.Node) string {
	if form == "été" || !romance.IsFeminine(n) && !romance.IsMany(n) {
		return form
	}
	if strings.HasSuffix(form, "dû") {
		form = strings.TrimSuffix(form, "û") + "u"
	}
	if romance.IsFeminine(n) {
		form += "e"
	}
	return inNumber(form, n)
}

// regularForm conjugates a verb like "parler" or "finir".
func regularForm(verb, tense string, column int) string {
	if len(verb) < 3 || !wordlist.EndsWith(verb, "er", "ir") {
		return verb
	}
	stem, ending := verb[:len(verb)-2], lists.Endings.Field(verb[len(verb)-2:]+"."+tense, column)
	if strings.IndexAny(ending, "aâo") == 0 {
		stem = replaceSuffix(stem, lists.SoftStems, "")
	}
	return stem + ending
}

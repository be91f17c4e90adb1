package recast

import (
	"slices"
	"strings"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/parser/morphology"
)

var openingRelations = map[upos.Tag]dep.Relation{upos.Det: dep.Det, upos.Adj: dep.Amod, upos.Adp: dep.Case, upos.Num: dep.Nummod}

// harmonizeGerman gives a verb the VerbForm that UD_German-PUD leaves out, and a first word the relation that UD_German-GSD often does.
func harmonizeGerman(t *conllu.Token) {
	feats := feat.Set(t.Feats)
	if relation, ok := openingRelations[upos.Tag(t.UPOS)]; ok && t.ID == 1 && t.Rel == string(dep.Dep) {
		if t.Rel = string(relation); feats.Has(feat.Poss) {
			t.Rel = string(dep.DetPoss)
		}
	}
	switch {
	case t.UPOS != string(upos.Verb) && t.UPOS != string(upos.Aux):
	case feats.Has(feat.Mood):
		feats = feats.With(feat.VerbForm, feat.Fin)
	case feats.Has(feat.Tense) && feats.Get(feat.VerbForm) != feat.Fin:
		feats = feats.With(feat.VerbForm, feat.Part).Without(feat.Tense)
	case !feats.Has(feat.VerbForm):
		feats = feats.With(feat.VerbForm, feat.Inf)
	}
	t.Feats = string(feats)
}

// germanPerson is someone who writes or reads a message.
type germanPerson struct {
	agreement, possessive string
	forms                 map[feat.Value]string
	feats                 feat.Set
}

var (
	sie = germanPerson{"3Plur", "Ihr", map[feat.Value]string{feat.Nom: "Sie", feat.Acc: "Sie", feat.Dat: "Ihnen"}, "Person=2|Polite=Form"}
	du  = germanPerson{"2Sing", "dein", map[feat.Value]string{feat.Nom: "du", feat.Acc: "dich", feat.Dat: "dir"}, "Number=Sing|Person=2"}
	wir = germanPerson{"1Plur", "unser", map[feat.Value]string{feat.Nom: "wir", feat.Acc: "uns", feat.Dat: "uns"}, "Number=Plur|Person=1"}
)

func (p germanPerson) pronoun(grammaticalCase feat.Value) conllu.Token {
	feats := p.feats.With(feat.Case, grammaticalCase).With(feat.PronType, feat.Prs)
	return conllu.Token{Form: p.forms[grammaticalCase], Lemma: p.forms[feat.Nom], UPOS: string(upos.Pron), XPOS: "PPER", Feats: string(feats)}
}

func germanAdverb(form string, feats feat.Set) conllu.Token {
	return conllu.Token{Form: form, Lemma: form, UPOS: string(upos.Adv), Feats: string(feats)}
}

func germanClause(d *draft, c clause) bool {
	person, mood, tense := oneOf(d, sie, sie, sie, du, wir), feat.Ind, c.finite.feat(feat.Tense)
	if d.canCommand(c) && person.agreement != wir.agreement && c.head.Lemma != "haben" && d.chance(60) {
		mood, tense = feat.Imp, feat.Pres
	}
	asks := mood != feat.Imp && d.chance(35)
	if !asks || d.chance(65) {
		d.replace(c.subject, person.pronoun(feat.Nom))
		if !d.conjugateGerman(c.finite, morphology.Finite(mood, tense, person.agreement)) {
			return false
		}
		if self := d.reflexive(c); self != nil && person.agreement != sie.agreement {
			own := person.pronoun(self.feat(feat.Case))
			own.XPOS, own.Feats, d.broken = "PRF", string(feat.Set(own.Feats).With(feat.Reflex, feat.Yes)), d.broken || own.Form == ""
			d.replace(self, own)
		}
	}
	switch {
	case mood == feat.Imp:
		last := c.finite
		if d.clearFront(c, d.isCondition); person.agreement == sie.agreement {
			d.insertAfter(c.finite, c.subject)
			last = c.subject
		}
		if self := d.reflexive(c); self != nil {
			last = self
		}
		if d.chance(60) {
			if d.words[0] == c.finite && d.chance(65) {
				last = nil
			}
			d.insertAfter(last, newWord(germanAdverb("bitte", ""), dep.Advmod, c.head))
		}
		c.stop.Form = oneOf(d, ".", ".", "!")
		c.stop.Lemma = c.stop.Form
	case asks:
		d.insertAfter(c.finite, d.clearFront(c, func(*word) bool { return false })...)
		d.ask(c, germanAdverb("wann", "PronType=Int"), germanAdverb("wie", "PronType=Int"), germanAdverb("warum", "PronType=Int"),
			germanAdverb("wo", "PronType=Int"))
	case d.at(c.subject) > d.at(c.finite):
		// A pronoun follows the verb at once.
		d.insertAfter(c.finite, d.cut(c.subject)...)
	}
	return true
}

// conjugateGerman tries the forms that the verb's principal parts suggest, and takes the first that the analyzer reads as wanted.
func (d *draft) conjugateGerman(verb *word, feats feat.Set) bool {
	lemma := verb.Lemma
	for _, prefix := range d.children(verb, dep.CompoundPrt) {
		lemma = strings.TrimPrefix(lemma, prefix.Form)
	}
	if feats.Get(feat.Mood) == feat.Imp && feats.Get(feat.Number) == feat.Sing {
		feats = feats.Without(feat.Tense)
	}
	part := func(tag string) string {
		form, _ := d.analyzer.Words.Form(lemma, tag)
		return form
	}
	past := part("Past")
	forms := []string{lemma, part("Pres2"), strings.TrimSuffix(part("Pres3"), "t"), oneOf(d, part("Pres1"), strings.TrimSuffix(lemma, "en")),
		strings.TrimSuffix(past, "e") + "en", past + "st", "sind", "bist", "waren", "warst"}
	for _, form := range forms {
		if slices.Contains(d.analyzer.Readings(form), morphology.Reading{Lemma: lemma, Class: upos.Verb, Feats: feats}) {
			verb.Form, verb.Feats = form, string(feats.With(feat.Voice, verb.feat(feat.Voice)))
			if feats.Get(feat.Mood) == feat.Imp && verb.XPOS != "" {
				verb.XPOS = "VVIMP"
			}
			return true
		}
	}
	return false
}

// possessiveEndings are for the masculine, the feminine, the neuter and the plural.
var possessiveEndings = map[feat.Value][4]string{
	feat.Nom: {"", "e", "", "e"}, feat.Acc: {"en", "e", "", "e"}, feat.Dat: {"em", "er", "em", "en"}, feat.Gen: {"es", "er", "es", "er"},
}

func germanPhrase(d *draft, noun *word) bool {
	person, article, grammaticalCase := oneOf(d, sie, sie, sie, du, wir), d.article(noun), noun.feat(feat.Case)
	if article == nil || article.feat(feat.Case) != grammaticalCase {
		return false
	}
	// A pronoun with no preposition stands early in its clause.
	isEarly := d.at(article) > 0 && d.words[d.at(article)-1].feat(feat.VerbForm) == feat.Fin || noun.is(dep.OblArg)
	isObject := noun.is(dep.Obj, dep.OblArg) && isEarly || noun.is(dep.Obl) && d.children(noun, dep.Case) != nil && d.chance(30)
	if isObject && grammaticalCase != feat.Nom && person.forms[grammaticalCase] != "" && d.chance(50) {
		d.replace(noun, person.pronoun(grammaticalCase), dep.Case)
		return true
	}
	column := slices.Index([]feat.Value{feat.Masc, feat.Fem, feat.Neut}, article.feat(feat.Gender))
	if article.feat(feat.Number) == feat.Plur {
		column = 3
	}
	endings, ok := possessiveEndings[grammaticalCase]
	if !ok || column < 0 || endings[column] == "" && d.children(noun, dep.Amod) != nil {
		return false
	}
	feats := feat.Set(article.Feats).Only(feat.Case, feat.Gender, feat.Number).With(feat.Poss, feat.Yes).With(feat.PronType, feat.Prs).
		With(feat.Person, person.feats.Get(feat.Person)).With(feat.Polite, person.feats.Get(feat.Polite)).
		With(feat.OwnerNumber, person.feats.Get(feat.Number))
	article.Token = conllu.Token{
		Form: person.possessive + endings[column], Lemma: strings.ToLower(person.possessive), UPOS: string(upos.Det), XPOS: "PPOSAT",
		Feats: string(feats), Rel: string(dep.DetPoss),
	}
	return true
}

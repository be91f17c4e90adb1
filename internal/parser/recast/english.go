package recast

import (
	"maps"
	"slices"
	"strconv"

	"utter/internal/formats/conllu"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/parser/morphology"
)

// nounVerbs lists the treebank's lemmas that are both nouns and verbs, the transitive and the intransitive ones.
// In "your order ships today" only the structure tells which is which, and a treebank has few such sentences.
func nounVerbs(words *lexicon.Lexicon) map[lexicon.Trait][]string {
	const leastShare = 5
	found := map[lexicon.Trait][]string{}
	for _, lemma := range slices.Sorted(maps.Keys(words.Tags)) {
		w := words.About(lemma)
		if !w.IsOwn() || lexicon.Capitalized(lemma) || min(w.Classes.Share(upos.Noun), w.Classes.Share(upos.Verb)) < leastShare {
			continue
		}
		for _, trait := range []lexicon.Trait{lexicon.Transitive, lexicon.Intransitive} {
			if w.Is(trait) {
				found[trait] = append(found[trait], lemma)
			}
		}
	}
	return found
}

var your = conllu.Token{Form: "your", Lemma: "your", UPOS: "PRON", XPOS: "PRP$", Feats: "Case=Gen|Person=2|Poss=Yes|PronType=Prs"}

// englishClause gives a clause a verb that could be a noun, as a command or in the present after a noun.
func englishClause(d *draft, c clause) bool {
	objects, trait := d.children(c.head, dep.Obj), lexicon.Intransitive
	if objects != nil {
		trait = lexicon.Transitive
	}
	verbs := d.nounVerbs()[trait]
	if c.head.UPOS != string(upos.Verb) || d.children(c.head, dep.Ccomp, dep.Xcomp, dep.Expl, dep.Iobj) != nil || verbs == nil ||
		d.at(c.subject) > d.at(c.finite) {
		return false
	}
	for _, w := range d.children(c.head) {
		if w.is(dep.Aux, dep.CompoundPrt, dep.OblAgent) || w.Lemma == "not" {
			d.remove(w)
		}
	}
	c.finite, c.subject.Rel, c.head.Lemma = c.head, string(dep.Nsubj), oneOf(d, verbs...)
	if objects != nil && d.chance(60) {
		d.commandInEnglish(c, objects[0])
		return true
	}
	if c.subject.XPOS != "NN" || d.chance(30) {
		noun := oneOf(d, verbs...)
		d.replace(c.subject, conllu.Token{Form: noun, Lemma: noun, UPOS: string(upos.Noun), XPOS: "NN", Feats: "Number=Sing"})
		if c.subject.glued = false; d.chance(70) {
			d.words = slices.Insert(d.words, d.at(c.subject), newWord(your, dep.NmodPoss, c.subject))
		}
	}
	form, ok := d.analyzer.Words.Form(c.head.Lemma, "VBZ")
	c.head.Form, c.head.XPOS, c.head.Feats = form, "VBZ", string(morphology.Finite(feat.Ind, feat.Pres, "3Sing"))
	return ok && c.head.token == nil
}

func (d *draft) commandInEnglish(c clause, object *word) {
	d.clearFront(c, d.isCondition)
	c.head.Form, c.head.XPOS, c.head.Feats = c.head.Lemma, "VB", "Mood=Imp|VerbForm=Fin"
	if article := d.article(object); article != nil && d.chance(50) {
		d.remove(article)
	}
	d.broken = d.broken || c.head.token != nil
}

// englishPhrase gives a noun to the reader, or a number to the noun.
func englishPhrase(d *draft, noun *word) bool {
	article := d.article(noun)
	if article == nil {
		return false
	}
	if noun.XPOS == "NN" && noun.token == nil && d.chance(25) {
		digits := strconv.Itoa(d.random.IntN(99999))
		label := conllu.Token{Form: digits, UPOS: string(upos.Num), XPOS: "CD", Feats: "NumForm=Digit|NumType=Card"}
		if d.chance(50) {
			label = conllu.Token{Form: d.code(), UPOS: string(upos.Propn), XPOS: "NNP", Feats: "Number=Sing"}
		}
		label.Lemma = label.Form
		d.insertAfter(noun, newWord(label, dep.Flat, noun))
	}
	article.Token, article.Rel = your, string(dep.NmodPoss)
	return true
}

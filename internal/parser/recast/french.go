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

// frenchPerson is someone who writes or reads a message. The possessives are masculine, feminine and plural.
type frenchPerson struct {
	agreement, subject, object, lemma string
	possessives                       [3]string
}

var (
	vous = frenchPerson{"2Plur", "vous", "vous", "vous", [3]string{"votre", "votre", "vos"}}
	tu   = frenchPerson{"2Sing", "tu", "te", "toi", [3]string{"ton", "ta", "tes"}}
	nous = frenchPerson{"1Plur", "nous", "nous", "nous", [3]string{"notre", "notre", "nos"}}
)

func (p frenchPerson) pronoun(form string) conllu.Token {
	feats := morphology.Finite("", "", p.agreement).Without(feat.VerbForm).With(feat.PronType, feat.Prs)
	return conllu.Token{Form: form, Lemma: p.lemma, UPOS: string(upos.Pron), Feats: string(feats)}
}

func frenchAdverb(form string) conllu.Token {
	return conllu.Token{Form: form, Lemma: form, UPOS: string(upos.Adv), Feats: "PronType=Int"}
}

func startsWithVowel(form string) bool {
	return strings.IndexAny(strings.ToLower(form), "aàâeéèêiîoôuh") == 0
}

func isNe(w *word) bool { return w.Lemma == "ne" }

func frenchClause(d *draft, c clause) bool {
	if d.at(c.subject) > d.at(c.finite) {
		return false
	}
	person, tense := oneOf(d, vous, vous, vous, tu, nous), oneOf(d, "Pres", "Pres", "Fut")
	if c.finite.is(dep.AuxTense) {
		tense = "Pres"
	}
	var ok bool
	switch {
	case d.canCommand(c) && person != nous && c.head.Lemma != "pouvoir" && c.head.Lemma != "devoir" && d.chance(50):
		ok = d.commandInFrench(c, person)
	case tense == "Fut" && d.chance(50):
		ok = d.conjugateFrench(c.finite, tense, string(c.finite.feat(feat.Person))+string(c.finite.feat(feat.Number)))
	default:
		ok = d.addressInFrench(c, person, tense)
	}
	if d.elide(); c.stop.Form != "." {
		d.words[len(d.words)-2].glued = false
	}
	return ok
}

// elide fits "ne" and "te" to the word that now follows them.
func (d *draft) elide() {
	for at, w := range d.words[:len(d.words)-1] {
		isTe := w.Lemma == tu.lemma && (w.Form == tu.object || w.Form == "t'")
		if !isNe(w) && !isTe {
			continue
		}
		initial := w.Lemma[:1]
		if w.Form, w.glued = initial+"e", startsWithVowel(d.words[at+1].Form); w.glued {
			w.Form = initial + "'"
		}
	}
}

func (d *draft) addressInFrench(c clause, person frenchPerson, tense string) bool {
	self := d.reflexive(c)
	if self != nil {
		d.replace(self, person.pronoun(person.object))
		self.Feats, self.glued = string(feat.Set(self.Feats).With(feat.Reflex, feat.Yes)), false
	}
	d.replace(c.subject, person.pronoun(person.subject))
	if c.subject.glued = false; d.chance(40) {
		d.clearFront(c, func(w *word) bool { return isNe(w) || w.UPOS == string(upos.Pron) })
		c.subject.Form = "-" + c.subject.Form
		d.insertAfter(c.finite, c.subject)
		d.ask(c, frenchAdverb("quand"), frenchAdverb("comment"), frenchAdverb("pourquoi"), frenchAdverb("où"))
	}
	return d.conjugateFrench(c.finite, tense, person.agreement)
}

func (d *draft) commandInFrench(c clause, person frenchPerson) bool {
	self, objects := d.reflexive(c), d.children(c.head, dep.Obj)
	if self != nil {
		d.remove(self)
	}
	d.clearFront(c, func(w *word) bool { return isNe(w) || d.isCondition(w) })
	switch isNegative := slices.ContainsFunc(d.children(c.head), isNe); {
	case self != nil:
		self.Token, self.Rel = person.pronoun("-"+person.lemma), string(dep.ExplPv)
		self.Feats, d.broken = string(feat.Set(self.Feats).With(feat.Reflex, feat.Yes)), d.broken || isNegative
		d.insertAfter(c.head, self)
	case len(objects) == 1 && !isNegative && d.chance(20):
		d.remove(objects[0])
		d.insertAfter(c.head, newWord(nous.pronoun("-nous"), dep.Obj, c.head))
	case person == vous && d.words[0] == c.head && d.chance(25):
		please := conllu.Token{Form: "veuillez", Lemma: "vouloir", UPOS: string(upos.Verb)}
		please.Feats = string(morphology.Finite(feat.Imp, feat.Pres, vous.agreement))
		c.head.head = newWord(please, dep.Root, nil)
		c.head.Form, c.head.Feats, c.head.Rel, c.stop.head = c.head.Lemma, "VerbForm=Inf", string(dep.Xcomp), c.head.head
		d.insertAfter(nil, c.head.head)
		return true
	}
	c.stop.Form = oneOf(d, ".", ".", ".", "!")
	c.stop.Lemma = c.stop.Form
	return d.conjugateFrench(c.head, "Imp", person.agreement)
}

// conjugateFrench takes the tense as the lexicon's tags name it.
func (d *draft) conjugateFrench(verb *word, tense, agreement string) bool {
	form, ok := d.analyzer.Words.Form(verb.Lemma, tense+agreement)
	if !ok {
		return false
	}
	feats := morphology.Finite(feat.Ind, feat.Value(tense), agreement)
	if tense == "Imp" {
		feats = morphology.Finite(feat.Imp, feat.Pres, agreement)
	}
	if at := d.at(verb); at > 0 && !isNe(d.words[at-1]) && d.words[at-1].UPOS == string(upos.Pron) {
		// "c'est" would need another pronoun before "sera".
		d.broken = d.broken || d.words[at-1].glued && !startsWithVowel(form)
	}
	verb.Form, verb.Feats = form, string(feats)
	return true
}

func frenchPhrase(d *draft, noun *word) bool {
	person, article := oneOf(d, vous, vous, vous, tu, nous), d.article(noun)
	if at := d.at(article); at < 0 || at > 0 && d.words[at-1].glued {
		return false
	}
	if verb := noun.head; noun.is(dep.Obj) && verb.feat(feat.Mood) != feat.Imp && d.chance(30) {
		return d.cliticize(noun, person)
	}
	form, number := person.possessives[0], article.feat(feat.Number)
	if number == feat.Plur {
		form = person.possessives[2]
	} else if noun.feat(feat.Gender) == feat.Fem && !article.glued {
		form = person.possessives[1]
	}
	article.Form, article.Lemma, article.glued = form, "son", false
	article.Feats = string(feat.Set("Poss=Yes").With(feat.Number, number))
	return true
}

// cliticize puts a pronoun before the verb: in place of the object, or as one who receives it.
func (d *draft) cliticize(object *word, person frenchPerson) bool {
	verb := object.head
	at := d.at(append(d.children(verb, dep.Aux), verb)[0])
	if at < 1 || d.words[at-1].glued || d.words[at-1].UPOS == string(upos.Pron) && !d.words[at-1].is(dep.Nsubj) {
		return false
	}
	d.insertAfter(d.words[at-1], newWord(person.pronoun(person.object), dep.Iobj, verb))
	d.elide()
	if d.chance(50) {
		d.words[at].Rel = string(dep.Obj)
		d.remove(object)
	}
	return true
}

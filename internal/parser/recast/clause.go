package recast

import (
	"slices"

	"utter/internal/formats/conllu"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
)

// clause is a statement's main clause. The finite verb may be its head.
type clause struct{ head, finite, subject, stop *word }

// mainClause drops the clauses that are joined to the first, and some of the circumstances.
func (d *draft) mainClause() (c clause, ok bool) {
	c.head, c.stop = d.children(nil)[0], d.words[len(d.words)-1]
	subjects := d.children(c.head, dep.Nsubj)
	verbs := append(d.children(c.head, dep.Aux, dep.Cop), c.head)
	finite := slices.IndexFunc(verbs, func(w *word) bool { return w.feat(feat.Mood) == feat.Ind })
	isQuote := func(w *word) bool {
		return w.is(dep.Punct) && !slices.Contains([]string{".", ",", "-"}, w.Form) && w.head == c.head
	}
	if len(subjects) != 1 || finite < 0 || c.stop.Form != "." || c.stop.head != c.head || slices.ContainsFunc(d.words, isQuote) ||
		d.children(c.head, dep.ExplSubj, dep.Csubj, dep.Mark) != nil {
		return c, false
	}
	c.subject, c.finite = subjects[0], verbs[finite]
	d.lowerFirst()
	for _, w := range slices.Clone(d.words) {
		isLong := len(d.words) > longest/2 && w.is(dep.Advcl, dep.Acl, dep.Appos, dep.Nmod, dep.Conj) && d.chance(40)
		if w.head == c.head && w.is(dep.Conj, dep.Parataxis, dep.Cc) || isLong {
			d.remove(w)
		}
	}
	d.dropStrayCommas(c)
	return c, true
}

func (d *draft) dropStrayCommas(c clause) {
	for _, w := range slices.Clone(d.words) {
		if at := d.at(w); w.Form == "," && at >= 0 && w != c.stop && (at == 0 || d.words[at+1].is(dep.Punct)) {
			d.remove(w)
		}
	}
}

// clearFront leaves nothing before the finite verb but what stays. The subject is returned, and all else is dropped.
func (d *draft) clearFront(c clause, stays func(*word) bool) (subject []*word) {
	subject = d.cut(c.subject)
	for _, w := range d.children(c.head) {
		if d.at(w) < d.at(c.finite) && !stays(w) {
			d.broken = d.broken || w.is(dep.Obj, dep.Ccomp, dep.Xcomp, dep.Expl)
			d.remove(w)
		}
	}
	d.broken = d.broken || d.at(c.head) < d.at(c.finite)
	return subject
}

// isCondition reports whether a word heads a clause that may stay before a command, or is the comma after one.
func (d *draft) isCondition(w *word) bool {
	if at := d.at(w); w.Form == "," && at > 0 {
		return slices.ContainsFunc(d.children(w.head, dep.Advcl), d.words[at-1].isUnder)
	}
	return w.is(dep.Advcl)
}

// canCommand reports whether the clause has a plain active verb.
func (d *draft) canCommand(c clause) bool {
	return c.finite == c.head && c.head.UPOS == string(upos.Verb) && d.children(c.head, dep.Aux) == nil && c.subject.Rel == string(dep.Nsubj)
}

// ask ends the clause with a question mark, and may open it with one of the adverbs.
func (d *draft) ask(c clause, adverbs ...conllu.Token) {
	if c.stop.Form, c.stop.Lemma = "?", "?"; d.chance(35) {
		d.insertAfter(nil, newWord(oneOf(d, adverbs...), dep.Advmod, c.head))
	}
}

// article is a noun's one determiner, if that is an article and a token of its own.
func (d *draft) article(noun *word) *word {
	determiners := d.children(noun, dep.Det, dep.Nummod)
	if len(determiners) != 1 || determiners[0].feat(feat.PronType) != feat.Art || determiners[0].token != nil {
		return nil
	}
	return determiners[0]
}

func (d *draft) reflexive(c clause) *word {
	for _, w := range d.children(c.head) {
		if w.feat(feat.Reflex) == feat.Yes || w.is(dep.ExplPv, dep.ExplPass) {
			return w
		}
	}
	return nil
}

package faithful

import (
	"fmt"
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/readback"
	"utter/internal/languages/tree"
)

// checkForm reads a word that is no pronoun and heads no clause.
func (r *reader) checkForm(n *tree.Node) error {
	switch {
	case n.Added() && !grammar.IsVerb(n):
		return fmt.Errorf("it adds %q, which is no function word", n.Form)
	case isPronounMention(n), r.members[n.Node] == nil && (grammar.IsVerb(n) || r.statedPronoun(n) != 0):
		return nil
	case n.Literal():
		return r.checkDeterminers(n, readback.Named(n.Feat(feat.Number)), readback.Cases)
	}
	w := r.word(n)
	if w.Written == w.Cited && n.Feats == "" && n.Children == nil && !n.IsA(upos.Noun, upos.Propn) {
		return nil
	}
	if r.members[n.Node] != nil && r.pack.AsModifier(w).Has(readback.Pos) {
		return nil
	}
	if n.IsOrdinal() && r.pack.AsModifier(w).Has(readback.Ord) {
		return nil
	}
	switch {
	case n.IsOrdinal() && r.pack.Knows(n, readback.Numeral) && n.POS != upos.Noun:
		return notSaid(n, feat.NumType)
	case n.IsA(upos.Noun, upos.Propn):
		return r.checkNoun(n, w)
	case n.IsA(upos.Verb, upos.Aux) && (w.Written == w.Cited || r.verbForms(n) != nil):
		// A later mention of a verb is no clause.
		return nil
	case r.isDeterminerForm(n, w):
		return nil
	}
	number := readback.Named(n.Feat(feat.Number))
	if r.degreesOf(n) == 0 && (number != readback.Plur || r.pack.AsNoun(w, number) == 0) {
		return misread(n)
	}
	return r.checkDeterminers(n, number, readback.Cases)
}

// isDeterminerForm reads "these" and "celles". One that stands alone has the number of the graph, and any other that of its noun.
func (r *reader) isDeterminerForm(n *tree.Node, w readback.Word) bool {
	cited := r.table.Readings(w.Cited)
	return slices.ContainsFunc(r.written[n.Index].readings, func(reading readback.Reading) bool {
		isSameWord := func(other readback.Reading) bool {
			return other.Has(reading.Signs&inflecting) && other.Lemma == reading.Lemma
		}
		return reading.Has(inflecting) && slices.ContainsFunc(cited, isSameWord)
	})
}

const inflecting = readback.Determiner | readback.Relative | readback.Reflexive

// degreesOf is the degrees that a word's own form can say.
func (r *reader) degreesOf(n *tree.Node) readback.Signs {
	return r.pack.AsModifier(r.word(n)) & (readback.Pos | readback.Cmp.If(n.IsGraded()) | readback.Sup.If(n.IsGraded()))
}

// checkDegree reads a degree from a word's ending, or from "more" and "most". Any other is left unaccounted for.
func (r *reader) checkDegree(n *tree.Node) error {
	if !n.IsGraded() || grammar.IsVerb(n) {
		return nil
	}
	wanted, own := readback.Named(n.Feat(feat.Degree)), r.degreesOf(n)
	if !n.IsA(upos.Adj, upos.Adv) {
		// No other class has degrees in every language.
		r.account(r.added(n, dep.Advmod, wanted))
		return nil
	}
	isSaid := own.Has(readback.Pos) && r.account(r.added(n, dep.Advmod, wanted)) || own.Has(wanted)
	if !isSaid || r.table.SuperlativeByArticle && wanted == readback.Sup && !r.hasSuperlativesArticle(n) {
		return notSaid(n, feat.Degree)
	}
	return nil
}

// hasSuperlativesArticle finds "la ville la plus belle". Before its noun it has the noun's: "la plus belle ville".
func (r *reader) hasSuperlativesArticle(n *tree.Node) bool {
	if n.Has(feat.Definite) || r.account(r.added(n, dep.Det, readback.Def)) {
		return true
	}
	whole := firstMember(n)
	return whole.Rel == dep.Amod && whole.Index < whole.Parent.Index
}

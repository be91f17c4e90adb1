package derive

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/ud"
)

func isRelativeClause(t *ud.Token) bool {
	if t.Is(dep.Conj) {
		return isRelativeClause(t.Parent) && t.Clause()
	}
	return t.Is(dep.AclRelcl, dep.AdvclRelcl) || t.Is(dep.Acl) && t.Finite() && t.RelativePronoun() != nil
}

func (b *builder) findRelativePronouns() {
	for _, t := range b.sentence.Words {
		if !isRelativeClause(t) {
			continue
		}
		if pronoun := t.RelativePronoun(); pronoun != nil && !pronoun.Is(dep.Det, dep.Mark, dep.Case) && onlyPrepositions(pronoun) {
			b.relativeOf[pronoun] = t
		}
	}
}

func onlyPrepositions(t *ud.Token) bool { return len(t.All(dep.Case, dep.Punct)) == len(t.Children) }

// isContent reports whether a word becomes a node of its own.
func (b *builder) isContent(t *ud.Token) bool {
	switch {
	case t.Parent == nil:
		return true
	case t.Is(dep.Punct, dep.Aux, dep.Cop, dep.Goeswith, dep.Fixed), b.relativeOf[t] != nil, b.coordinator[t], b.isStranded(t):
		return false
	case t.Is(dep.Case, dep.Mark):
		// The root has no edge to carry its marker.
		return t.Parent.Parent == nil && b.marker(t.Parent) != "" && (t.Is(dep.Mark) || t.Parent.Child(dep.Cop) == nil)
	case t.Is(dep.Advmod) && isSubordinator(t):
		return false
	}
	if name, _ := b.reading.Absorb(t); name != "" {
		return false
	}
	return !t.Is(dep.Expl) || t.Parent.Child(dep.Nsubj, dep.Csubj, dep.Ccomp, dep.Xcomp) == nil
}

// isSubordinator finds the "when" of "when it rains", which UD makes an adverb.
func isSubordinator(t *ud.Token) bool {
	return t.Parent.Rel == dep.Advcl && t.Feat(feat.PronType) == feat.Int && t.Children == nil && t.ID == t.Parent.First
}

// isStranded finds the preposition of "the man I talked to".
func (b *builder) isStranded(t *ud.Token) bool {
	return t.UPOS == upos.Adp && t.Is(dep.Obl) && t.Children == nil && t.Parent.Is(dep.AclRelcl) && t.Parent.RelativePronoun() == nil
}

func (b *builder) addNodes(t *ud.Token) {
	if b.isContent(t) {
		b.addPhrase(t)
	}
	for _, child := range t.Children {
		b.addNodes(child)
	}
}

func (b *builder) addPhrase(t *ud.Token) {
	lemma, feats := b.reading.Citation(t)
	if t.Child(dep.Fixed) != nil {
		lemma, feats = t.Said(), ""
	}
	if strings.TrimSpace(lemma) == "" || lemma == "_" {
		lemma = t.Form
	}
	word := b.newNode(t, lemma, cmp.Or(upos.Tag(t.Feat(feat.ExtPos)), t.UPOS))
	word.feats = feats
	if t.UPOS == upos.Punct || lemma == "_" || t.Note(ud.FootnoteNote) != "" {
		word.set(feat.Literal, feat.Yes)
	}
	p := &phrase{word, word, word, word}
	b.phrases[t] = p
	if b.keepsCopula(t) {
		copula := t.Child(dep.Cop)
		p.clause = b.newNode(copula, copula.Lower(), upos.Verb)
		p.whole = p.clause
	}
	if b.isPredicate(t) {
		p.clause.feats = merge(p.clause.feats, b.verbGroup(t))
		b.setVerbForm(t, p.clause)
	}
	for _, child := range t.Children {
		if name, value := b.reading.Absorb(child); name != "" && !b.isContent(child) {
			holder := word
			if name == feat.Existential || name == feat.Polarity && !child.Is(dep.Det) {
				holder = p.clause
			}
			holder.set(name, value)
		}
	}
}

// keepsCopula reports whether a graph needs an explicit "be": only an adjective
// or a plain noun with a subject and a tense implies one.
func (b *builder) keepsCopula(t *ud.Token) bool {
	if t.Child(dep.Cop) == nil {
		return false
	}
	if !canPredicate(t) || !t.Finite() || b.reading.Measured(t) != nil || t.Child(dep.NsubjOuter) != nil {
		return true
	}
	if t.Child(dep.Nsubj, dep.Csubj) == nil && !(t.Is(dep.Conj) && t.Parent.Child(dep.Nsubj) != nil) {
		return true
	}
	return slices.ContainsFunc(t.All(dep.Conj), func(other *ud.Token) bool {
		// A negation or a "both" belongs to the whole, not to the first predicate.
		hasScope := t.Child(dep.CcPreconj) != nil || t.Any(func(child *ud.Token) bool { return child.Feat(feat.Polarity) == feat.Neg })
		return sharesCopula(other) && (!canPredicate(other) || hasScope)
	})
}

func canPredicate(t *ud.Token) bool {
	return (t.UPOS == upos.Adj || t.UPOS == upos.Noun) && t.Child(dep.Case) == nil && t.Child(dep.Det).Feat(feat.PronType) != feat.Neg
}

// sharesCopula finds the "red" of "is big and red".
func sharesCopula(t *ud.Token) bool {
	return t.Is(dep.Conj) && t.Parent.Child(dep.Cop) != nil && !t.Clause() && t.Child(dep.Nsubj) == nil
}

// isPredicate reports whether t's clause node takes a subject and a verb group.
func (b *builder) isPredicate(t *ud.Token) bool {
	return t.Clause() || sharesCopula(t) && !b.keepsCopula(t.Parent) && b.reading.Measured(t) == nil
}

// verbGroup adds what a conjunct takes from the first one's auxiliaries.
func (b *builder) verbGroup(t *ud.Token) feat.Set {
	if sharesCopula(t) {
		return b.verbGroup(t.Parent)
	}
	own := b.reading.VerbGroup(t)
	if !t.Is(dep.Conj) || t.Finite() || !t.Parent.Clause() || t.Child(dep.Nsubj, dep.Mark) != nil {
		return own
	}
	first := b.verbGroup(t.Parent)
	for _, name := range []feat.Name{feat.Tense, feat.Modal, feat.Mood} {
		own = own.With(name, first.Get(name))
	}
	if t.Child(dep.Aux, dep.Cop) == nil && t.XPOS == t.Parent.XPOS {
		own = own.With(feat.Aspect, first.Get(feat.Aspect))
	}
	return own
}

// setVerbForm tells a purpose from a result: "to flood" from "flooding".
func (b *builder) setVerbForm(t *ud.Token, clause *node) {
	if reader, ok := b.reading.(grammar.Reader); ok && !clause.feats.Has(feat.Tense, feat.Mood) {
		if sharesCopula(t) || t.Is(dep.Conj) && t.Parent.Child(dep.Aux) != nil && t.Child(dep.Aux, dep.Cop, dep.Mark) == nil {
			t = t.Parent
		}
		clause.set(feat.VerbForm, grammar.FormValues[reader.Answer(grammar.VerbForm, grammar.NodeOf(t), t)])
	}
}

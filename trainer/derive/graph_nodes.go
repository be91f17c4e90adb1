package derive

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/ud"
	"utter/schemas"
)

func isRelativeClause(t *ud.Token) bool {
	if t.Is("conj") {
		return isRelativeClause(t.Parent) && t.Clause()
	}
	return t.Is("acl:relcl", "advcl:relcl") || t.Is("acl") && t.Finite() && t.RelativePronoun() != nil
}

func (b *builder) findRelativePronouns() {
	for _, t := range b.sentence.Words {
		if !isRelativeClause(t) {
			continue
		}
		if pronoun := t.RelativePronoun(); pronoun != nil && !pronoun.Is("det", "mark", "case") && onlyPrepositions(pronoun) {
			b.relativeOf[pronoun] = t
		}
	}
}

func onlyPrepositions(t *ud.Token) bool { return len(t.All("case", "punct")) == len(t.Children) }

// isContent reports whether a word becomes a node of its own.
func (b *builder) isContent(t *ud.Token) bool {
	switch {
	case t.Parent == nil:
		return true
	case t.Is("punct", "aux", "cop", "goeswith", "fixed"), b.relativeOf[t] != nil, b.coordinator[t], b.isStranded(t):
		return false
	case t.Is("case", "mark"):
		// The root has no edge to carry its marker.
		return t.Parent.Parent == nil && b.marker(t.Parent) != "" && (t.Is("mark") || t.Parent.Child("cop") == nil)
	case t.Is("advmod") && isSubordinator(t):
		return false
	}
	if name, _ := b.reading.Absorb(t); name != "" {
		return false
	}
	return !t.Is("expl") || t.Parent.Child("nsubj", "csubj", "ccomp", "xcomp") == nil
}

// isSubordinator finds the "when" of "when it rains", which UD makes an adverb.
func isSubordinator(t *ud.Token) bool {
	return t.Parent.Rel == "advcl" && t.Feat("PronType") == "Int" && t.Children == nil && t.ID == t.Parent.First
}

// isStranded finds the preposition of "the man I talked to".
func (b *builder) isStranded(t *ud.Token) bool {
	return t.UPOS == "ADP" && t.Is("obl") && t.Children == nil && t.Parent.Is("acl:relcl") && t.Parent.RelativePronoun() == nil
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
	if t.Child("fixed") != nil {
		lemma, feats = t.Said(), ""
	}
	if strings.TrimSpace(lemma) == "" || lemma == "_" {
		lemma = t.Form
	}
	word := b.newNode(t, lemma, cmp.Or(t.Feat("ExtPos"), t.UPOS))
	word.feats = feats
	if t.UPOS == "PUNCT" || lemma == "_" {
		word.set("Literal", "Yes")
	}
	p := &phrase{word, word, word, word}
	b.phrases[t] = p
	if b.keepsCopula(t) {
		copula := t.Child("cop")
		p.clause = b.newNode(copula, copula.Lower(), "VERB")
		p.whole = p.clause
	}
	if b.isPredicate(t) {
		p.clause.feats = merge(p.clause.feats, b.verbGroup(t))
	}
	for _, child := range t.Children {
		if name, value := b.reading.Absorb(child); name != "" && !b.isContent(child) {
			holder := word
			if name == "Existential" || name == "Polarity" && !child.Is("det") {
				holder = p.clause
			}
			holder.set(name, value)
		}
	}
}

// keepsCopula reports whether a graph needs an explicit "be": only an adjective
// or a plain noun with a subject and a tense implies one.
func (b *builder) keepsCopula(t *ud.Token) bool {
	if t.Child("cop") == nil {
		return false
	}
	if !canPredicate(t) || !t.Finite() || b.reading.Measured(t) != nil || t.Child("nsubj:outer") != nil {
		return true
	}
	if t.Child("nsubj", "csubj") == nil && !(t.Is("conj") && t.Parent.Child("nsubj") != nil) {
		return true
	}
	return slices.ContainsFunc(t.All("conj"), func(other *ud.Token) bool { return sharesCopula(other) && !canPredicate(other) })
}

func canPredicate(t *ud.Token) bool {
	return (t.UPOS == "ADJ" || t.UPOS == "NOUN") && t.Child("case") == nil && t.Child("det").Feat("PronType") != "Neg"
}

// sharesCopula finds the "red" of "is big and red".
func sharesCopula(t *ud.Token) bool {
	return t.Is("conj") && t.Parent.Child("cop") != nil && !t.Clause() && t.Child("nsubj") == nil
}

// isPredicate reports whether t's clause node takes a subject and a verb group.
func (b *builder) isPredicate(t *ud.Token) bool {
	return t.Clause() || sharesCopula(t) && !b.keepsCopula(t.Parent) && b.reading.Measured(t) == nil
}

// verbGroup adds what a conjunct takes from the first one's auxiliaries.
func (b *builder) verbGroup(t *ud.Token) schemas.Feats {
	if sharesCopula(t) {
		return b.verbGroup(t.Parent)
	}
	own := b.reading.VerbGroup(t)
	if !t.Is("conj") || t.Finite() || !t.Parent.Clause() || t.Child("nsubj", "mark") != nil {
		return own
	}
	first := b.verbGroup(t.Parent)
	for _, name := range []string{"Tense", "Modal", "Mood"} {
		own = own.With(name, first.Get(name))
	}
	if t.Child("aux", "cop") == nil && t.XPOS == t.Parent.XPOS {
		own = own.With("Aspect", first.Get("Aspect"))
	}
	return own
}

package romance

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// beforeNoun is the link of an owner that stands in the article's place. No marker can be spelt so.
const beforeNoun = "\tbefore"

// TakesPreposition implements engine.Prepositions.
func (s *Sentence) TakesPreposition(n *tree.Node) bool {
	return grammar.IsNominal(n) && (n.POS != upos.Pron || !s.AdverbialPronouns.Has(n.Lower()))
}

// MeasureLink implements engine.Prepositions.
func (s *Sentence) MeasureLink(engine.Phrase) string { return s.Of }

// ObjectLink implements engine.Prepositions.
func (s *Sentence) ObjectLink(p engine.Phrase) string {
	if word := s.Governed(s.words, s.Entry(p.Head), p.Head.Lemma, p.Head.POS); word != "" || grammar.IsVerb(p.Head) {
		return word
	}
	return s.Of
}

// RecipientLink implements engine.Prepositions.
func (s *Sentence) RecipientLink(p engine.Phrase) string {
	entry, object := s.Entry(p.Head), p.Head.ByRole(role.A2)
	switch inner := s.Clauses[object.Core()]; {
	case inner != nil && !inner.IsFinite() && !s.DativeController.Has(entry):
		// "invite Marie à venir"
		return ""
	case s.ObjectRecipient.Has(entry) && (object == nil || grammar.IsClause(object)):
		// "informe Marie que…"
		return ""
	case s.ObjectPredicate.Has(entry) && (!s.own.IsPerson(p.Noun) || p.Noun.POS == upos.Noun && !p.Noun.Has(feat.Definite)):
		// "l'appelle Médor"
		return ""
	}
	return cmp.Or(s.GovernsFurther.Field(entry, 0), s.To)
}

// OwnerLink implements engine.Prepositions: "sa maison", but "une maison de Marie".
func (s *Sentence) OwnerLink(p engine.Phrase) string {
	noun := p.Head
	determiner := grammar.ModifierIn(noun, s.Determiners)
	isDetermined := noun.IsIndefinite() || determiner != nil && !determiner.IsWord(s.All) || noun.Has(feat.Polarity) || noun.POS == upos.Pron
	if grammar.NearestOwner(p.Parent) == p.Node && !isDetermined && IsPersonal(p.Node) {
		return beforeNoun
	}
	return s.Of
}

// LinkPhrase implements engine.Labels. It makes pronouns clitics.
func (s *Sentence) LinkPhrase(n *tree.Node, preposition string) {
	if preposition == beforeNoun {
		n.Rel = dep.DetPoss
		return
	}
	if n.Rel == dep.Obj && s.Linking.Has(n.Parent.Lower()) {
		n.Rel = dep.Xcomp
	}
	held := false
	switch {
	case n.IsMember():
	case n.Mention == tree.Relative:
		held = s.own.WordRelative(n, preposition)
	case s.Clauses[n.Parent] != nil && n.POS == upos.Pron && n.Children == nil:
		held = s.cliticize(n, preposition)
	}
	if preposition == "" {
		return
	}
	if s.addLink(n, preposition, upos.Adp, dep.Case); held {
		n.ByRel(dep.Case).Mention = tree.Gap
	}
}

// Governed is the preposition of a word's A2: by the user's lexicon, the pack's list or the dictionary.
func (t *Tables) Governed(words *lexicon.Lexicon, entry, lemma string, class upos.Tag) string {
	return words.Governed(t.Governs.Field(entry, 0), lemma, class, strings.HasPrefix(entry, t.Reflexive+" "))
}

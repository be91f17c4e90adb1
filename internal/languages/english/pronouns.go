package english

import (
	"cmp"
	"strings"

	"utter/internal/languages/engine"
	"utter/internal/languages/grammar"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// The fields of the list of pronouns.
const (
	personField = iota
	numberField
	genderField
	subjectField
	objectField
	determinerField
	standaloneField
	reflexiveField
)

// citation is the lemma of a personal pronoun in any of its forms, or "".
func citation(form string) string {
	if form == "US" || form == "IT" || form == "WHO" || len(form) > len("themselves") {
		return ""
	}
	return lists.Citations.Field(strings.ToLower(form), 0)
}

func isPronoun(lemma string) bool { return citation(lemma) != "" }

// isPersonalPronoun also finds the lemma "_", which its grammemes spell out.
func isPersonalPronoun(n *tree.Node) bool {
	return n.POS == upos.Pron && (isPronoun(n.Lemma) || n.Lemma == "_")
}

// StatedPronoun implements engine.Pronouns. A row is a citation form.
func (s *sentence) StatedPronoun(n *tree.Node) string {
	if !isPersonalPronoun(n) {
		return ""
	}
	lemma := citation(n.Lemma)
	if lemma == "who" {
		return lemma
	}
	stated := func(name feat.Name, field int) feat.Value {
		return cmp.Or(n.Feat(name), feat.Value(lists.Pronouns.Field(lemma, field)))
	}
	return s.PronounFor(engine.Agreement{
		Person: stated(feat.Person, personField), Plural: stated(feat.Number, numberField) == feat.Plur,
		Gender: stated(feat.Gender, genderField),
	})
}

// PronounFor implements engine.Pronouns.
func (*sentence) PronounFor(a engine.Agreement) string {
	switch {
	case a.Person == feat.First && a.Plural:
		return "we"
	case a.Person == feat.First:
		return "I"
	case a.Person == feat.Second:
		return "you"
	case a.Plural, a.Gender == feat.Com:
		return "they"
	case a.Gender == feat.Masc:
		return "he"
	case a.Gender == feat.Fem:
		return "she"
	}
	return "it"
}

// personalPronoun stands for a phrase. "Anna or Ben" and "who" are "they", though their verb is singular.
func (s *sentence) personalPronoun(n *tree.Node) string {
	full := s.Referent(n)
	if members := full.Members(); members != nil && !grammar.IsClause(full) {
		return s.PronounFor(s.Together(members))
	}
	if row := s.PronounOf(full); row != "who" {
		return row
	}
	return "they"
}

// IsAddressee implements engine.Pronouns.
func (s *sentence) IsAddressee(subject *tree.Node) bool { return s.personalPronoun(subject) == "you" }

// Mention implements engine.Pronouns.
func (s *sentence) Mention(n *tree.Node) {
	full := s.Referent(n)
	switch n.Mention {
	case tree.Copy:
		if grammar.IsVerb(full) {
			n.Tag = "VBG"
		}
	case tree.Pronoun, tree.Reflexive:
		n.Lemma, n.POS, n.Tag, n.Feats = s.personalPronoun(full), upos.Pron, "PRP", ""
		n.Feats = n.Feats.WithIf(n.Lemma == "you" && s.takesPluralVerb(full), feat.Number, feat.Plur)
	}
}

func inflectPronoun(n *tree.Node) string {
	lemma, field := citation(n.Lemma), objectField
	reflexive := n.Mention == tree.Reflexive || n.Has(feat.Reflex)
	switch {
	case n.Case == feat.Gen:
		field = determinerField
	case n.Has(feat.Poss):
		field = standaloneField
	case reflexive && lemma == "you" && n.IsPlural():
		return "yourselves"
	case reflexive:
		field = reflexiveField
	case n.Case == feat.Nom:
		field = subjectField
	}
	return lists.Pronouns.Field(lemma, field)
}

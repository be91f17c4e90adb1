package engine

import (
	"slices"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
)

// Helper is a word of a verb group, with the form that it asks of the next.
type Helper struct {
	Lemma   string
	Rel     dep.Relation
	Governs string
}

// The non-finite values of grammar.Inflection.
const (
	Infinitive        = "Inf"
	PastParticiple    = "Part"
	PresentParticiple = "PresPart"
	// FusedInfinitive has its marker inside: "aufzustehen".
	FusedInfinitive = "Zu"
)

// Modal is the modal that a verb names, or that its mood asks for.
func (t *Tables) Modal(verb *tree.Node) string {
	switch mood := verb.Feat(feat.Mood); {
	case verb.Has(feat.Modal):
		return string(verb.Feat(feat.Modal))
	case mood == feat.Pot:
		return t.Can
	case mood == feat.Nec:
		return t.Must
	}
	return ""
}

// AddHelpers adds a clause's auxiliaries. The first has the clause's form, and each
// passes one on: "hat gesehen werden können". It returns the group, with the verb last.
func (s *Sentence) AddHelpers(verb *tree.Node, finiteForm string) []*tree.Node {
	c, form := s.Clauses[verb], finiteForm
	switch c.Form {
	case grammar.Infinitive, grammar.Bare:
		form = Infinitive
	case grammar.Participle:
		form = PastParticiple
	case grammar.Gerund:
		form = PresentParticiple
	}
	group := make([]*tree.Node, 0, len(c.Helpers)+1)
	for _, helper := range c.Helpers {
		n := s.AddFunctionWord(verb, helper.Lemma, upos.Aux, helper.Rel)
		n.SetMark(grammar.Inflection, form)
		group, form = append(group, n), helper.Governs
	}
	verb.SetMark(grammar.Inflection, form)
	return append(group, verb)
}

// CouldShareHelpers reports whether two conjuncts have one subject and the same auxiliaries: "has packed and shipped".
func (s *Sentence) CouldShareHelpers(first, second *tree.Node) bool {
	a, b := s.Clauses[first], s.Clauses[second]
	if a == nil || b == nil || a.Form != b.Form || second.Marker != "" || second.Repeats(feat.Helpers) || !slices.Equal(a.Helpers, b.Helpers) {
		return false
	}
	if b.Subject == nil {
		return s.FullNonFinite && a.Subject == nil
	}
	return b.Subject.Silent()
}

// LacksSubject reports whether a finite clause needs a stand-in subject: "il pleut".
func (s *Sentence) LacksSubject(verb *tree.Node) bool {
	return s.Clauses[verb].Subject == nil && !verb.IsCommand() && verb.Feat(feat.Voice) != feat.Act
}

// IsFiniteForm reports whether a word's grammar.Inflection is a tense or a mood.
func IsFiniteForm(n *tree.Node) bool {
	form := n.Mark(grammar.Inflection)
	return form != "" && form != Infinitive && form != FusedInfinitive && form != PastParticiple && form != PresentParticiple
}
